"""Whose work is in the game, and under which licence."""

from __future__ import annotations

from game import __version__
from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.pawn import draw_pawn
from game.text.messages import msg
from game.ui.items import Item
from game.ui.layout import BODY, FILL, FORWARD_BUTTON, columns, grid, inset, rows
from game.ui.menu import Menu

#: Each with the pawn that presents it, and its colour.
_WORKS = (
    (
        "cat",
        theme.YELLOW,
        msg("The game"),
        msg(
            "Version {version}. Its code, cards, pictures and tunes are free to share and to change, "
            "under the MIT licence.",
            version=__version__,
        ),
    ),
    (
        "owl",
        theme.PINK,
        msg("The host’s voice"),
        msg(
            "Kokoro-82M by hexgrad (Apache 2.0), trained on Koniwa (CC BY 3.0) "
            "and on SIWIS by Yamagishi, Honnet, Garner and Lazaridis (CC BY 4.0)."
        ),
    ),
    (
        "frog",
        theme.LIME,
        msg("The instruments"),
        msg("The FluidR3 sound font, by Frank Wen and Toby Smithe (MIT)."),
    ),
    (
        "martian",
        theme.LILAC,
        msg("The fonts"),
        msg("Lilita One, Atkinson Hyperlegible and Fira Sans (SIL Open Font License)."),
    ),
)
LIBRARIES = {
    "pygame-ce": "LGPL 2.1",
    "PyTMX": "LGPL 3",
    "Python": "PSF",
    "SDL": "zlib",
    "FreeType": "FTL",
    "OpenSSL": "Apache 2.0",
    "aiohappyeyeballs": "PSF",
    "aiohttp": "Apache 2.0",
    "aiosignal": "Apache 2.0",
    "attrs": "MIT",
    "chardet": "0BSD",
    "charset-normalizer": "MIT",
    "chompjs": "MIT",
    "filelock": "MIT",
    "frozenlist": "Apache 2.0",
    "idna": "BSD",
    "imagesize": "MIT",
    "msgspec": "BSD",
    "multidict": "Apache 2.0",
    "Pillow": "MIT-CMU",
    "platformdirs": "MIT",
    "propcache": "Apache 2.0",
    "psutil": "BSD",
    "python-calamine": "MIT",
    "ReportLab": "BSD",
    "segno": "BSD",
    "typing_extensions": "PSF",
    "XlsxWriter": "BSD",
    "yarl": "Apache 2.0",
    "PyInstaller": "GPL 2 + exception",
}
_COLUMNS = 3


class CreditsScene(Menu):
    name = "credits"
    heading = msg("Credits")
    focus = "page"

    def __init__(self) -> None:
        self._shows_libraries = False

    def items(self) -> list[Item]:
        label = msg("The game") if self._shows_libraries else msg("Libraries")
        hint = msg("The full licences, including SDL’s codecs, are in the game’s “licences” folder.")
        page = Item("page", label, FORWARD_BUTTON, self._turn_page, hint=hint)
        return [page, self.back_item()]

    def _turn_page(self) -> None:
        self._shows_libraries = not self._shows_libraries

    def draw_foreground(self, canvas: Canvas) -> None:
        (_draw_libraries if self._shows_libraries else self._draw_works)(canvas)

    def _draw_works(self, canvas: Canvas) -> None:
        for team, (row, (pawn, colour, title, words)) in enumerate(
            zip(rows(BODY, len(_WORKS), gap=22), _WORKS, strict=True)
        ):
            stand, plate = columns(row, (150, FILL), gap=16)
            draw_pawn(canvas, pawn, team, stand.midbottom, row.height, age=self.age)
            canvas.slab(plate, colour, depth=8)
            left, right = columns(plate.inflate(-64, -20), (380, FILL), gap=20)
            canvas.text(title, theme.label(48), left, LEFT)
            canvas.text(words, theme.prose(34, theme.INK), right, LEFT)


def _draw_libraries(canvas: Canvas) -> None:
    lines, gap = -(-len(LIBRARIES) // _COLUMNS), 12
    place = grid(BODY, _COLUMNS, (BODY.height + gap) // lines - gap, gap)
    for index, (name, licence) in enumerate(LIBRARIES.items()):
        canvas.slab(place(index), theme.NIGHT, radius=16, depth=0)
        room = inset(place(index), left=22, right=22)
        canvas.text(name, theme.label(36, theme.CREAM), room, LEFT)
        canvas.text(licence, theme.prose(30, theme.YELLOW), room, RIGHT)
