"""What hangs in the sky. The sky itself is a gradient that the client mixes by the hour."""

from collections.abc import Iterator
from math import exp
from random import Random

from art.kit.motifs import sparkle
from art.kit.paint import blur, glow, radial, rough
from art.kit.palette import WHITE
from art.kit.svg import circle, clipped, ellipse, group, oval, path, place
from art.sheets.fishing.curves import WIDTH
from art.sprite import Sprite


def _stars() -> str:
    rng = Random("stars")

    def milky_way(x: float) -> float:
        return -40 - 0.2 * (x - 150)

    body = ""
    for _ in range(70):
        x = rng.uniform(100, 1250)
        body += ellipse(x, milky_way(x) + rng.gauss(0, 15), rng.uniform(40, 110), rng.uniform(16, 38),
                        glow(rng.choice(("#7c8cf0", "#b07ce0", "#6ec8e8", "#e8d8ff"))), opacity=0.13)
    body = group(body, filter=rough(46, ".025 .04"))
    for star in range(1700):
        x = rng.uniform(0, WIDTH)
        y = milky_way(x) + rng.gauss(0, 24) if star % 2 else rng.uniform(-260, 0)
        body += circle(x, y, 0.35 + 0.8 * rng.random() ** 4, rng.choice((WHITE, "#cfe0ff", "#ffe8c8")),
                       opacity=rng.uniform(0.3, 1) * min(1.0, max(0.0, -y / 110)))
    return body + "".join(place(sparkle(rng.uniform(2.5, 5), "#e8f0ff"), rng.uniform(0, WIDTH), rng.uniform(-250, -110))
                          for _ in range(16))


def _moon() -> str:
    seas = "".join(ellipse(x, y, size, size * 0.8, "#a8b4d8", opacity=0.5)
                   for x, y, size in ((-8, -9, 7), (5, -12, 4), (9, 1, 6), (-11, 5, 4), (-1, 12, 3), (1, -3, 3)))
    face = circle(0, 0, 24, radial("#ffffff", "#f6f6ea", "#d4dcf0")) + group(seas, filter=rough(6, ".16"))
    return clipped(face, oval(0, 0, 24))


def cloud(number: int, only_tops: bool) -> str:
    """Its whole shape or its sunlit tops, in white, so that each can take the colour of the hour."""
    rng = Random(f"cumulus {number}")
    tallest = 26 + 9 * number
    puffs = []
    for _ in range(150):
        x = rng.uniform(-135, 135)
        swell = exp(-((x + 25) / 62) ** 2) + 0.5 * exp(-((x - 70) / 34) ** 2)
        puffs.append((-rng.random() * tallest * swell, x, 3 + rng.uniform(4, 13) * swell))
    shape = ellipse(0, 3, 165, 4, WHITE) + "".join(ellipse(x, y - size * 0.3, size * 1.5, size, WHITE)
                                                   for y, x, size in puffs)
    tops = "".join(ellipse(x - size * 0.15, y - size * 0.5, size * 1.3, size * 0.8, WHITE,
                           opacity=min(0.9, max(0.05, -y / tallest * 1.1 - x / 500))) for y, x, size in puffs)
    return group(group(tops if only_tops else shape, filter=rough(9, ".05 .08", number)), filter=blur(1))


def sprites() -> Iterator[Sprite]:
    yield Sprite("stars", (0, -260, WIDTH, 260), _stars(), scale=1.5, own_page=True)
    yield Sprite("moon", (-26, -26, 52, 52), _moon())
    for number in range(3):
        yield Sprite(f"cloud/{number}", (-175, -80, 350, 104), cloud(number, False), scale=1.25)
        yield Sprite(f"cloud/{number}/tops", (-175, -80, 350, 104), cloud(number, True), scale=1.25)
    wisps = ellipse(0, 0, 300, 22, glow(WHITE))
    yield Sprite("mist", (-320, -36, 640, 72), group(wisps, filter=rough(44, ".008 .07")), scale=0.5)
    yield Sprite("wing", (-2, -7, 14, 10), path("M-1 1Q3-6 11-2Q4-2 0 2z", WHITE))
