"""Keys, pads and the mouse in; presses out."""
