"""The window, the loop and the wiring."""
