"""Repaints only what differs from the last frame. Scenes simply draw everything, every frame."""

from __future__ import annotations

from msgspec import Struct
from pygame import Rect, Surface

#: Past this many separate regions, one full repaint is cheaper.
_MOST_REGIONS = 160


class Blit(Struct, frozen=True, gc=False):
    """A sprite at a position. Sprites do not change once drawn, unless their owner calls `Canvas.touch`."""

    sprite: Surface
    #: Left, top, width and height. A tuple, so that blits can be compared as sets.
    rect: tuple[int, int, int, int]
    alpha: int = 255

    def onto(self, surface: Surface) -> None:
        if self.alpha == 255:
            surface.blit(self.sprite, self.rect)
        else:
            self.sprite.set_alpha(self.alpha)
            surface.blit(self.sprite, self.rect)
            self.sprite.set_alpha(255)


class Compositor:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._shown: set[Blit] = set()
        self._reach = surface.width

    def paint(self, blits: list[Blit], touched: list[Rect], reach: int) -> list[Rect]:
        """Bring the surface up to `blits`, bottom first, and return the regions that changed.

        Right of `reach` the old picture stays, which is all that a wipe needs.
        """
        wanted, height = set(blits), self.surface.height
        uncovered = Rect(self._reach, 0, max(reach - self._reach, 0), height)
        changes = [*(Rect(blit.rect) for blit in wanted ^ self._shown), *touched, uncovered]
        regions = self._merged(sorted(changes, key=_area, reverse=True), Rect(0, 0, reach, height))
        self._shown, self._reach = wanted, reach
        if regions:
            places = [Rect(blit.rect) for blit in blits]
            for region in regions:
                self.surface.set_clip(region)
                for index in region.collidelistall(places):
                    blits[index].onto(self.surface)
            self.surface.set_clip(None)
        return regions

    @staticmethod
    def _merged(rects: list[Rect], whole: Rect) -> list[Rect]:
        """Two regions stay apart where painting their overlap twice is cheaper than their union."""
        regions: list[Rect] = []
        for rect in rects:
            region = rect.clip(whole)
            for index in reversed(region.collidelistall(regions)):
                both = region.union(regions[index])
                if _area(both) <= _area(region) + _area(regions[index]):
                    region = both
                    del regions[index]
            if region:
                regions.append(region)
            if len(regions) > _MOST_REGIONS:
                return [whole]
        return regions if sum(map(_area, regions)) < _area(whole) else [whole]


def _area(rect: Rect) -> int:
    return rect.width * rect.height
