"""The marathon board: a long trip through space, from the Earth to an alien's doorstep."""

from functools import partial

from . import nature
from . import space_bodies as bodies
from . import space_craft as craft
from .svg import CYAN, YELLOW, at, face, mix
from .terrain import VARIANTS, add_fade, add_terrain, patches, scatter
from .tilemap import ROWS, TileMap
from .tilesets import Props, Sheet
from .track import lay_track, road_sheet

TURNS = (
    (1, 8), (3, 8), (3, 6), (1, 6), (1, 3), (5, 3), (6, 4), (6, 5), (5, 6), (5, 8), (11, 8),
    (11, 6), (8, 6), (8, 3), (12, 3), (13, 4), (13, 8), (18, 8), (18, 3), (15, 3), (15, 4),
)  # fmt: skip
CELLS = "S..d...s...x...d...s...d...x...s...d...x...s..d.fffffffF"

NIGHT = tuple(mix("#0f0a2e", "#221258", row / ROWS) for row in range(ROWS + 1))
# v and V: the violet nebula and its heart. t and T: the teal one.
NEBULAE = (
    "vvv.......ttttt....vv",
    "vVvv.....ttTTttt..vvV",
    "vVVvv....tTTttt..vvVV",
    ".vvVVvv..tttt...vvVVv",
    "..vvVVvv..t...vvvVVvv",
    "...vvVvvv....vvVVVvv.",
    "t...vvVVvv..vvVVVvv..",
    "tt...vvVVvvvvVVvvv...",
    "Ttt...vvVVVVVVvv.....",
    "TTtt...vvvVVvvv...tt.",
    "tTTttt...vvvv...ttTtt",
    "ttTTTtt........ttTTTt",
    ".tttttt........tttttt",
)


def _sky() -> Sheet:
    sheet = Sheet("space/nebulae.tsx", columns=8)
    for seed in VARIANTS:
        sheet.draw(("stars", seed), nature.stars(seed))
    add_terrain(sheet, "violet", "#a03fd9", [], alpha=0.15)
    add_terrain(sheet, "teal", "#1fa0c9", [], alpha=0.12)
    return sheet


def _props() -> Props:
    props = Props("space/props.tsx")
    stills = {
        "earth": bodies.earth(),
        "sun": bodies.sun(),
        "ringed-planet": bodies.ringed_planet(),
        "red-planet": bodies.red_planet(),
        "ice-planet": bodies.ice_planet(),
        "gas-giant": bodies.gas_giant(),
        "pink-planet": bodies.small_planet("#e060b0"),
        "green-planet": bodies.small_planet("#35b583"),
        "cheese-moon": bodies.cheese_moon(),
        "asteroid": bodies.asteroid(0.55),
        "sleepy-asteroid": bodies.asteroid(1, face(0, 0, 0.72, "asleep")),
        "galaxy": bodies.galaxy(),
        "constellation": bodies.constellation(),
        "rocket": at(0, 0, craft.rocket(), turn=-8),
        "satellite": craft.satellite(),
        "home-world": craft.home_world(),
    }
    for name, drawing in stills.items():
        props.still(name, drawing)
    props.moving("flame", lambda phase: at(0, 0, craft.flame(phase), turn=-8), 6, 125)
    props.moving("saucer", craft.saucer, 10, 180)
    props.moving("astronaut", craft.astronaut, 12, 220)
    props.moving("welcome", craft.welcome, 8, 140)
    props.moving("comet", bodies.comet, 6, 160)
    props.moving("twinkle", partial(nature.twinkle, YELLOW), 8, 200)
    props.moving("blue-twinkle", partial(nature.twinkle, craft.GLASS), 8, 245)
    return props


PLACES = {
    "galaxy": [(1800, 236), (520, 1060)],
    "constellation": [(1878, 560)],
    "gas-giant": [(1010, 1130)],
    "earth": [(116, 1030)],
    "sun": [(1850, 1050)],
    "cheese-moon": [(778, 198)],
    "flame": [(400, 476)],
    "rocket": [(400, 476)],
    "satellite": [(712, 316)],
    "red-planet": [(962, 480)],
    "comet": [(420, 230), (1560, 226)],
    "ice-planet": [(1350, 276)],
    "saucer": [(684, 676)],
    "astronaut": [(1130, 484)],
    "ringed-planet": [(1524, 640)],
    "home-world": [(1634, 494)],
    "welcome": [(1628, 494)],
    "sleepy-asteroid": [(432, 720), (1420, 1070), (1200, 720)],
    "asteroid": [
        (436, 800),
        (424, 644),
        (1196, 644),
        (1204, 800),
        (960, 722),
        (1340, 1090),
        (1490, 1030),
        (290, 910),
        (700, 1080),
    ],
    "pink-planet": [(200, 720), (1876, 740), (400, 940)],
    "green-planet": [(1040, 230), (44, 520), (1300, 930)],
    "twinkle": [
        (50, 90),
        (40, 300),
        (660, 230),
        (840, 720),
        (1376, 590),
        (1880, 400),
        (1030, 716),
        (240, 416),
    ],
    "blue-twinkle": [(1870, 100), (1380, 470), (720, 520), (46, 640), (1690, 730), (1190, 236)],
}


def build() -> TileMap:
    sky = _sky()
    board = TileMap("marathon", NIGHT[0])
    add_fade(board, "Night", "space/night.tsx", NIGHT)
    for colour, letter in (("violet", "v"), ("teal", "t")):
        board.tile_layer(f"Nebula, {colour}", sky, patches(colour, NEBULAE, letter + letter.upper()))
        board.tile_layer(f"Heart, {colour}", sky, patches(colour, NEBULAE, letter.upper()))
    board.tile_layer("Stars", sky, scatter("stars", range(ROWS), 0.95))
    board.prop_layer("Space", _props(), PLACES)
    beam = [(CYAN, 128, 0.1), (CYAN, 116, 0.2), ("#6fe8f5", 106, 1), ("#3a2f9e", 98, 1)]
    road = road_sheet("space/beam.tsx", beam, lambda length, side: "")
    lay_track(board, road, TURNS, CELLS)
    return board
