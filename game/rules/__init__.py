"""The rules of the game: frozen state, actions and scoring. Standard library only, no clock, no dice."""
