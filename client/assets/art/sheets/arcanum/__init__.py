"""Everything on Arcanum's battlefield, and the icons of its content. A tile is 104 x 52 at this size."""

from collections.abc import Iterator

from art.sheets.arcanum import (effects, figures, fixtures, icons, landmarks, magic_icons, portraits, props, runes,
                                specialisations, symbols, terrain, towers)
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (towers, specialisations, landmarks, fixtures, figures, runes, props, symbols, terrain, effects,
                   icons, magic_icons, portraits):
        yield from module.sprites()
