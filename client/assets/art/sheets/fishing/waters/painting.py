"""The pictures that every water has, and the sprites that they become."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from art.kit.paint import glow, vertical
from art.kit.palette import Ramp
from art.kit.svg import Point, circle, group, line, place, rect, stretch
from art.sheets.fishing.curves import WIDTH
from art.sheets.fishing.depths import DEPTH
from art.sheets.fishing.sky import cloud
from art.sheets.hub.light import dusk
from art.sprite import Box, Sprite


@dataclass(frozen=True)
class Painting:
    """The shore and the depths have the lake's origins. Both are painted by daylight."""

    water: str
    shore: str
    lamps: Sequence[Point]  # on the shore, lit at night
    depths: str
    reeds: str
    lilies: str
    weeds: Sequence[str]
    sky: Ramp  # of the postcard, from the top
    postcard_x: float  # the place along the shore that the postcard centres on
    postcard_sky: str = ""  # in place of its clouds


def _night(painting: Painting) -> str:
    lamps = "".join(circle(x, y, 13, glow("#ffa040"), fill_opacity=0.6) + rect(x - 1.5, y - 2, 3, 4, "#ffe9a8", rx=0.8)
                    for x, y in painting.lamps)
    return dusk(painting.shore, "#6080c0", "#142450", 0.2) + lamps


def _postcard(painting: Painting) -> str:
    land = place(painting.shore, 105 - painting.postcard_x * 0.38, 0, 0.38)
    clouds = group(place(cloud(1, False), 30, 26, 0.4), place(cloud(0, False), 184, 18, 0.34), opacity=0.8)
    return (place(painting.depths, 105 - painting.postcard_x * 0.27, 44, 0.27)
            + rect(0, 0, 210, 72, vertical(*painting.sky)) + (painting.postcard_sky or clouds) + place(land, 0, 72)
            + rect(0, 72, 210, 11, vertical(*painting.sky[::-1]))
            + group(place(stretch(land, 1, -0.16), 0, 72), opacity=0.55)
            + line("M0 83H210", "#f0fff8", 0.8, stroke_opacity=0.8) + place(painting.lilies, 166, 80, 0.36)
            + place(painting.weeds[0], 12, 140, 0.26) + place(painting.weeds[1], 198, 140, 0.24))


def painting_sprites(painting: Painting) -> Iterator[Sprite]:
    folder = f"water/{painting.water}"
    yield Sprite(f"{folder}/shore", (0, -200, WIDTH, 201), painting.shore, scale=1.5, own_page=True)
    yield Sprite(f"{folder}/shore/night", (0, -200, WIDTH, 201), _night(painting), scale=1.25, own_page=True)
    yield Sprite(f"{folder}/depths", (0, 0, WIDTH, DEPTH), painting.depths, scale=1.5, own_page=True)
    yield Sprite(f"{folder}/reeds", (-80, -156, 160, 158), painting.reeds, page_group=folder)
    yield Sprite(f"{folder}/lilies", (-76, -24, 152, 40), painting.lilies, page_group=folder)
    for number, weed in enumerate(painting.weeds):
        yield Sprite(f"{folder}/weed/{number}", (-56, -218, 112, 220), weed, scale=1.5, page_group=folder)
    yield Sprite(f"{folder}/postcard", (0, 0, 210, 136), _postcard(painting), page_group="postcards")


def hazard_sprites(water: str, *hazards: tuple[Box, str]) -> Iterator[Sprite]:
    for number, (box, body) in enumerate(hazards):
        yield Sprite(f"hazard/{water}/{number}", box, body, scale=1.5, page_group=f"water/{water}")
