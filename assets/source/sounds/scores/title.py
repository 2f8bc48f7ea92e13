"""The theme tune: a bouncing marimba in front of a small big band, at 120 beats a minute."""

from assets.source.sounds.music import Backing, Lead, Score, Section
from assets.source.sounds.sampler import Drum, Patch

VERSE = """
C    E5 . G5 E5 . C5 D5 E5
Am7  A5 - . G5 E5 - . .
F    F5 . A5 F5 . C5 D5 F5
G7   G5 - . F5 D5 - . .
C    E5 . G5 E5 . C5 D5 E5
A7   A5 - . G5 E5 . C#5 E5
Dm7  F5 . E5 D5 . A4 D5 F5
G7   G5 . G5 . . . G5 G#5
"""
CHORUS = """
F    A5 - C6 A5 . F5 G5 A5
G    B5 - D6 B5 . G5 A5 B5
Em7  G5 . B5 G5 . E5 F5 G5
A7   A5 - - G5 E5 - . .
Dm7  F5 . A5 F5 . D5 E5 F5
G7   G5 . F5 . D5 . B4 D5
C    C5 . E5 G5 . C6 - .
G7   . . G4 . A4 B4 D5 D#5
"""
BRIDGE = """
E7   E5 - - B4 D5 - E5 .
Am   C5 - A4 - . . A4 C5
D7   D5 - - A4 C5 - D5 .
G    B4 - G4 - . . G4 B4
F    C5 - F5 - A5 - G5 F5
Fm   Ab5 - - F5 C5 - . .
D7   F#5 . A5 F#5 . D5 E5 F#5
G7   G5 - F5 - D5 - B4 .
"""

RHYTHM = [
    Backing(Patch.DOUBLE_BASS, "1-3-5-3-", 72, "E1"),
    Backing(Patch.PIANO, "..x..x..", 62),
    Backing(Drum.KICK, "x...x...", 66),
    Backing(Drum.RIDE, "x.xxx.xx", 52),
    Backing(Drum.RIM, "..x...x.", 66),
]
BAND = [*RHYTHM, Backing(Patch.BRASS, "x..x....", 62), Backing(Drum.CLAP, "..x...x.", 56)]

SCORE = Score(
    [
        Section(VERSE, [Lead(Patch.MARIMBA, 104)], RHYTHM),
        Section(CHORUS, [Lead(Patch.MARIMBA, 100), Lead(Patch.TRUMPET, 80, -1)], BAND),
        Section(BRIDGE, [Lead(Patch.ALTO_SAX, 82)], RHYTHM),
        Section(VERSE, [Lead(Patch.MUTED_TRUMPET, 88), Lead(Patch.GLOCKENSPIEL, 56)], RHYTHM),
        Section(BRIDGE, [Lead(Patch.VIBRAPHONE, 96), Lead(Patch.TROMBONE, 72, -1)], RHYTHM),
        Section(CHORUS, [Lead(Patch.TRUMPET, 84), Lead(Patch.ALTO_SAX, 74, -1)], BAND),
    ],
    swing=0.26,
)
