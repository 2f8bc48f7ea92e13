"""Brings the catalogues in line with the code: new sentences are added untranslated, and unused ones go.

Run `python -m assets.source.catalogue`, fill in each empty msgstr, and run it again: the game reads the
.mo files that it compiles.
"""

from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).resolve().parents[2]
CATALOGUES = sorted((ROOT / "assets" / "translations").glob("*.po"))


def sentences() -> dict[str, str]:
    """Every message of the game, in the order of its files, with its plural if it has one."""
    found: dict[str, str] = {}
    for _, _, message, _, _ in extract_from_dir(ROOT / "game", keywords={"msg": (1,), "nmsg": (1, 2)}):
        singular, plural = (message, "") if isinstance(message, str) else message
        found.setdefault(singular, plural)
    return found


def update(path: Path) -> None:
    catalogue = polib.pofile(str(path), wrapwidth=0)
    known = {(entry.msgid, entry.msgid_plural): entry for entry in catalogue}
    catalogue[:] = [
        known.get((singular, plural))
        or polib.POEntry(msgid=singular, msgid_plural=plural, msgstr_plural={0: "", 1: ""} if plural else {})
        for singular, plural in sentences().items()
    ]
    catalogue.save()
    catalogue.save_as_mofile(str(path.with_suffix(".mo")))


if __name__ == "__main__":
    for path in CATALOGUES:
        update(path)
