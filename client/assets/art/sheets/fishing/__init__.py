"""The lake, the boat, the fish and the tackle."""

from collections.abc import Iterator

from art.sheets.fishing import boat, depths, icons, postcard, shore, sky, species, tackle
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    for module in (sky, shore, depths, boat, species, tackle, icons, postcard):
        yield from module.sprites()
