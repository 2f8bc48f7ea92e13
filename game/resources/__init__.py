"""The game's own files: their folders, the fonts and the pawns' art."""
