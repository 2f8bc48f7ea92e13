"""The finish: a chase in D minor over a ticking clock, at 140 beats a minute."""

from assets.source.sounds.music import Backing, Lead, Score, Section
from assets.source.sounds.sampler import Drum, Patch

STALK = """
Dm   D5 . . D5 F5 . E5 .
Dm   D5 . . A4 - - . .
Bb   D5 . . D5 F5 . G5 .
A7   E5 - - - C#5 - . .
Dm   D5 . . D5 F5 . A5 .
Gm   Bb5 . . G5 - - . .
Eb   G5 . . Eb5 Bb4 . Eb5 .
A7   C#5 - - - A4 - . .
"""
CLIMB = """
Gm     G4 - - - Bb4 - D5 -
G#dim  G#4 - - - B4 - D5 -
Dm     A4 - - - D5 - F5 -
Bb     Bb4 - - - D5 - F5 -
Bdim   B4 - - - D5 - F5 -
C      C5 - - - E5 - G5 -
A7     C#5 - - - E5 - G5 -
A7     A5 - - - A5 . A5 .
"""
SPRINT = """
Dm   A5 F5 D5 F5 A5 . D6 .
C    G5 E5 C5 E5 G5 . C6 .
Bb   F5 D5 Bb4 D5 F5 . Bb5 .
A7   A5 G5 F5 E5 C#5 - . .
Gm   G5 D5 Bb4 D5 G5 . Bb5 .
Dm   A5 F5 D5 F5 A5 - . .
E7   G#5 . E5 . B4 . D5 .
A7   C#5 . E5 . A5 . . .
"""

CLOCK = [
    Backing(Patch.DOUBLE_BASS, "1..1..1.", 96, "E1"),
    Backing(Patch.PIZZICATO, "15151515", 66, "C3"),
    Backing(Drum.HIGH_BLOCK, "x...x...", 50),
    Backing(Drum.LOW_BLOCK, "..x...x.", 50),
]
NERVES = [
    *CLOCK,
    Backing(Patch.TREMOLO_STRINGS, "x-------", 60),
    Backing(Patch.TIMPANI, "1.....1.", 72, "E2"),
]
CHASE = [*NERVES, Backing(Drum.SNARE, "..x..xxx", 48), Backing(Drum.KICK, "x..x..x.", 66)]

SCORE = Score(
    [
        Section(STALK, [Lead(Patch.MUTED_TRUMPET, 88)], NERVES),
        Section(CLIMB, [Lead(Patch.HORN, 86)], NERVES),
        Section(SPRINT, [Lead(Patch.XYLOPHONE, 90), Lead(Patch.STRINGS, 70, -1)], CHASE),
        Section(STALK, [Lead(Patch.CLARINET, 88, -1)], CLOCK),
        Section(CLIMB, [Lead(Patch.STRINGS, 84), Lead(Patch.TROMBONE, 74, -1)], CHASE),
        Section(STALK, [Lead(Patch.BRASS, 80)], CHASE),
        Section(SPRINT, [Lead(Patch.FLUTE, 80), Lead(Patch.XYLOPHONE, 80)], CHASE),
    ]
)
