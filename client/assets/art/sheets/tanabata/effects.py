"""Shots, sparks and signs. White ones are tinted when drawn."""

from collections.abc import Iterator

from art.kit.motifs import flame, sparkle
from art.kit.paint import blur, glow, horizontal, radial, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, ellipse, line, path, place, turn
from art.sheets.tanabata.common import WISHES, paper_lantern, wish
from art.sprite import Sprite


def sprites() -> Iterator[Sprite]:
    yield Sprite("fx/spark", (-10, -10, 20, 20), circle(0, 0, 6, glow(WHITE)) + sparkle(10))
    yield Sprite("fx/firefly", (-8, -8, 16, 16), circle(0, 0, 8, glow(WHITE), opacity=0.7) + circle(0, 0, 2, WHITE))
    yield Sprite("fx/comet", (-32, -8, 42, 16), path("M3-4.5L-32 0 3 4.5z", horizontal((WHITE, 0), (WHITE, 0.9)))
                 + ellipse(1, 0, 9, 8, glow(WHITE)) + path("M9 0L2-4-4 0 2 4z", WHITE))
    yield Sprite("fx/bubble", (-24, -24, 48, 48),
                 circle(0, 0, 22, radial((WHITE, 0), (WHITE, 0.05), (WHITE, 0.14), (WHITE, 0.8)))
                 + line("M-15-8q3-8 11-9", WHITE, 1.6))
    yield Sprite("fx/droplet", (-8, -8, 16, 16),
                 circle(0, 0, 6.5, radial((WHITE, 0.1), (WHITE, 0.3), (WHITE, 1))) + circle(-2, -2.4, 1.3, WHITE))
    yield Sprite("fx/smoke", (-16, -14, 32, 28),
                 "".join(circle(x, y, r, WHITE, filter=blur(1.2)) for x, y, r in ((-6, 2, 6), (5, 3, 7), (0, -3, 7.5))))
    yield Sprite("fx/chevron", (-7, -8, 14, 16), line("M-3-5l6 5-6 5", WHITE, 2.6))
    yield Sprite("fx/flame", (-10, -25, 20, 28), place(flame(0.3), scale=0.5))
    rays = "".join(turn(path(f"M0-{reach}l1.5 4L0-{reach - 26}l-1.5-22z", WHITE) + circle(0, -reach, 1.9, WHITE), angle)
                   for angle, reach in ((step * 10, (60, 46, 54, 36)[step % 4]) for step in range(36)))
    yield Sprite("fx/firework", (-64, -64, 128, 128), rays, scale=1.5)
    yield Sprite("fx/cursor", (-3, -3, 20, 24),
                 path("M0 0v17l4.6-4 3 6.4 3-1.4-3-6.2H13z", WHITE, stroke=INK, stroke_width=1.4))
    yield Sprite("sky_lantern", (-9, -13, 18, 25),
                 path("M-5 9L-8-6Q-8-12 0-12T8-6L5 9z", vertical("#d8502c", "#ff9a48", "#fff0b8"))
                 + line("M-2 9L-3-11M2 9L3-11", "#b84828", 0.4, opacity=0.5) + ellipse(0, 9, 5, 1.6, "#fff8dc"))
    for index, colour in enumerate(WISHES):
        yield Sprite(f"wish/{index}", (-5, -1, 10, 32), wish(colour))
    for name, colour in (("red", "#f0502c"), ("white", "#f8d898")):
        yield Sprite(f"paper_lantern/{name}", (-9, -1, 18, 26), paper_lantern(colour), scale=3)
