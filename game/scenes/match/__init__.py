"""The screens of a match: board, turn, review, pause and victory."""
