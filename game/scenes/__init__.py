"""The stack, and one file a screen."""
