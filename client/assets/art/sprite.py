"""What a sheet hands to the pipeline."""

import math
from dataclasses import dataclass

from art.kit.defs import definitions_for

Box = tuple[float, float, float, float]


class ArtError(Exception):
    """A sheet cannot be baked; the message names the cause."""


@dataclass(frozen=True)
class Sprite:
    """A drawing whose (0, 0) is its origin.

    `box` is the (left, top, width, height) to keep, in logical pixels, and `scale` is page pixels per logical pixel.
    A sprite with `own_page` fills a page exactly, so that it can be repeated as a texture.
    Sprites with the same `page_group` share pages with no others, so that the client reads them only when it needs one.
    """

    name: str
    box: Box
    body: str
    scale: float = 2
    own_page: bool = False
    page_group: str = ""

    @property
    def pixels(self) -> tuple[int, int]:
        return math.ceil(self.box[2] * self.scale), math.ceil(self.box[3] * self.scale)

    @property
    def origin(self) -> tuple[float, float]:
        return round(-self.box[0] * self.scale, 2), round(-self.box[1] * self.scale, 2)

    def document(self) -> str:
        width, height = self.pixels
        view = f"{self.box[0]} {self.box[1]} {width / self.scale} {height / self.scale}"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{view}" '
            f'stroke-linejoin="round" stroke-linecap="round"><defs>{definitions_for(self.body)}</defs>{self.body}</svg>'
        )
