"""Everything that stands on Tanabata's board, and its HUD. A hex is 48 wide at this size."""

from collections.abc import Iterator

from art.sheets.tanabata import (board, effects, emblems, grounds, hud, ornaments, parade, places, shots, storm_dragon,
                                 towers)
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (board, grounds, places, ornaments, towers, shots, parade, storm_dragon, effects, hud, emblems):
        yield from module.sprites()
