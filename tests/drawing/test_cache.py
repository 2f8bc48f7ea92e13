from pygame import Rect, Surface

from game.drawing.cache import SpriteCache
from game.drawing.canvas import replayed


def test_past_its_budget_the_cache_only_finds_old_sprites_that_something_still_holds():
    cache = SpriteCache(budget=100_000)
    held = cache.add("held", Surface((100, 100), depth=32))
    for key in ("dropped", "recent", "latest"):
        cache.add(key, Surface((100, 100), depth=32))
    assert cache.find("dropped") is None
    assert cache.find("recent") is not None
    assert cache.find("held") is held


def test_a_replayed_drawing_is_laid_out_again_only_when_it_changes_or_has_been_away(launch):
    canvas, dot, laid_out = launch().app.canvas.blank(), Surface((2, 2)), []

    @replayed
    def draw(canvas, place):
        laid_out.append(place.x)
        canvas.put(dot, topleft=place.topleft)

    def frame(x, shift=0):
        canvas.clear()
        with canvas.shifted(shift, 0):
            draw(canvas, Rect(x, 0, 2, 2))
        return [blit.rect[0] for blit in canvas.blits]

    assert [frame(1), frame(1), frame(1), frame(2), frame(2, shift=5)] == [[1], [1], [1], [2], [7]]
    assert laid_out == [1, 2, 2]
    canvas.clear()
    assert (frame(2, shift=5), laid_out) == ([7], [1, 2, 2, 2])
