"""The tools of the recipe for cards. They need hunspell, and `pip install simplemma wordfreq`."""
