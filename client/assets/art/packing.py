"""Lays sprites out on pages, in shelves from the tallest down."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from art.sprite import ArtError, Sprite

PAGE_LIMIT = 4096
# Empty pixels around each sprite, so that neither smoothing nor the first mipmaps pick up a neighbour.
PADDING = 4


@dataclass(frozen=True)
class Placement:
    sprite: Sprite
    x: int
    y: int


@dataclass
class Page:
    width: int = 0
    height: int = 0
    placements: list[Placement] = field(default_factory=list)

    def place(self, sprite: Sprite, x: int, y: int, margin: int) -> None:
        self.placements.append(Placement(sprite, x, y))
        self.width = max(self.width, x + sprite.pixels[0] + margin)
        self.height = max(self.height, y + sprite.pixels[1] + margin)


def pack(sprites: Sequence[Sprite]) -> list[Page]:
    """Shared pages come first, group by group, then one page for each sprite that asks for its own."""
    for sprite in sprites:
        limit = PAGE_LIMIT if sprite.own_page else PAGE_LIMIT - 2 * PADDING
        if not 0 < min(sprite.pixels) <= max(sprite.pixels) <= limit:
            raise ArtError(f"{sprite.name} is {sprite.pixels[0]}x{sprite.pixels[1]} pixels; a side must be 1-{limit}")
    shared = [sprite for sprite in sprites if not sprite.own_page]
    pages = [page for group in sorted({sprite.page_group for sprite in shared})
             for page in _shelve([sprite for sprite in shared if sprite.page_group == group])]
    for sprite in sprites:
        if sprite.own_page:
            pages.append(Page())
            pages[-1].place(sprite, 0, 0, margin=0)
    return pages


def _shelve(sprites: Sequence[Sprite]) -> list[Page]:
    area = sum((sprite.pixels[0] + PADDING) * (sprite.pixels[1] + PADDING) for sprite in sprites)
    widest = max(sprite.pixels[0] for sprite in sprites) + 2 * PADDING
    width = min(PAGE_LIMIT, max(widest, math.ceil(1.1 * math.sqrt(area))))
    pages = [Page()]
    x = y = PADDING
    for sprite in sorted(sprites, key=lambda each: (-each.pixels[1], each.name)):
        if x + sprite.pixels[0] + PADDING > width:
            x, y = PADDING, pages[-1].height
        if y + sprite.pixels[1] + PADDING > PAGE_LIMIT:
            pages.append(Page())
            x = y = PADDING
        pages[-1].place(sprite, x, y, PADDING)
        x += sprite.pixels[0] + PADDING
    return pages
