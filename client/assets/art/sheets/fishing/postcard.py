"""The lake's picture in the hub."""

from collections.abc import Iterator
from random import Random

from art.kit.paint import blur, glow, vertical
from art.kit.svg import circle, ellipse, group, line, place, rect, stretch
from art.sheets.fishing.anatomy import fish_from
from art.sheets.fishing.boat import crewed_boat, lantern
from art.sheets.fishing.depths import WATER, frond
from art.sheets.fishing.shore import HOURS, shore
from art.sheets.fishing.species import FISH
from art.sheets.fishing.tackle import bobber
from art.sheets.hub.light import dusk
from art.sprite import Sprite


def _postcard() -> str:
    rng = Random("postcard")
    land = place(shore(HOURS["dawn"]), -128, 0, 0.36)
    body = rect(0, 0, 300, 72, vertical("#5c74b8", "#c8a0c0", "#ffd8a8")) + circle(232, 50, 70, glow("#fff0c0"))
    body += circle(232, 50, 10, "#fffbe8") + place(land, 0, 70) + rect(0, 70, 300, 24, vertical("#ffd8b0", "#78a8c0"))
    body += group(place(stretch(land, 1, -0.4), 0, 70), opacity=0.5) + rect(0, 92, 300, 80, vertical(*WATER[:5]))
    body += ellipse(200, 110, 130, 55, glow("#a0f0d8"), opacity=0.4) + line("M0 92H300", "#f0fff4", 1)
    body += dusk("".join(place(frond(rng, rng.uniform(50, 120), rng.uniform(-20, 20)), x, 176, 0.55)
                         for x in (6, 18, 30, 46, 70, 262, 280, 293)), "#b0d8e0", WATER[3], 0.25)
    body += (place(crewed_boat() + place(lantern(), -63, -118), 76, 92, 0.5)
             + circle(44, 43, 18, glow("#ffd080"), opacity=0.7))
    body += rect(0, 92.5, 300, 14, vertical((WATER[0], 0.7), (WATER[0], 0)))
    body += line("M94 67Q128 10 176 24", "#3a2418", 2) + line("M176 24Q206 60 214 88L213 109", "#fff8e8", 0.6)
    body += place(bobber(), 214, 92, 0.55) + ellipse(150, 158, 60, 5, "#081830", opacity=0.4, filter=blur(3))
    return body + place(fish_from(FISH["pike"]()), 148, 117, 0.35, -7)


def sprites() -> Iterator[Sprite]:
    yield Sprite("postcard", (0, 0, 300, 170), _postcard(), own_page=True)
