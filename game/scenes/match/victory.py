"""The winners, the final positions, the awards, and the ways to play again."""

from __future__ import annotations

from collections.abc import Iterator

from pygame import Rect

from game.audio.sounds import FANFARE_SECONDS
from game.audio.speaker import Sound
from game.drawing import motion, theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.stage import Confetti, draw_stage
from game.rules.match import Match
from game.rules.missed_words import missed_words
from game.rules.modes.mode import ModeName
from game.rules.modes.together import TEAM
from game.rules.next_pace import next_pace
from game.scenes.match.award_list import award_lines, draw_awards
from game.scenes.match.standings import draw_standings
from game.table.evening import Evening
from game.table.intents import Intent, Nav
from game.table.table import Table
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.items import Item
from game.ui.layout import BODY, FILL, band, columns, rows
from game.ui.menu import Menu
from game.ui.routes import Destination, RematchAtPace, Route

#: Whoever was pressing to skip the last hops did not mean to skip this.
_GUARD_SECONDS = 0.8

_LEFT, _AWARDS = columns(band(58, 768, BODY), (FILL, 650), gap=20)
_OFFERS, _WAYS_OUT = (columns(band(top, 72, BODY), 3, gap=30) for top in (846, 940))


class VictoryScene(Menu):
    name = "victory"
    ignores_hammering = True

    def __init__(self, table: Table, evening: Evening, *, can_reopen: bool) -> None:
        """`evening` counts this match too."""
        self._table, self._match, self._can_reopen = table, table.match, can_reopen
        self._winner, self._evening = self._match.winner or 0, evening
        self._is_a_teams_win = self._winner < len(self._match.teams)
        self._confetti = Confetti(56 * self._is_a_teams_win)
        self._awards = list(award_lines(self._match))
        self._offers = list(_offers(self._match))
        # The left side reaches down into the row of offers, unless they need it.
        left = _LEFT.move_to(height=_LEFT.height + 96 * (len(self._offers) <= 1))
        self._result, self.host_box = rows(left, (FILL, 110), gap=14)
        self.tune = None

    def shown(self) -> None:
        if self.age < FANFARE_SECONDS and self._is_a_teams_win:
            self.stack.play(Sound.VICTORY)

    def update(self, seconds: float) -> None:
        if self.age > FANFARE_SECONDS:
            self.tune = Menu.tune

    def items(self) -> list[Item]:
        left, middle, right = _WAYS_OUT
        items = [
            self.main_item("rematch", msg("Rematch!"), right, self.link(Route.REMATCH)),
            Item("title", msg("Title screen"), left, self.back, prompt=self.stack.prompt(Nav.BACK)),
        ]
        if self._can_reopen:
            items.append(
                Item("reopen", msg("Correct previous turn"), middle, self._table.reopen, icon="undo")
            )
        for (key, label, icon, destination), place in zip(self._offers, reversed(_OFFERS), strict=False):
            items.append(Item(key, label, place, self.link(destination), icon=icon))
        return items

    def back(self) -> None:
        self.stack.go(Route.TITLE)

    def handle(self, intent: Intent) -> None:
        if self.age >= _GUARD_SECONDS:
            super().handle(intent)

    def draw_background(self, canvas: Canvas) -> None:
        winner, pawn = self._winner, self._match.pawns[self._winner]
        stand, scores = columns(self._result, (340, FILL), gap=8)
        title_box, name_box, standings = rows(scores, (122, 84, FILL))
        draw_stage(canvas, self.age)
        self._confetti.draw(canvas, self.age)
        drop = 0 if canvas.reduced_motion else -260 * (1 - motion.overshoot(self.age - 0.1, 0.5))
        title = msg("Victory!") if self._is_a_teams_win else msg("Not this time!")
        canvas.text(title, theme.shout(112, theme.YELLOW), title_box.move(0, drop))
        colour = theme.mix(theme.team_colour(winner, pawn.pawn), theme.WHITE, 0.15)
        name = (
            team_name(pawn) if self._is_a_teams_win else msg("{ghost} wins the race", ghost=team_name(pawn))
        )
        canvas.text(name, theme.shout(76, colour), name_box.move(0, drop))

        podium = Rect(0, 0, stand.width - 20, 84).move_to(midbottom=stand.midbottom)
        canvas.slab(podium, theme.YELLOW, depth=12)
        canvas.icon("trophy", 54, center=podium.move(0, 8).center)
        draw_pawn(canvas, pawn.pawn, winner, podium.move(0, 10).midtop, 480, age=self.age, mood=Mood.CHEER)
        draw_standings(canvas, self._match, self._evening, standings, self.age)
        draw_awards(canvas, self._awards, _AWARDS, self.age)


def _offers(match: Match) -> Iterator[tuple[str, Message, str, Destination]]:
    """What else this match allows, three things at most: a key, a label, an icon and where it leads."""
    if pace := next_pace(match):
        label = msg("Rematch, slower Phantom ({pace})", pace=pace)
        if match.winner == TEAM:
            label = msg("Rematch, faster Phantom ({pace})", pace=pace)
        yield "pace", label, "flag", RematchAtPace(pace)
    if match.setup.mode is ModeName.TEAMS and all(team.describer for team in match.teams):
        yield "new teams", msg("Rematch with new teams"), "shuffle", Route.REMATCH_NEW_TEAMS
    if missed_words(match):
        yield "missed words", msg("Missed words"), "card", Route.MISSED_WORDS
    if match.setup.extras.guests:
        yield "keep", msg("Keep the guests’ cards"), "plus", Route.KEEP_GUEST_CARDS
