"""The pages of How to play that show who does what: the seats, and each way to play."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.drawing import theme
from game.drawing.bubble import draw_bubble
from game.drawing.canvas import LEFT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.rules.modes.together import GHOST_PAWN
from game.text.messages import Message, msg
from game.ui.layout import FILL, columns, inset, rows

_SECONDS_EACH = 2.2


class _Actor(NamedTuple):
    pawn: str
    team: int
    icon: str
    job: Message
    says: Message


@dataclass(frozen=True, slots=True)
class RoleLesson:
    """A row of pawns, each above its job. They speak in turn."""

    actors: tuple[_Actor, ...]
    rule: Message

    def __call__(self, canvas: Canvas, area: Rect, age: float) -> None:
        speaker, since = divmod(1 if canvas.reduced_motion else age, _SECONDS_EACH)
        talk, stage, jobs, foot = rows(area, (130, 310, 150, FILL), gap=8)
        for index, (actor, panel) in enumerate(
            zip(self.actors, columns(jobs, len(self.actors), 24), strict=True)
        ):
            speaks = speaker % len(self.actors) == index
            mood = Mood.CHEER if speaks and index else Mood.IDLE
            canvas.slab(panel, theme.CREAM, radius=30)
            draw_pawn(
                canvas, actor.pawn, actor.team, (panel.centerx, stage.bottom + 16), 290, age=age, mood=mood
            )
            colour = theme.team_colour(actor.team, actor.pawn)
            canvas.badge(actor.icon, 84, colour, midleft=(panel.x + 14, panel.centery + 2))
            canvas.text(actor.job, theme.prose(34, theme.INK), inset(panel, 110, 16, 12, 10), LEFT)
            if speaks:
                draw_bubble(
                    canvas, actor.says, talk.move_to(x=panel.x, width=panel.width), panel.centerx, since
                )
        canvas.text(self.rule, theme.prose(40), inset(foot, top=10))


_CLUE, _ANSWER, _BUZZ = msg("It has a very long neck!"), msg("A giraffe!"), msg("I’m listening…")

SEATS = RoleLesson(
    (
        _Actor("martian", 0, "speech", msg("The describer sits with the opponents, facing the TV"), _CLUE),
        _Actor("cat", 1, "eye", msg("The opponents watch the card, and buzz any foul"), _BUZZ),
        _Actor(
            "frog", 0, "turn_round", msg("The describer’s team-mates turn their backs, and guess"), _ANSWER
        ),
    ),
    msg("With phones or a second screen, nobody turns around: the card is not on the TV."),
)
TOGETHER = RoleLesson(
    (
        _Actor(
            "martian", 0, "speech", msg("Only the describer sees the card, and owns up to any foul"), _CLUE
        ),
        _Actor("frog", 0, "turn_round", msg("Everybody else guesses"), _ANSWER),
        _Actor(GHOST_PAWN, 1, "flag", msg("The Phantom moves after every turn"), msg("Catch me if you can!")),
    ),
    msg("For two players or more. Each foul gives the Phantom one more space: beat him to the finish!"),
)
FREE_FOR_ALL = RoleLesson(
    (
        _Actor("martian", 0, "speech", msg("Describes: one space per word, minus fouls"), _CLUE),
        _Actor("cat", 1, "turn_round", msg("Guesses alone: one space per word too"), _ANSWER),
        _Actor("robot", 2, "eye", msg("The others watch the card, and buzz"), _BUZZ),
    ),
    msg("Three to six players, with a pawn each. You get a new partner every round."),
)
SEVERAL_TEAMS = RoleLesson(
    (
        _Actor("martian", 0, "speech", msg("Playing: one describes, the rest guess"), _CLUE),
        _Actor("cat", 1, "buzzed", msg("Up next: gains a space for each foul"), msg("One for us!")),
        _Actor("robot", 2, "eye", msg("Watching: they may buzz too"), _BUZZ),
        _Actor("owl", 3, "eye", msg("Watching: they may buzz too"), _BUZZ),
    ),
    msg("Teams play in order. A round is one turn for each."),
)
