"""A map with every kind of tileset, and the layers that try each of Tiled's features on it."""

import pygame

from tests.support.maps import DIAGONAL, HORIZONTAL, PLAN, VERTICAL, layer, noise, objects, write_map

WIDE = tuple(row.ljust(12, ".") for row in (*PLAN, *"....."))
FLIPS = [h | v | d for h in (0, HORIZONTAL) for v in (0, VERTICAL) for d in (0, DIAGONAL)]
TILESETS = """
<tileset firstgid="11" name="spaced" tilewidth="16" tileheight="16" margin="6" spacing="2">
 <image source="spaced.png"/></tileset>
<tileset firstgid="21" name="tall" tilewidth="24" tileheight="40"><tileoffset x="-3" y="5"/>
 <image source="tall.png" width="48" height="40"/></tileset>
<tileset firstgid="31" name="props" tilewidth="32" tileheight="24" columns="0">
 <tile id="0"><image source="a.png"/></tile>
 <tile id="7"><image source="b.png"/><objectgroup><object x="1" y="1"><polyline points="0,0 4,4"/></object>
 </objectgroup></tile>
 <tile id="9"><image source="b.png"/><animation><frame tileid="0" duration="500"/>
 <frame tileid="7" duration="500"/></animation></tile></tileset>
"""


def scattered(numbers, extra="", step=3):
    spread = [0] * 96
    for index, gid in enumerate(numbers):
        spread[(3 + 3 * (index * step // 12)) * 12 + index * step % 12] = gid
    return layer(WIDE, extra, spread)


def picture(extra="", image="a.png"):
    return f'<imagelayer name="picture" {extra}><image source="{image}"/></imagelayer>'


def thing(gid, extra="", x=64, y=80):
    return f'<object gid="{gid}" x="{x}" y="{y}" {extra}/>'


def scene(folder, more, extra=""):
    noise(folder / "spaced.png", (62, 40), 1)
    noise(folder / "tall.png", (48, 40), 2)
    noise(folder / "a.png", (32, 24), 3, grain=8)
    noise(folder / "b.png", (32, 24), 4, alpha=140, grain=8)
    holed = noise(folder / "holed.png", (40, 24))
    holed.fill((0, 0, 0, 0), (8, 8, 8, 8))
    pygame.image.save(holed, folder / "holed.png")
    (folder / "prop.tx").write_text(
        '<template><tileset firstgid="3" source="tiles.tsx"/>'
        '<object gid="10" width="32" height="32"/></template>'
    )
    return write_map(folder, WIDE, more=more, tilesets=TILESETS, extra=extra)


EXACT = {
    "flips": scattered([8 | flips for flips in FLIPS]),
    "the hexagonal bit": scattered([8 | 1 << 28]),
    "margin and spacing": scattered(range(11, 17)),
    "large tiles with an offset": scattered([21, 22, 21], step=1),
    "large tiles flipped": scattered([21 | flips for flips in FLIPS]),
    "a collection flipped": scattered([31 | flips for flips in FLIPS]),
    "a see-through tile": picture('offsetx="0" offsety="40"') + scattered([38, 38], step=1),
    "an animated tile only ever flipped": scattered([40 | HORIZONTAL, 31 | VERTICAL]),
    "opacity": scattered([8, 9], 'opacity="0.4"'),
    "tint": scattered([8, 31], 'tintcolor="#ff8040"'),
    "tint with alpha first": picture('tintcolor="#80ff2040"', "holed.png"),
    "offset": scattered([8, 9], 'offsetx="5" offsety="7"'),
    "fractional offset": scattered([8, 9], 'offsetx="5.25" offsety="6.75"'),
    "hidden layers": scattered([8], 'visible="0"') + picture('visible="0"'),
    "layers in file order": objects(thing(31, x=4, y=70))
    + picture('offsetx="0" offsety="36"')
    + scattered([8, 9]),
    "nested groups": '<group offsetx="3" opacity="0.8" tintcolor="#ffc0c0"><group offsety="9" opacity="0.5">'
    + scattered([8, 21], 'offsetx="2"')
    + picture('offsetx="90"')
    + objects(thing(31, x=130))
    + "</group></group>",
    "a hidden group": f'<group visible="0">{scattered([8])}{picture()}{objects(thing(8))}</group>',
    "an image layer with no image": '<imagelayer name="empty"/><imagelayer><image source=""/></imagelayer>',
    "a repeated image": picture('repeatx="1" offsetx="9" offsety="50"'),
    "an image repeated both ways": picture('repeatx="1" repeaty="1" offsetx="9" offsety="5"', "b.png"),
    "objects by height": objects(thing(31, y=90) + thing(21, y=80) + thing(8, 'visible="0"')),
    "objects in order": objects(thing(31, y=90) + thing(21, y=80), 'draworder="index"'),
    "objects flipped": objects(thing(31 | HORIZONTAL) + thing(21 | VERTICAL, x=120)),
    "objects stretched": objects(thing(21, 'width="48" height="80"')),
    "objects at right angles": objects(thing(31, 'rotation="90"') + thing(21, 'rotation="-180"', 150, 40)),
}
TEMPLATES = objects(
    '<object template="prop.tx" x="70" y="70"/><object template="prop.tx" gid="31" x="9" y="99"/>'
    '<object template="prop.tx" x="120" y="120" width="64" height="16"/>'
)
