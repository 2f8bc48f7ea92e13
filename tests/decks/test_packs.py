"""The checks across our packs. `deck check` looks at each by itself."""

from collections import Counter
from dataclasses import replace

import pytest

from assets.source.cards.shelf import COLOURS, THEMES, loose_key
from game.decks.loader import read_deck
from game.decks.packs import ADULTS, KIDS, LEARNERS, OUR_FOLDER, PACKS, packs_in, read_pack
from game.resources.paths import ASSETS
from game.rules.entry import DIFFICULTIES

SIMPLE = (KIDS, LEARNERS)
every_pack = pytest.mark.parametrize("pack", PACKS.values(), ids=list(PACKS))
both_languages = pytest.mark.parametrize("language", ["fr", "en"])


def test_every_file_is_listed():
    assert {path.stem for path in OUR_FOLDER.glob("*.csv")} == set(PACKS)


def test_the_sizes():
    assert (PACKS["fr"].cards, PACKS["en"].cards) == (2016, 1008)
    assert sum(pack.cards for pack in packs_in("fr")) > 4300
    assert sum(pack.cards for pack in packs_in("en")) > 2000


@every_pack
def test_a_pack_is_as_listed(pack):
    assert len(read_pack(pack).entries) == pack.cards
    assert pack.name.startswith(pack.language) and pack.title and 0 < len(pack.line) <= 70
    assert (ASSETS / "art" / "packs" / f"{pack.kind}.svg").is_file()


@every_pack
def test_four_equal_colours_and_a_level_and_a_theme_on_each_card(pack):
    entries = read_pack(pack).entries
    assert Counter(entry.colour for entry in entries) == dict.fromkeys(COLOURS, pack.cards / 4)
    assert {entry.level for entry in entries} == set(DIFFICULTIES)
    assert {entry.theme for entry in entries} <= set(THEMES)
    assert {len(entry.forbidden) for entry in entries} == {3 if pack.kind in SIMPLE else 5}
    assert {entry.adults_only for entry in entries} == {pack.kind == ADULTS}


@every_pack
def test_the_quick_reading_is_what_the_readers_make_of_the_file(pack):
    quick, read = read_pack(pack), read_deck(OUR_FOLDER / f"{pack.name}.csv")
    assert tuple(replace(entry, adults_only=False) for entry in quick.entries) == read.entries
    assert (quick.locations, read.warnings) == (read.locations, ())


def words(packs):
    return Counter(loose_key(entry.word) for pack in packs for entry in read_pack(pack).entries)


@both_languages
def test_no_word_is_in_two_packs_but_for_kids_and_learners(language):
    counts = words(pack for pack in packs_in(language) if pack.kind not in SIMPLE)
    assert [word for word, count in counts.items() if count > 1] == []


@both_languages
def test_the_attract_mode_gives_no_card_away(language):
    shown = {loose_key(entry.word) for entry in read_deck(ASSETS / "demo" / f"{language}.csv").entries}
    assert shown & set(words(packs_in(language))) == set()


@pytest.mark.parametrize("theme", THEMES)
def test_each_theme_has_a_picture(theme):
    assert (ASSETS / "art" / "themes" / f"{theme}.svg").is_file()
