"""What is chosen before a match: the catalogue of decks and boards, the next match, the settings."""
