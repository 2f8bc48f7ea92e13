"""The island: a calypso for steel drums, at 120 beats a minute."""

from assets.source.sounds.music import Backing, Lead, Score, Section
from assets.source.sounds.sampler import Drum, Patch

BEACH = """
G    B4 D5 . G5 . D5 B4 .
C    C5 E5 . G5 - - E5 .
D7   F#5 - . D5 . A4 C5 .
G    B4 - . G4 - - . .
G    B4 D5 . G5 . A5 B5 .
C    A5 G5 . E5 - - G5 .
D7   F#5 . A5 F#5 . D5 E5 F#5
G    G5 - . G5 . . . .
"""
LAGOON = """
C    E5 - - G5 - - E5 .
G    D5 - - B4 - - G4 .
Am7  C5 - - E5 - - A5 G5
D7   F#5 - - - . D5 E5 F#5
Em   G5 - - B5 - - G5 .
C    E5 - - G5 - - E5 .
A7   C#5 - E5 A5 - - G5 .
D7   F#5 - E5 D5 - C5 A4 .
"""
PARROTS = """
Am7  A4 A4 . C5 E5 . . .
D7   . D5 D5 . C5 A4 . .
G    G4 G4 . B4 D5 . . .
Em   . E5 E5 . D5 B4 . .
Am7  A4 C5 E5 A5 . G5 E5 .
D7   D5 F#5 A5 C6 . A5 F#5 .
G    G5 . D5 B4 . D5 G5 .
D7   A5 . . D5 . C5 A4 .
"""

SWAY = [
    Backing(Patch.ELECTRIC_BASS, "1--3--5-", 84, "E1"),
    Backing(Patch.NYLON_GUITAR, ".x.x.xx.", 60),
    Backing(Drum.MARACAS, "xxxxxxxx", 44),
    Backing(Drum.HIGH_CONGA, "..x...x.", 58),
    Backing(Drum.LOW_CONGA, "...x...x", 58),
]
CARNIVAL = [*SWAY, Backing(Drum.KICK, "x...x...", 62), Backing(Drum.CLAVES, "x..x..x.", 48)]
RIPPLES = [*SWAY, Backing(Patch.MARIMBA, "15851585", 58, "C3")]

SCORE = Score(
    [
        Section(BEACH, [Lead(Patch.STEEL_DRUM, 92)], SWAY),
        Section(LAGOON, [Lead(Patch.PAN_FLUTE, 78)], RIPPLES),
        Section(PARROTS, [Lead(Patch.MARIMBA, 104)], CARNIVAL),
        Section(BEACH, [Lead(Patch.STEEL_DRUM, 90), Lead(Patch.FLUTE, 64)], CARNIVAL),
        Section(LAGOON, [Lead(Patch.STEEL_DRUM, 88), Lead(Patch.TROMBONE, 62, -1)], RIPPLES),
        Section(PARROTS, [Lead(Patch.MUTED_TRUMPET, 84), Lead(Patch.STEEL_DRUM, 70)], CARNIVAL),
    ],
    swing=0.05,
)
