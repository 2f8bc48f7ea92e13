"""Reads and writes Tiled's files. Start at `reader`: it checks the XML, runs pytmx, then finds the track."""
