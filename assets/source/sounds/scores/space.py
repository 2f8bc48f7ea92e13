"""Space: a weightless lounge tune for vibraphone and harp, at 100 beats a minute."""

from assets.source.sounds.music import Backing, Lead, Score, Section
from assets.source.sounds.sampler import Drum, Patch

ORBIT = """
Ebmaj7  G4 - Bb4 - D5 - - -
F       C5 - - A4 F5 - - .
Ebmaj7  G4 - Bb4 - D5 - G5 -
F       F5 - - - C5 - - .
Gm7     D5 - F5 - Bb5 - A5 F5
Cm7     G5 - - Eb5 C5 - - .
Abmaj7  C5 - Eb5 - G5 - - Eb5
Bb      F5 - - - D5 - . .
"""
COMET = """
Cm7     . G5 Eb5 C5 G5 - - .
Gm7     . F5 D5 Bb4 F5 - - .
Abmaj7  . Eb5 C5 Ab4 Eb5 - G5 -
Ebmaj7  G5 - - - Bb4 - - .
Fm7     . Ab5 F5 C5 Ab5 - - .
Gm7     . Bb5 G5 D5 Bb5 - - .
Abmaj7  C6 - - G5 - - Eb5 -
Bb7     F5 - D5 - Bb4 - Ab4 -
"""
NEBULA = """
Bmaj7   D#5 - - - F#5 - - -
Ebmaj7  G5 - - - - - . .
Bmaj7   A#5 - - - F#5 - D#5 -
Ebmaj7  D5 - - - - - . .
Dbmaj7  F5 - - - Ab5 - C6 -
Cm7     Bb5 - - - G5 - - .
Fm7     Ab5 - - - F5 - Eb5 -
Bb7     D5 - - - F5 - . .
"""

DRIFT = [
    Backing(Patch.FRETLESS_BASS, "1----5--", 78, "E1"),
    Backing(Patch.WARM_PAD, "x-------", 54),
    Backing(Patch.HARP, "15835853", 58, "C3"),
]
CRUISE = [
    *DRIFT,
    Backing(Patch.ELECTRIC_PIANO, "...x--..", 50),
    Backing(Drum.KICK, "x....x..", 54),
    Backing(Drum.RIM, "..x...x.", 50),
    Backing(Drum.HI_HAT, "xxxxxxxx", 38),
]

SCORE = Score(
    [
        Section(ORBIT, [Lead(Patch.VIBRAPHONE, 98)], CRUISE),
        Section(COMET, [Lead(Patch.CELESTA, 96)], CRUISE),
        Section(NEBULA, [Lead(Patch.OCARINA, 70), Lead(Patch.CHOIR, 56, -1)], DRIFT),
        Section(ORBIT, [Lead(Patch.OCARINA, 72), Lead(Patch.CELESTA, 70)], CRUISE),
        Section(COMET, [Lead(Patch.VIBRAPHONE, 96), Lead(Patch.STRINGS, 58, -1)], CRUISE),
    ]
)
