"""The attract mode: the game shows itself, with bots at the real table."""
