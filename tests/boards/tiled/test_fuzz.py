"""Whatever happens to a map's files, the answer is a board that draws, or a Problem that reads."""

import random
import re
from collections import Counter

import pygame
import pytest

from game.boards.picture import BoardPicture, preview
from game.boards.tiled.reader import read_board
from game.text.messages import Problem
from tests.support.map_features import EXACT, TEMPLATES, WIDE, scene
from tests.support.maps import layer

VALUES = [
    *(
        "",
        " ",
        "0",
        "1",
        "-1",
        "2",
        "0.5",
        "1e-9",
        "1e-320",
        "45",
        "255",
        "8192",
        "999999",
        "-999999",
        "1e999",
        "nan",
    ),
    *(
        "4294967295",
        "4294967296",
        "2147483656",
        "536870943",
        "9" * 5000,
        "é",
        "{x}",
        "#12",
        "#00000000",
        "0,0",
    ),
    *(".", "..", "/", "map.tmx", "tiles.tsx", "prop.tx", "a.png", "csv", "base64", "gzip", "start", "grid"),
]
ATTRIBUTES = (
    "x y width height gid rotation opacity visible offsetx offsety tintcolor trans source template margin "
    "spacing tilewidth tileheight firstgid id repeatx repeaty tilerendersize duration name"
)
TAGS = "map tileset tile image layer data group object objectgroup imagelayer polyline animation frame"


def mutated(content, chance):
    def swap(pattern, replacement):
        match = chance.choice(list(re.finditer(pattern, content)) or [re.match(b"", content)])
        return content[: match.start()] + replacement(match[0]) + content[match.end() :]

    value = chance.choice(VALUES).encode()
    attribute, tag = chance.choice(ATTRIBUTES.split()).encode(), chance.choice(TAGS.split()).encode()
    return chance.choice(
        [
            lambda: swap(rb'(?<==")[^"]*', lambda _: value),
            lambda: swap(rb"<\w+", lambda start: b'%s %s="%s"' % (start, attribute, value)),
            lambda: swap(rb"\d+", lambda _: value),
            lambda: swap(rb' \w+="[^"]*"', lambda _: b""),
            lambda: swap(rb"<[^<>]*/>", lambda element: element * chance.choice([0, 2])),
            lambda: swap(rb"<\w+(?=[^<>]*/>)", lambda _: b"<" + tag),
            lambda: swap(rb"(?s).", lambda _: chance.randbytes(chance.randint(0, 2))),
        ]
    )()


def fuzz(folder, seed, rounds):
    chance = random.Random(seed)
    features = chance.sample(sorted(EXACT), 3)
    path = scene(
        folder, layer(WIDE, form="zlib") + TEMPLATES + "".join(EXACT[feature] for feature in features)
    )
    originals = {file: file.read_bytes() for file in sorted(folder.iterdir())}
    victims = [*originals, *[path] * 10, *[folder / "tiles.tsx"] * 3]
    backdrop = pygame.Surface((480, 270), depth=32)
    outcomes = Counter()
    for _ in range(rounds):
        victim = chance.choice(victims)
        content = originals[victim]
        for _ in range(chance.randint(1, 2)):
            content = mutated(content, chance)
        victim.write_bytes(content)
        try:
            board = read_board(path)
        except Problem as problem:
            assert "\n" not in str(problem.message)
            outcomes["refused"] += 1
        else:
            assert len(BoardPicture(board, backdrop, backdrop.get_rect()).cells) == len(board.track)
            assert BoardPicture(board, backdrop, pygame.Rect(200, 100, 90, 30)).at(0.75).size == backdrop.size
            assert preview(board, (64, 64)).width <= 64
            outcomes["read"] += 1
        victim.write_bytes(originals[victim])
    return outcomes


@pytest.mark.parametrize("seed", range(6))
def test_damaged_files_are_read_or_refused(tmp_path, seed):
    outcomes = fuzz(tmp_path, seed, 70)
    assert outcomes["read"] > 5
    assert outcomes["refused"] > 5
