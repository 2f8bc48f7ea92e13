"""One file a tune. `music.py` explains the notation."""

from assets.source.sounds.scores import finish, funfair, island, space, title

#: Each loop's level: decibels under full scale, over its whole length.
TUNES = {
    "title": (title.SCORE, -26),
    "board": (funfair.SCORE, -28),
    "island": (island.SCORE, -28),
    "space": (space.SCORE, -28),
    "finish": (finish.SCORE, -27),
}
