"""The lake, the boat, the fish and the tackle."""

from collections.abc import Iterator

from art.sheets.fishing import (baits, boat, characters, depths, finds, icons, postcard, reels, rods, shore, sky,
                                species, tackle, trophy, waters)
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (sky, shore, depths, boat, species, tackle, icons, postcard, waters,
                   rods, reels, baits, finds, characters, trophy):
        yield from module.sprites()
