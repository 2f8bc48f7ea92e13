"""The express board: three tropical islands, from the beach to the treasure."""

from functools import partial

from . import island_land as land
from . import island_sea as sea
from . import nature
from .svg import INK, RED, WHITE, at, disc, line, mix
from .terrain import VARIANTS, add_fade, add_terrain, patches, scatter
from .tilemap import TileMap
from .tilesets import Props, Sheet
from .track import lay_track, road_sheet

TURNS = (
    (1, 3), (2, 3), (3, 4), (3, 5), (2, 6), (2, 7), (3, 8), (7, 8), (8, 7),
    (11, 7), (12, 6), (12, 4), (13, 3), (17, 3), (18, 4), (18, 5), (17, 6), (16, 6),
)  # fmt: skip
CELLS = "S..d..s.==..x.d.ff===fffffF"
#: The attract mode plays on the same islands, in ten long hops.
DEMO_CELLS = "S=.==.=.===d==s==f===f==f=F"

SKY = ("#2560c4", "#3a94dc", "#8fd6e6")
SEA = tuple(mix("#1782c2", "#123c8c", row / 12) for row in range(13))
# s: sand, j: jungle.
LAND = (
    ".....................",
    ".....................",
    ".....................",
    ".sss....ssss....sss..",
    ".ssss..ssjjjss..ssss.",
    "sssss..sjjjjjs..ssss.",
    "sjjss..sjjjjjs..ssss.",
    "sjjss..sjjjjss..ssss.",
    "sssss..ssssss...sss..",
    "..sss..sssss.........",
    "........sss........ss",
    "ss................sjj",
    "jss..............ssjj",
)


def _ground() -> Sheet:
    sheet = Sheet("island/ground.tsx", columns=8)
    for seed in VARIANTS:
        sheet.draw(("ripples", seed), sea.ripples(seed))
    shore = [("#35d0dc", 88, 0.25), ("#4fe0dc", 58, 0.4), (sea.FOAM, 28, 0.9), (INK, 16, 1)]
    add_terrain(sheet, "sand", "#d69e5c", shore, [("#b87d45", 9, 1)])
    add_terrain(sheet, "jungle", "#1f8058", [("#b87d45", 28, 1), (INK, 15, 1)], [("#35a566", 9, 1)])
    return sheet


def _props() -> Props:
    props = Props("island/props.tsx")
    stills = {
        "sun": sea.sun(),
        "cloud": nature.cloud("#bfe3f7"),
        "far-island": sea.far_island(),
        "shark": sea.shark(),
        "bottle": sea.bottle(),
        "flamingo": sea.flamingo(),
        "reef": sea.reef(),
        "volcano": land.volcano(),
        "palm": land.palm(),
        "left-palm": at(0, 0, land.palm(), size=0.85, flip=True),
        "fern": land.fern(),
        "statue": land.statue(),
        "treasure": land.treasure(),
        "parasol": land.parasol(),
        "sandcastle": land.sandcastle(),
        "starfish": land.starfish(),
        "lighthouse": land.lighthouse(),
        "bush": nature.bush("#2a9d66", RED),
        "flowers": nature.flowers(RED),
    }
    for name, drawing in stills.items():
        props.still(name, drawing)
    props.moving("smoke", land.smoke, 10, 150)
    props.moving("crab", land.crab, 12, 135)
    props.moving("parrot", land.parrot, 16, 120)
    props.moving("whale", sea.whale, 8, 185)
    props.moving("ship", sea.ship, 12, 215)
    props.moving("octopus", sea.octopus, 8, 165)
    props.moving("wave", sea.wave, 10, 200)
    props.moving("slow-wave", sea.wave, 10, 245)
    props.moving("gull", sea.gull, 6, 175)
    props.moving("twinkle", partial(nature.twinkle, WHITE), 8, 230)
    return props


PLACES = {
    "sun": [(770, 108)],
    "cloud": [(1190, 110), (30, 120), (1890, 96), (380, 84), (1520, 90)],
    "far-island": [(690, 192), (1830, 192), (120, 192)],
    "gull": [(660, 190), (1270, 214)],
    "wave": [(440, 262), (1330, 256), (520, 690), (1660, 890), (1330, 1086), (620, 1090)],
    "slow-wave": [(630, 250), (1390, 440), (70, 880), (330, 1094), (1560, 1096)],
    "reef": [(1420, 236), (600, 1010), (1230, 990)],
    "lighthouse": [(1866, 318)],
    "whale": [(522, 420)],
    "shark": [(530, 590)],
    "ship": [(1392, 660)],
    "octopus": [(1366, 836)],
    "bottle": [(1530, 870)],
    "flamingo": [(1856, 850)],
    "volcano": [(912, 606)],
    "smoke": [(912, 606 - land.CRATER_HEIGHT)],
    "palm": [(1090, 440), (44, 640), (1816, 736), (1830, 1100), (40, 1130)],
    "left-palm": [(740, 470), (700, 690), (1900, 1060), (860, 1000)],
    "parrot": [(1112, 312)],
    "statue": [(170, 560)],
    "fern": [(1100, 640), (760, 640), (80, 580), (1770, 1120)],
    "bush": [(1030, 660), (110, 1130)],
    "flowers": [(850, 656), (150, 640)],
    "treasure": [(1610, 530)],
    "twinkle": [(1650, 446)],
    "parasol": [(96, 770)],
    "sandcastle": [(900, 870)],
    "crab": [(1040, 846), (380, 716), (1690, 786)],
    "starfish": [(1540, 780), (1530, 420), (970, 930), (820, 280)],
}


def _planks(length: float, side: int) -> str:
    joints = "".join(f"M{length * part} 0V{48 * side}" for part in (0.25, 0.75))
    return line(joints, "#5e3326", 3, cap="butt") + disc(length / 2, 52 * side, 6.5, "#d99a5b", 3)


def build(name: str = "express", cells: str = CELLS) -> TileMap:
    ground = _ground()
    board = TileMap(name, SEA[-1])
    add_fade(board, "Sea", "island/sea.tsx", SEA)
    add_fade(board, "Sky", "island/sky.tsx", SKY)
    board.tile_layer("Ripples", ground, scatter("ripples", range(2, 12), 0.8))
    board.tile_layer("Sand", ground, patches("sand", LAND, "sj"))
    board.tile_layer("Jungle", ground, patches("jungle", LAND, "j"))
    board.prop_layer("Islands", _props(), PLACES)
    boardwalk = [(INK, 126, 0.22), (INK, 112, 1), ("#c98a4f", 104, 1), ("#8c4f32", 96, 1)]
    lay_track(board, road_sheet("island/boardwalk.tsx", boardwalk, _planks), TURNS, cells)
    return board
