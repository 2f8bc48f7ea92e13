"""`python -m assets.source.sounds [effects] [music] [voice]`: with no argument, all three."""

import sys

from assets.source.sounds import mastering
from assets.source.sounds.effects import FAMILIES
from assets.source.sounds.scores import TUNES
from assets.source.sounds.script import LANGUAGES, Script

PARTS = ["effects", "music", "voice"]


def make_voice() -> list[str]:
    from assets.source.sounds import listen, voice  # These take seconds to import.

    scripts = map(Script.read, LANGUAGES)
    return [complaint for script in scripts for complaint in voice.record(script) + listen.check(script)]


def main(parts: list[str]) -> None:
    if not set(parts) <= set(PARTS):
        sys.exit(__doc__)
    if "effects" in parts:
        for decibels, family in FAMILIES.items():
            for name, effect in family.items():
                mastering.write_effect(name, effect(), decibels)
    if "music" in parts:
        for name, (tune, decibels) in TUNES.items():
            mastering.write_tune(name, tune.render(), decibels)
    if "voice" in parts and (complaints := make_voice()):
        sys.exit("Reword these lines:\n" + "\n".join(complaints))


main(sys.argv[1:] or PARTS)
