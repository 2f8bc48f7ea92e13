"""Files in, entries out; and the quality report."""
