"""One reader for each format of deck file. Each returns drafts of cards."""
