"""No text is clipped, squeezed, tiny, off the safe area or on top of another."""

from itertools import combinations

import pytest
from pygame import Rect

from game.decks.library import DeckLibrary
from game.drawing import card, theme
from game.scenes.match.track_view import TRACK_AREA, tag_place
from game.text.translator import LANGUAGES
from game.ui.menu import Menu
from tests.support.tour import every_scene, tour


def faults(drawn_texts):
    for each in drawn_texts:
        if each.fit.squeezed or each.fit.size < theme.SMALLEST_TEXT:
            yield f"“{each.text}” does not fit"
        if not theme.SAFE.contains(each.ink):
            yield f"“{each.text}” is outside the safe area"
    for one, other in combinations(drawn_texts, 2):
        if one.ink.colliderect(other.ink):
            yield f"“{one.text}” overlaps “{other.text}”"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_scene_holds_the_longest_names_and_cards(launch, plug, language):
    found, visited = set(), set()
    for game in tour(launch, plug, language):
        game.wait(0.5)
        game.until(lambda game=game: game.top.age >= 0.5)  # The demo changes screens by itself.
        if game.scene == "victory":
            game.wait(1.5)  # Its figures slide in from off the screen.
        visited.add(type(game.top))
        if isinstance(game.top, Menu):
            keys = [item.key for item in game.top.items()]
            assert len(set(keys)) == len(keys), game.scene
        found |= {f"{game.scene}: {fault}" for fault in faults(game.drawn_texts())}
    assert not found, "\n".join(sorted(found))
    assert visited == every_scene()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_of_ours_reads_from_the_sofa(launch, tmp_path, language):
    canvas = launch().app.canvas.blank()
    for entry in DeckLibrary(tmp_path).load(language).entries:
        canvas.clear()
        canvas.drawn_texts = []
        card.draw_card(canvas, entry, (600, 62))
        assert list(faults(canvas.drawn_texts)) == []
        assert min(each.fit.size for each in canvas.drawn_texts[1:]) >= 56, entry


@pytest.mark.parametrize("side", [12, 30, 60, 96, 300])
@pytest.mark.parametrize("corner", ["topleft", "center", "bottomright"])
def test_the_start_and_finish_tags_touch_their_cells_and_never_hide_them(side, corner):
    cell = Rect(0, 0, side, side).move_to(**{corner: getattr(TRACK_AREA, corner)})
    tag = tag_place(Rect(0, 0, 130, 46), cell)
    assert tag.colliderect(cell)
    assert not tag.collidepoint(cell.center)
