"""Deck files: loading, listing, checking, and writing a template. Start with loader.py."""
