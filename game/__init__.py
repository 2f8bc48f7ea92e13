"""Mots interdits. The modules are internal: docs/command.md names the public interface."""

__version__ = "1.0.0"
