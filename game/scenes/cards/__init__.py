"""The shelf of decks, and the screens for people’s own decks and boards."""
