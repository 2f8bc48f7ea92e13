"""What happened in, sound out."""
