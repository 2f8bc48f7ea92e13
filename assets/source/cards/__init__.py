"""The tools of the recipe for cards. They need hunspell and the `assets` extra: see docs/cards.md."""
