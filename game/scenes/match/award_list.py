"""The awards on the victory screen."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from pygame import Rect

from game.drawing import motion, theme
from game.drawing.canvas import LEFT, Canvas, replayed
from game.rules.awards import Award, Feat, awards
from game.rules.match import Match
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name
from game.ui.layout import inset, rows

_TITLES = {
    Feat.BEST_TURN: ("star", msg("Best turn")),
    Feat.MOST_WORDS: ("speech", msg("Silver tongue")),
    Feat.STREAK: ("found", msg("On a roll")),
    Feat.LONE_GUESSER: ("solo", msg("Mind reader")),
    Feat.HARD_CARDS: ("card", msg("Daredevil")),
    Feat.PROGRESS: ("plus", msg("Rising star")),
    Feat.NO_FOUL: ("found", msg("Spotless")),
    Feat.NO_PASS: ("flag", msg("Never gives up")),
    Feat.LISTENER: ("sound", msg("Sharp ears")),
    Feat.LAST_WORD: ("trophy", msg("The last word")),
    Feat.FIRST_WORD: ("flag", msg("Ice-breaker")),
    Feat.GOOD_SPORT: ("star", msg("Fair play")),
}
#: Several people may get this award, each under another title.
_FINE_WORD_TITLES = (msg("Nicely put"), msg("Hats off"), msg("Pure class"), msg("Bullseye"), msg("Fine work"))
_TALLEST_ROW = 190
#: From this height the title has a line of its own.
_ROOMY_ROW = 130


class AwardLine(NamedTuple):
    icon: str
    title: Message
    team: int
    who: Message | str
    reason: Message


def award_lines(match: Match) -> Iterator[AwardLine]:
    spare_titles = cycle(_FINE_WORD_TITLES)
    for award in awards(match):
        icon, title = _TITLES.get(award.feat) or ("speech", next(spare_titles))
        team, name = award.person
        yield AwardLine(icon, title, team, name or team_name(match.teams[team]), _reason(award))


def _reason(award: Award) -> Message:
    n = award.figure
    if n is None:
        return msg("For being such good sports")
    if isinstance(n, str):
        return msg("“{word}”", word=n)
    return {
        Feat.BEST_TURN: nmsg("{n} word in one turn", "{n} words in one turn", n),
        Feat.MOST_WORDS: nmsg("{n} word in all", "{n} words in all", n),
        Feat.STREAK: nmsg("{n} word in a row", "{n} words in a row", n),
        Feat.LONE_GUESSER: nmsg("{n} word guessed alone", "{n} words guessed alone", n),
        Feat.HARD_CARDS: nmsg("{n} hard card", "{n} hard cards", n),
        Feat.PROGRESS: nmsg("{n} word more than the turn before", "{n} words more than the turn before", n),
        Feat.NO_FOUL: nmsg("{n} word without a foul", "{n} words without a foul", n),
        Feat.NO_PASS: nmsg("{n} word without a pass", "{n} words without a pass", n),
        Feat.LISTENER: nmsg("{n} word guessed with the team", "{n} words guessed with the team", n),
    }[award.feat]


def draw_awards(canvas: Canvas, lines: list[AwardLine], area: Rect, age: float) -> None:
    """They slide in one by one, which also spreads the cost of setting their text."""
    places = rows(area, len(lines), gap=10 if len(lines) > 6 else 18, at_most=_TALLEST_ROW)
    centred = (area.bottom - places[-1].bottom) // 2
    for index, (line, place) in enumerate(zip(lines, places, strict=True)):
        since = age - 0.3 - 0.15 * index
        if since >= 0:
            slide = 0 if canvas.reduced_motion else 800 * (1 - motion.ease_out(since, 0.35))
            _draw_award(canvas, line, place.move(slide, centred))


@replayed
def _draw_award(canvas: Canvas, line: AwardLine, plate: Rect) -> None:
    canvas.slab(plate, theme.CREAM, depth=5)
    badge = min(plate.height - 22, 96)
    canvas.badge(line.icon, badge, theme.TEAM_COLOURS[line.team], midleft=(plate.x + 12, plate.centery))
    room = inset(plate, badge + 20, 7, 12, 5)
    if plate.height >= _ROOMY_ROW:
        title, name, reason = rows(room.inflate(0, 122 - room.height), (36, 50, 36))
        canvas.text(line.title, theme.label(32, theme.PURPLE), title, LEFT)
        canvas.text(line.who, theme.label(46), name, LEFT)
    else:
        name, reason = rows(room.inflate(0, 76 - room.height), (40, 36))
        canvas.text(msg("{title}: {name}", title=line.title, name=line.who), theme.label(36), name, LEFT)
    canvas.text(line.reason, theme.prose(30, theme.PURPLE), reason, LEFT)
