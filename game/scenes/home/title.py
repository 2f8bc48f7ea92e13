"""The first screen."""

from __future__ import annotations

from pygame import Rect

from game.attract.idle_timer import IdleTimer
from game.drawing import motion, shapes, theme
from game.drawing.canvas import Canvas
from game.drawing.glass import draw_glass
from game.drawing.logo import draw_logo
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.stage import draw_stage
from game.rules.teams import Team
from game.table.intents import Intent, Nav
from game.text.messages import Message, msg
from game.ui.items import Item
from game.ui.layout import FILL, band, columns, either_side, inset, rows
from game.ui.menu import Menu
from game.ui.routes import Route
from game.ui.stack import Scene

#: The props, then each pawn, come on a moment after the menu, which need not wait for them.
_PROPS_ENTER = 0.04
_GLASS_SECONDS = 20
_MENU = inset(theme.SAFE, 454, 486, 454)


class TitleScene(Menu):
    name = "title"

    def __init__(self, teams: tuple[Team, ...], *, can_continue: bool) -> None:
        self._teams, self._can_continue = teams, can_continue
        self._idle = IdleTimer()

    def handle(self, intent: Intent) -> None:
        self._idle.reset()
        super().handle(intent)

    def update(self, seconds: float) -> None:
        if self._idle.runs_out_in(seconds):
            self.stack.go(Route.ATTRACT)

    def items(self) -> list[Item]:
        prompt = self.stack.prompt(Nav.CONFIRM)
        choices: list[tuple[str, Message, Route]] = [
            *([("continue", msg("Continue the match"), Route.SAVED_MATCH)] if self._can_continue else []),
            ("play", msg("New match") if self._can_continue else msg("Play"), Route.SETUP),
            ("how_to_play", msg("How to play"), Route.HOW_TO_PLAY),
            ("records", msg("Records"), Route.RECORDS),
            ("settings", msg("Settings"), Route.SETTINGS),
            ("credits", msg("Credits"), Route.CREDITS),
            ("quit", msg("Quit"), Route.QUIT),
        ]
        first, rest = rows(_MENU, (112, FILL), gap=32)
        *wide, upper, lower = rows(rest, 3 if self._can_continue else 2, gap=28, at_most=80)
        places = [first, *wide, *columns(upper, 2, gap=28), *columns(lower, 3, gap=28)]
        return [
            Item(
                key,
                label,
                place,
                self.link(route),
                prompt=prompt if place is first else None,
                primary=place is first,
            )
            for (key, label, route), place in zip(choices, places, strict=True)
        ]

    def back(self) -> None:
        self.focus = "quit"

    def draw_background(self, canvas: Canvas) -> None:
        _draw_backdrop(canvas, self._teams, self.age)
        confirm = self.stack.prompt(Nav.CONFIRM)
        if not self._can_continue and confirm and confirm.shape == "key":
            tip = msg("Plug in a gamepad: it becomes a buzzer.")
            canvas.text(tip, theme.prose(34, theme.LILAC), band(950, 60, _MENU.inflate(80, 0)))


class PosterScene(Scene):
    """The title without its menu, for the attract mode."""

    name = "title"

    def __init__(self, teams: tuple[Team, ...]) -> None:
        self._teams = teams

    def draw(self, canvas: Canvas) -> None:
        _draw_backdrop(canvas, self._teams, self.age)
        pitch = msg("Get them to guess the word…\nwithout saying the forbidden ones!")
        canvas.text(pitch, theme.shout(76), band(560, 330, _MENU.inflate(80, 0)))


def _draw_backdrop(canvas: Canvas, teams: tuple[Team, ...], age: float) -> None:
    time = 1.0 if canvas.reduced_motion else age
    draw_stage(canvas, age)
    draw_logo(canvas, 60, age)
    if age < _PROPS_ENTER:
        return

    # Every few seconds the buzzer goes, and the pawns take turns to be caught.
    round_number, since_buzz = divmod(time + 1.5, 6)
    buzzer = Rect(100, 236, 300, 148)
    pressed = since_buzz < 0.3
    if since_buzz < 0.9:
        burst = canvas.shape(shapes.burst, (330, 270), theme.YELLOW)
        canvas.put(motion.zoomed(burst, motion.overshoot(since_buzz, 0.15)), center=buzzer.move(0, -6).center)
    canvas.put(canvas.shape(shapes.dome, buzzer.width, theme.RED, pressed), topleft=buzzer.topleft)
    caption = canvas.text_sprite(msg("BUZZ!"), theme.shout(60, theme.WHITE))
    canvas.put(caption, center=(buzzer.centerx, buzzer.y + 56 + shapes.dome_travel(buzzer.width) * pressed))
    draw_glass(canvas, (1670, 284), 0.76, 1 - (time + 6) % _GLASS_SECONDS / _GLASS_SECONDS, flow=time)

    for team, spot in enumerate(either_side(theme.SAFE, len(teams), _MENU.width + 92)):
        caught = round_number % len(teams) == team
        mood = Mood.IDLE if since_buzz > 1.3 else Mood.SULK if caught else Mood.CHEER
        height = min(430, spot.width * 3 // 2)
        if (since := age - _PROPS_ENTER * (team + 2)) >= 0:
            below = 0 if canvas.reduced_motion else (height + 70) * (1 - motion.overshoot(since, 0.35))
            draw_pawn(
                canvas, teams[team].pawn, team, (spot.centerx, 1010 + below), height, age=age, mood=mood
            )
