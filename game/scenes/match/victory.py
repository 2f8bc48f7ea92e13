"""The winners, the figures of the match, and a rematch."""

from __future__ import annotations

from pygame import Rect

from game.audio.speaker import Sound
from game.drawing import motion, theme
from game.drawing.canvas import LEFT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.stage import Confetti, draw_stage
from game.rules import awards
from game.rules.match import Match
from game.rules.turn import Pile
from game.table.intents import Intent, Nav
from game.table.table import Table
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name
from game.ui.items import Item
from game.ui.layout import FILL, FOOTER, HALVES, band, columns, inset, rows
from game.ui.menu import Menu
from game.ui.routes import Route

_FANFARE_SECONDS = 2.6
#: Whoever was pressing to skip the last hops did not mean to skip this.
_GUARD_SECONDS = 0.8


class VictoryScene(Menu):
    name = "victory"

    def __init__(self, table: Table, *, can_reopen: bool) -> None:
        self._table, self._match, self._can_reopen = table, table.match, can_reopen
        self._winner = self._match.winner or 0
        self._confetti = Confetti()
        self._awards = _awards(self._match)
        self.tune = None

    def shown(self) -> None:
        if self.age < _FANFARE_SECONDS:
            self.stack.play(Sound.VICTORY)

    def update(self, seconds: float) -> None:
        if self.age > _FANFARE_SECONDS:
            self.tune = Menu.tune

    def items(self) -> list[Item]:
        left, middle, right = columns(FOOTER, 3, gap=34)
        rematch = self.main_item("rematch", msg("Rematch!"), right, self.link(Route.REMATCH))
        reopen = Item("reopen", msg("Reopen the last turn"), middle, self._table.reopen, icon="undo")
        leave = Item("title", msg("Title screen"), left, self.back, prompt=self.stack.prompt(Nav.BACK))
        return [rematch, reopen, leave] if self._can_reopen else [rematch, leave]

    def back(self) -> None:
        self.stack.go(Route.TITLE)

    def handle(self, intent: Intent) -> None:
        if self.age >= _GUARD_SECONDS:
            super().handle(intent)

    def advance(self) -> None:
        if self.age >= _GUARD_SECONDS:
            self.stack.go(Route.REMATCH)

    def draw_background(self, canvas: Canvas) -> None:
        winner, teams = self._winner, self._match.teams
        draw_stage(canvas, self.age)
        self._confetti.draw(canvas, self.age)
        drop = 0 if canvas.reduced_motion else -260 * (1 - motion.overshoot(self.age - 0.1, 0.5))
        canvas.text(msg("Victory!"), theme.shout(128, theme.YELLOW), band(54 + drop, 150))
        colour = theme.mix(theme.TEAM_COLOURS[winner], theme.WHITE, 0.15)
        canvas.text(team_name(teams[winner]), theme.shout(92, colour), band(200 + drop, 110))

        podium, steps = columns(band(756, 112, inset(HALVES[0], left=84)), (440, FILL), gap=20)
        canvas.slab(podium, theme.YELLOW, depth=12)
        canvas.icon("trophy", 76, center=podium.move(0, 6).center)
        feet = podium.move(0, 12).midtop
        draw_pawn(canvas, teams[winner].pawn, winner, feet, 430, age=self.age, mood=Mood.CHEER)
        losers = [team for team in range(len(teams)) if team != winner]
        for team, step in zip(losers, columns(inset(steps, top=56), len(losers), at_most=250), strict=True):
            canvas.slab(step, theme.LILAC, depth=12)
            feet, height = step.move(0, 12).midtop, min(240, 2 * step.width)
            draw_pawn(canvas, teams[team].pawn, team, feet, height, age=self.age, mood=Mood.SULK)
        self._draw_feats(canvas)

    def _draw_feats(self, canvas: Canvas) -> None:
        for row, (icon, title, feat, figure) in enumerate(self._awards):
            slide = (
                0 if canvas.reduced_motion else 1000 * (1 - motion.ease_out(self.age - 0.5 - 0.2 * row, 0.4))
            )
            plate = band(614 - 90 * len(self._awards) + row * 180, 148, inset(HALVES[1], 10)).move(slide, 0)
            canvas.slab(plate, theme.CREAM, radius=34)
            canvas.badge(icon, 104, theme.TEAM_COLOURS[feat.team], center=(plate.x + 76, plate.centery + 2))
            award, name = rows(inset(plate, 146, 24, 248), (40, 66))
            canvas.text(title, theme.prose(32, theme.PURPLE), award, LEFT)
            who = feat.player or team_name(self._match.teams[feat.team])
            canvas.text(who, theme.label(56), name, LEFT)
            canvas.text(figure, theme.label(52), Rect(plate.right - 240, plate.y + 30, 216, 96))


def _awards(match: Match) -> list[tuple[str, Message, awards.Feat, Message]]:
    """An icon, a title, its winner and the figure, for each one that somebody has earned."""
    earned = []
    if feat := awards.best_turn(match):
        earned.append(("star", msg("Best turn"), feat, nmsg("{n} word", "{n} words", feat.count)))
    if feat := awards.most_on_pile(match, Pile.FOUND):
        earned.append(("speech", msg("Best describer"), feat, nmsg("{n} word", "{n} words", feat.count)))
    if feat := awards.most_on_pile(match, Pile.BUZZED):
        earned.append(("buzzed", msg("Most buzzed"), feat, nmsg("{n} foul", "{n} fouls", feat.count)))
    return earned
