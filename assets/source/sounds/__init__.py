"""Makes every file of assets/sounds from our own lines and scores. See docs/sound.md."""
