"""Arcanum between its battles: the paintings of the realm, the cutscenes and the Tome."""

from collections.abc import Iterator

from art.sheets.arcanum_lore import places, realm, stories, tome
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (realm, places, stories, tome):
        yield from module.sprites()
