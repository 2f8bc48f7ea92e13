"""The classic board: a funfair at dusk."""

from functools import partial

from . import funfair_props as stalls
from . import funfair_rides as rides
from . import nature
from .svg import BLUE, CREAM, INK, LIME, ORANGE, PINK, YELLOW, disc
from .terrain import VARIANTS, add_fade, add_terrain, patches, scatter
from .tilemap import TileMap
from .tilesets import Props, Sheet
from .track import lay_track, road_sheet

TURNS = (
    (1, 7), (2, 7), (3, 8), (6, 8), (6, 4), (7, 3), (11, 3), (12, 4), (12, 6),
    (8, 6), (8, 8), (13, 8), (14, 7), (15, 7), (16, 8), (18, 8), (18, 5), (15, 5),
)  # fmt: skip
CELLS = "S..d...s...x...d..s...d...x...s.fffffffF"

SKY = ("#1c1150", "#35207f", "#7a2f96", "#cf4f8c", "#ff9166", "#ffb866")
GRASS = "#1d5560"
# h: far hills, g: grass, l: lawn.
LAND = (
    ".....................",
    ".....................",
    ".....................",
    "......gggggggghh...hh",
    "hh..hgggggggggggggggg",
    "gggggggllllllgllllggg",
    "glllllgllllllllllllgg",
    "gllllllggggggllllllgg",
    "ggglllgggllllllgggggg",
    "ggggggggggggggggggggg",
    "llgggllllgggglllgggll",
    "lllgglllllggllllgglll",
    "ggggggggggggggggggggg",
)


def _ground() -> Sheet:
    sheet = Sheet("funfair/ground.tsx", columns=8)
    for seed in VARIANTS:
        sheet.draw(("stars", seed), nature.stars(seed))
        sheet.draw(("tufts", seed), nature.tufts(seed, "#2f7b74"))
    add_terrain(sheet, "hills", "#4a2580", [])
    add_terrain(sheet, "grass", GRASS, [(INK, 18, 1)], [("#2f8577", 10, 1)])
    add_terrain(sheet, "lawn", "#226367", [])
    return sheet


def _props() -> Props:
    props = Props("funfair/props.tsx")
    stills = {
        "moon": stalls.moon(),
        "cloud": nature.cloud("#a1449b"),
        "coaster": rides.coaster(),
        "wheel-stand": rides.wheel_stand(),
        "big-top": rides.big_top(),
        "blue-tent": rides.tent(BLUE, 80),
        "orange-tent": rides.tent(ORANGE, 72),
        "carousel": rides.carousel(),
        "dodgem": rides.dodgem(LIME),
        "pond": stalls.pond(),
        "ice-cream": stalls.ice_cream_stall(),
        "popcorn": stalls.popcorn(),
        "lamp": stalls.lamp(),
        "pole": stalls.pole(),
        "bunting": stalls.bunting(),
        "tree": stalls.tree("#23806f"),
        "plum-tree": stalls.tree("#7a3f9e"),
        "owl": stalls.owl(),
        "bush": nature.bush("#23806f", PINK),
        "flowers": nature.flowers(PINK),
    }
    for name, drawing in stills.items():
        props.still(name, drawing)
    props.moving("wheel", rides.wheel, 10, 165)
    props.moving("horses", rides.horses, 8, 170)
    props.moving("pennant", rides.pennant, 5, 150)
    props.moving("dodgems", rides.dodgems, 10, 130)
    props.moving("ducks", stalls.ducks, 8, 190)
    props.moving("seal", stalls.seal, 8, 115)
    props.moving("balloons", stalls.balloons, 12, 230)
    props.moving("lights", stalls.fairy_lights, 5, 245)
    props.moving("firework", partial(stalls.firework, PINK), 18, 160)
    props.moving("gold-firework", partial(stalls.firework, YELLOW), 18, 205)
    props.moving("twinkle", partial(nature.twinkle, CREAM), 8, 210)
    return props


FAR = {
    "moon": [(772, 112)],
    "cloud": [(500, 262), (1330, 246), (1880, 226), (20, 236)],
    "twinkle": [(50, 110), (1870, 90), (1210, 62), (560, 212)],
    "firework": [(1730, 256)],
    "gold-firework": [(420, 258)],
    "coaster": [(960, 290)],
}
NEAR = {
    "wheel-stand": [(200, 624)],
    "wheel": [(200, 624 - rides.WHEEL_HUB)],
    "plum-tree": [(1800, 410), (1290, 352), (420, 462), (400, 1110), (1150, 1100)],
    "tree": [(1880, 440), (506, 452), (1882, 690), (720, 1060), (1560, 1110)],
    "owl": [(1882, 334)],
    "pennant": [(1520, 224)],
    "big-top": [(1520, 468)],
    "carousel": [(462, 690)],
    "horses": [(462, 690)],
    "pond": [(912, 482)],
    "ducks": [(892, 492)],
    "ice-cream": [(1338, 640)],
    "seal": [(1650, 738)],
    "balloons": [(720, 716)],
    "dodgems": [(1010, 748)],
    "dodgem": [(1210, 748)],
    "lamp": [(40, 660), (350, 730), (1880, 860)],
    "bush": [(720, 842), (1440, 852), (50, 880), (1740, 1108), (230, 1112), (860, 1110)],
    "flowers": [(1570, 668), (200, 836), (530, 738), (1880, 520), (660, 1104), (1250, 1100)],
    "lights": [(624, 212), (912, 212)],
    "bunting": [(x, 888) for x in range(-96, 1920, 288)],
    "pole": [(624, 212), (912, 212), (1200, 212), *((x, 888) for x in range(192, 1920, 288))],
    "blue-tent": [(1830, 1040), (570, 1080)],
    "orange-tent": [(980, 1080), (1400, 1090)],
    "popcorn": [(116, 1062)],
}


def build() -> TileMap:
    ground, props = _ground(), _props()
    board = TileMap("classic", GRASS)
    add_fade(board, "Sky", "funfair/sky.tsx", SKY)
    board.tile_layer("Stars", ground, scatter("stars", range(2), 1))
    board.prop_layer("Far away", props, FAR)
    board.tile_layer("Hills", ground, patches("hills", LAND, "hgl"))
    board.tile_layer("Grass", ground, patches("grass", LAND, "gl"))
    board.tile_layer("Lawns", ground, patches("lawn", LAND, "l"))
    board.tile_layer("Tufts", ground, scatter("tufts", range(5, 12), 0.6))
    board.prop_layer("Funfair", props, NEAR)
    carpet = [(INK, 126, 0.25), (INK, 114, 1), ("#e8a23a", 106, 1), ("#a82858", 97, 1)]
    road = road_sheet("road.tsx", carpet, lambda length, side: disc(length / 2, 52 * side, 4.5, "#fff0a8", 2))
    lay_track(board, road, TURNS, CELLS)
    return board
