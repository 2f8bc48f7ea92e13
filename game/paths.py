"""Where the game's own files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds assets/ and levels/ inside the package; a checkout holds them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
LEVELS = _ROOT / "levels"
