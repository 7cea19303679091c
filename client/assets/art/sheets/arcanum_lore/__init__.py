"""Arcanum between its battles: the map of the realm, the cutscenes, the Tome, and the symbols on its buttons."""

from collections.abc import Iterator

from art.sheets.arcanum_lore import realm, stories, symbols, tome
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (realm, stories, symbols, tome):
        yield from module.sprites()
