"""Boards: `library` lists and loads them, `tiled` reads their files, and `picture` draws them."""
