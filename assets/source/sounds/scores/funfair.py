"""The funfair: a polka for fairground organ and tuba, at 140 beats a minute."""

from assets.source.sounds.music import Backing, Lead, Score, Section
from assets.source.sounds.sampler import Drum, Patch

PARADE = """
F    C5 . A4 C5 F5 . A5 .
F    G5 F5 E5 F5 C5 - . .
C7   Bb4 . G4 Bb4 E5 . G5 .
C7   F5 E5 D5 E5 C5 - . .
F    C5 . A4 C5 F5 . A5 .
Bb   Bb5 A5 G5 F5 D5 - F5 .
C7   E5 . G5 . C5 D5 E5 G5
F    F5 . C5 . F5 . . .
"""
GHOST_TRAIN = """
Dm   D5 . F5 . A5 G#5 A5 .
A7   G5 . E5 . C#5 - . .
A7   C#5 . E5 . G5 F#5 G5 .
Dm   F5 . D5 . A4 - . .
Gm   Bb4 . D5 . G5 - F5 E5
Dm   F5 . D5 . A4 - D5 .
G7   B4 . D5 . F5 . D5 B4
C7   C5 . E5 . G5 F5 E5 D5
"""
CAROUSEL = """
Bb   F5 - - - D5 - F5 -
Bb   Bb5 - - - A5 - G5 -
F    A5 - - - F5 - C5 -
F    A4 - - - . . C5 D5
C7   E5 - - - G5 - E5 -
F    F5 - - - A5 - F5 -
G7   D5 - G5 - F5 - D5 -
C7   E5 - C5 - Bb4 - G4 .
"""

OOM_PAH = [
    Backing(Patch.TUBA, "1...5...", 84, "F1"),
    Backing(Patch.ACCORDION, "..x...x.", 58),
    Backing(Drum.KICK, "x...x...", 54),
    Backing(Drum.HI_HAT, "..x...x.", 56),
]
MARCH = [*OOM_PAH, Backing(Patch.BANJO, "..xx..x.", 48), Backing(Drum.SNARE, "..x..xx.", 44)]
TIPTOE = [
    Backing(Patch.TUBA, "1...5...", 76, "F1"),
    Backing(Patch.PIZZICATO, "..x...x.", 66),
    Backing(Drum.LOW_BLOCK, "......x.", 50),
]
RIDE = [*OOM_PAH, Backing(Patch.CELESTA, "13585353", 54, "C4"), Backing(Drum.TRIANGLE, "x.......", 44)]

SCORE = Score(
    [
        Section(PARADE, [Lead(Patch.CALLIOPE, 74)], OOM_PAH),
        Section(PARADE, [Lead(Patch.CLARINET, 80), Lead(Patch.GLOCKENSPIEL, 58)], MARCH),
        Section(GHOST_TRAIN, [Lead(Patch.XYLOPHONE, 92)], TIPTOE),
        Section(CAROUSEL, [Lead(Patch.ACCORDION, 84)], RIDE),
        Section(GHOST_TRAIN, [Lead(Patch.CLARINET, 86, -1)], TIPTOE),
        Section(CAROUSEL, [Lead(Patch.TROMBONE, 78, -1), Lead(Patch.FLUTE, 70)], RIDE),
        Section(PARADE, [Lead(Patch.CALLIOPE, 72), Lead(Patch.XYLOPHONE, 76)], MARCH),
    ]
)
