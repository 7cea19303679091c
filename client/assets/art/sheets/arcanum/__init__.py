"""Everything on Arcanum's battlefield, and the icons of its content. A tile is 104 x 52 at this size."""

from collections.abc import Iterator

from art.sheets.arcanum import effects, figures, icons, landmarks, portraits, props, runes, symbols, terrain, towers
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (towers, landmarks, figures, runes, props, symbols, terrain, effects, icons, portraits):
        yield from module.sprites()
