"""Everything that stands on Tanabata's board, and its HUD. A hex is 48 wide at this size."""

from collections.abc import Iterator

from art.sheets.tanabata import board, effects, hud, parade, towers
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (board, towers, parade, effects, hud):
        yield from module.sprites()
