"""A card holds from none to twelve forbidden words, and uses the room that it has."""

import pytest
from pygame import Rect

from game.drawing import card
from game.rules.entry import Entry

WORDS = ["neige", "ski", "sommet", "altitude", "rocher", "vallée", "grimper", "chalet"]
WORDS += ["glacier", "marmotte", "pente", "refuge"]


def laid_out(canvas, count, size):
    canvas.clear()
    canvas.drawn_texts = []
    card.draw_card(canvas, Entry("Montagne", tuple(WORDS[:count])), (100, 60), size)
    return canvas.drawn_texts


@pytest.mark.parametrize("size", [card.SIZE, (1080, 770), (1728, 840)])
def test_every_number_of_forbidden_words_fits_and_fewer_are_larger(launch, size):
    canvas, sizes = launch().app.canvas.blank(), {}
    for count in range(13):
        texts = laid_out(canvas, count, size)
        assert [each.text for each in texts] == ["MONTAGNE", *WORDS[:count]]
        for each in texts:
            assert Rect((100, 60), size).contains(each.ink) and not each.fit.squeezed and each.fit.size >= 36
            assert len(each.ink.collidelistall([other.ink for other in texts])) == 1, (count, each.text)
        sizes[count] = [each.fit.size for each in texts]
    assert sizes[0][0] >= sizes[12][0]
    assert min(sizes[2][1:]) > min(sizes[8][1:]) >= min(sizes[12][1:])
