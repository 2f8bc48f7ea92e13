"""Draws the three boards and their tilesets into levels/.

Run it from the project's folder: `python -m assets.source.boards`, with the `assets` extra installed.
It overwrites what it wrote before, so copy a board under another name before you edit it in Tiled.
"""
