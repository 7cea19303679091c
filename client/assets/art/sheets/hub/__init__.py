"""The valley behind the hub, at dusk.

The wide layers have their origin at the top middle of a screen 720 high. Everything else stands on its origin.
"""

from collections.abc import Iterator

from art.sheets.hub import distance, emblems, foreground, shores
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for layer in (distance, shores, foreground, emblems):
        yield from layer.sprites()
