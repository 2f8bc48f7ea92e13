"""The theme, the canvas and the sprites. Drawing never changes the state of the game."""
