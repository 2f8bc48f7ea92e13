"""The house records: a podium of wins, the best turns as rows of cards, and the races with the ghost."""

from __future__ import annotations

from pygame import Rect

from game.drawing import motion, theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.rules.modes.together import GHOST, GHOST_PAWN
from game.rules.teams import Team
from game.storage.records import Records
from game.table.choices import PAWNS
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, HINT, band, columns, inset, rows
from game.ui.menu import Menu
from game.ui.routes import Route

_MEDALS = (theme.YELLOW, theme.STONE, "#e0954a")
_WINS, _TURNS = columns(band(164, 722, BODY), (900, FILL), gap=40)
_FLOOR = 690
_STEP_HEIGHTS = (190, 154, 118)
#: Which step of the podium each of the first three takes, from the left.
_STEP_ORDER = (1, 0, 2)
_RUNNERS_UP = 3
_BEST_TURNS = 5
_CARD_SIZE = (30, 40)


class RecordsScene(Menu):
    name = "records"
    heading = msg("House records")

    def __init__(self, records: Records) -> None:
        self._played, self._wins = records.matches_played, records.wins()
        self._races, self._turn_rows = records.ghost_races, rows(inset(_TURNS, top=92), _BEST_TURNS, gap=16)
        self._ghost_row = self._turn_rows.pop() if self._races.won or self._races.lost else None
        self._turns = records.best_turns()[: len(self._turn_rows)]

    def items(self) -> list[Item]:
        label = msg("Beat them!") if self._played else msg("Play")
        return [self.main_item("play", label, FORWARD_BUTTON, self.link(Route.SETUP)), self.back_item()]

    def draw_foreground(self, canvas: Canvas) -> None:
        if not self._played:
            canvas.slab(Rect(680, 660, 560, 130), theme.YELLOW, depth=12)
            canvas.icon("trophy", 88, center=(960, 730))
            draw_pawn(canvas, "owl", 0, (840, 674), 340, age=self.age)
            draw_pawn(canvas, "frog", 1, (1080, 674), 340, age=self.age)
            canvas.text(
                msg("No record yet. The first one could be yours!"), theme.shout(56), band(BODY.top, 100)
            )
            return
        _draw_title(canvas, _WINS, "trophy", msg("Most wins"))
        _draw_title(canvas, _TURNS, "star", msg("Best turns"))
        self._draw_podium(canvas)
        self._draw_runners_up(canvas)
        self._draw_turns(canvas)
        if self._ghost_row:
            self._draw_ghost_races(canvas, self._ghost_row)
        canvas.text(nmsg("{n} match played", "{n} matches played", self._played), theme.shout(48), HINT)

    def _rank(self, line: int) -> int:
        """From 0. Equals share a rank."""
        return [count for _, count in self._wins].index(self._wins[line][1])

    def _podium_pawns(self, canvas: Canvas) -> list[str]:
        """A team that is named after a pawn has that one. People get the others."""
        owners = {canvas.tr(team_name(Team(pawn=pawn))): pawn for pawn in PAWNS}
        own = [owners.get(name) for name, _ in self._wins[: len(_STEP_ORDER)]]
        spare = (pawn for pawn in PAWNS if pawn not in own)
        return [pawn or next(spare) for pawn in own]

    def _draw_podium(self, canvas: Canvas) -> None:
        pawns = self._podium_pawns(canvas)
        for line, column in zip(_STEP_ORDER, columns(_WINS, 3, gap=6), strict=True):
            is_taken = line < len(self._wins)
            rank = self._rank(line) if is_taken else line
            step = band(_FLOOR - _STEP_HEIGHTS[rank], _STEP_HEIGHTS[rank], column)
            canvas.slab(step, _MEDALS[rank] if is_taken else theme.PURPLE, depth=10)
            if not is_taken:
                canvas.text("?", theme.shout(72), step)
            elif self.age >= 0.05 * (line + 1):  # One at a time: all at once would make a slow frame.
                name, count = self._wins[line]
                mood, feet = Mood.IDLE if rank else Mood.CHEER, step.move(0, 10).midtop
                draw_pawn(canvas, pawns[line], PAWNS.index(pawns[line]), feet, 240, age=self.age, mood=mood)
                who, wins = rows(inset(step, 10, 0, 10).inflate(0, 88 - step.height).move(0, 6), (50, 38))
                canvas.text(name, theme.label(46), who)
                canvas.text(nmsg("{n} win", "{n} wins", count), theme.prose(32, theme.INK), wins)

    def _draw_runners_up(self, canvas: Canvas) -> None:
        places = rows(band(_FLOOR + 22, _WINS.bottom - _FLOOR - 16, _WINS), _RUNNERS_UP, gap=6)
        for line, row in zip(range(len(_STEP_ORDER), len(self._wins)), places, strict=False):
            name, count = self._wins[line]
            canvas.slab(row, theme.NIGHT, depth=0)
            rank, who, wins = columns(row.inflate(-40, -8), (50, FILL, 240))
            canvas.text(str(self._rank(line) + 1), theme.label(38, theme.YELLOW), rank)
            canvas.text(name, theme.label(38, theme.CREAM), who, LEFT)
            canvas.text(nmsg("{n} win", "{n} wins", count), theme.prose(32, theme.LILAC), wins, RIGHT)

    def _draw_turns(self, canvas: Canvas) -> None:
        figures = [(turn.found, turn.seconds) for turn in self._turns]
        for row in self._turn_rows[len(self._turns) :]:
            canvas.slab(row, theme.NIGHT, depth=0, edge=theme.PURPLE)
            canvas.icon("star", 48, theme.PURPLE, midleft=(row.x + 29, row.centery))
        for line, (turn, row) in enumerate(zip(self._turns, self._turn_rows, strict=False)):
            since, rank = self.age - 0.2 - 0.06 * line, figures.index(figures[line])
            if since < 0:
                return
            canvas.slab(row, theme.CREAM, depth=6)
            medal = _MEDALS[rank] if rank < len(_MEDALS) else theme.LILAC
            canvas.badge("star", 78, medal, midleft=(row.x + 14, row.centery))
            words, cards = rows(inset(row, 104, 8, 20, 12), (FILL, _CARD_SIZE[1]))
            name, figure = columns(words, (FILL, 290))
            canvas.text(turn.name, theme.label(42), name, LEFT)
            found = nmsg(
                "{n} word in {seconds} s", "{n} words in {seconds} s", turn.found, seconds=turn.seconds
            )
            canvas.text(found, theme.prose(32, theme.PURPLE), figure, RIGHT)
            dealt = 1 if canvas.reduced_motion else motion.progress(since, 0.8)
            pitch = min((cards.width - _CARD_SIZE[0]) / self._turns[0].found, _CARD_SIZE[0] + 4)
            for card in range(min(round(turn.found * dealt), cards.width)):
                canvas.slab(Rect((cards.x + card * pitch, cards.y), _CARD_SIZE), theme.GREEN, 6, 0)

    def _draw_ghost_races(self, canvas: Canvas, row: Rect) -> None:
        races = self._races
        canvas.slab(row, theme.PHANTOM_COLOUR, depth=6)
        mood = Mood.SULK if races.won > races.lost else Mood.IDLE
        draw_pawn(canvas, GHOST_PAWN, GHOST, (row.x + 54, row.bottom - 2), 116, age=self.age, mood=mood)
        score, fastest = rows(inset(row, 104, 8, 20, 12), (FILL, 40))
        words = msg("Together: you {won}, the Phantom {lost}", won=races.won, lost=races.lost)
        canvas.text(words, theme.label(42), score, LEFT)
        best = msg(
            "Best win: Phantom’s pace {pace}, {seconds} s turns", pace=races.pace, seconds=races.seconds
        )
        canvas.text(best if races.won else msg("Still unbeaten!"), theme.prose(30, theme.INK), fastest, LEFT)


def _draw_title(canvas: Canvas, area: Rect, icon: str, title: Message) -> None:
    canvas.badge(icon, 72, theme.YELLOW, topleft=area.topleft)
    canvas.text(title, theme.shout(52, theme.YELLOW), band(area.y, 76, inset(area, left=86)), LEFT)
