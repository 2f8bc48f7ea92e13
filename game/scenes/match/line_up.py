"""Who is in which team, once they have been dealt again."""

from __future__ import annotations

from collections.abc import Callable

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.rules.teams import Team
from game.text.messages import msg
from game.text.names import team_name
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, band, columns, grid, inset, rows
from game.ui.menu import Menu
from game.ui.routes import Route

_AREA = band(170, 716, BODY)
_NAMES_IN_A_COLUMN = 14


class LineUpScene(Menu):
    name = "line_up"
    heading = msg("The new teams")

    def __init__(self, teams: tuple[Team, ...], then: Callable[[], None] = lambda: None) -> None:
        self._teams, self._then = teams, then

    def _play(self) -> None:
        self.back()
        self._then()

    def items(self) -> list[Item]:
        sides = FORWARD_BUTTON.move_to(left=BODY.left)
        return [
            self.main_item("play", msg("Let’s play!"), FORWARD_BUTTON, self._play),
            Item("sides", msg("Gamepads and sides"), sides, self.link(Route.SIDES), icon="pad"),
        ]

    def draw_foreground(self, canvas: Canvas) -> None:
        places = columns(_AREA, len(self._teams), gap=18)
        for number, (team, place) in enumerate(zip(self._teams, places, strict=True)):
            plate, panel = rows(place, (110, FILL), gap=18)
            draw_plate(canvas, plate, number)
            feet = plate.x + 52, plate.bottom
            draw_pawn(canvas, team.pawn, number, feet, 130, age=self.age, mood=Mood.CHEER)
            canvas.text(team_name(team), theme.label(54), inset(plate, 104, 10, 14, 6))
            canvas.slab(panel, theme.CREAM, depth=8)
            self._draw_names(canvas, team.names, panel.inflate(-32, -32))

    def _draw_names(self, canvas: Canvas, names: tuple[str, ...], area: Rect) -> None:
        across = -(-len(names) // _NAMES_IN_A_COLUMN)
        down = -(-len(names) // across)
        height = min(area.height // down, 96)
        place = grid(area.inflate(0, height * down - area.height), across, height, gap=0)
        for index, name in enumerate(names):
            if self.age >= 0.04 * index:
                canvas.text(name, theme.label(max(height * 2 // 3, theme.SMALLEST_TEXT)), place(index))
