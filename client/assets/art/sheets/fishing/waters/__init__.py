"""The waters beyond the lake, and every water's hazard."""

from collections.abc import Iterator

from art.sheets.fishing.waters import bayou, fjord, lake, reef, river
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (lake, river, bayou, fjord, reef):
        yield from module.sprites()
