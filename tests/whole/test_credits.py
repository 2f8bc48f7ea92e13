import re
import tomllib
from pathlib import Path


def test_the_credits_name_every_dependency_and_font(launch):
    game = launch()
    game.choose("Credits")
    for font in Path("assets/fonts").glob("*-OFL.txt"):
        assert game.reads(re.sub(r"\B([A-Z])", r" \1", font.stem.removesuffix("-OFL")))
    game.choose("Libraries")
    shown = {each.text.casefold() for each in game.drawn_texts()}
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert {re.split("[<=>;]", line)[0].casefold() for line in project["dependencies"]} - shown == set()
    game.choose("Back")
    assert game.scene == "title"
