"""Phones as card screens and buzzers: views out, presses in."""
