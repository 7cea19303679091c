"""The terrace of slate, its ore and its gates."""

import random
from collections.abc import Iterator

from art.kit.motifs import crystal
from art.kit.nature import rock
from art.kit.paint import GILT, blur, glow, inked, noise, part, vertical
from art.kit.palette import INK, WHITE, shade
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place, polygon, through, turn
from art.sheets.tanabata.common import (LACQUER, LEAF_GOLD, MOSS, PAPER, SLATE, VERMILION, WISHES, hexagon,
                                        paper_lantern, ramp_of, wish)
from art.sheets.tanabata.towers import ORE, plinth
from art.sprite import Sprite

TILES = 8
CLIFFS = 3
LITTERS = 4
_HEX_BOX = (-26, -24, 52, 48)


def tile(variant: int) -> str:
    rng = random.Random(f"slate {variant}")
    rim, face = hexagon(0.975), hexagon(0.86, -0.6)
    tone = 0.55 + rng.uniform(-0.035, 0.035)
    body = polygon(hexagon(1.03), SLATE[1])
    for side, light in enumerate((0.13, -0.08, -0.17, -0.1, 0.14, 0.24)):
        after = (side + 1) % 6
        body += polygon([rim[side], rim[after], face[after], face[side]], shade(SLATE, tone + light))
    body += polygon(face, vertical(shade(SLATE, tone + 0.04), shade(SLATE, tone - 0.03)))
    body += polygon(face, INK, filter=noise(".06 .22", SLATE[3], 0.9, -0.36, seed=variant))
    if variant % 4 == 1:
        crack = [(-14 + 6 * step, rng.uniform(-3, 3) + step - 3) for step in range(4)]
        body += line(through(crack), SLATE[0], 0.6, opacity=0.6)
    if variant == TILES - 1:
        body += "".join(ellipse(-15 + rng.gauss(0, 2.5), 10 + rng.gauss(0, 1.5), 1.8, 1.1, MOSS, opacity=0.4)
                        for _ in range(9))
    return body


def inlay() -> str:
    """The hemp-leaf pattern, in worn gold."""
    corners = hexagon(0.8, -0.6)
    spokes = "".join(through([(0, -0.6), corner]) for corner in corners)
    for one, other in zip(corners, corners[1:] + corners[:1]):
        knot = ((one[0] + other[0]) / 3, (one[1] + other[1] - 0.6) / 3)
        spokes += through([one, knot, other]) + through([(0, -0.6), knot])
    return line(spokes, LEAF_GOLD, 0.7) + line(through(corners) + "z", LEAF_GOLD, 1.1)


def moss(variant: int) -> str:
    """Creeps along the seams of a tile. It lies flat, so that it is not taken for a wall."""
    rng = random.Random(f"moss {variant}")
    corners = hexagon(0.93)
    body = ""
    for side in range(variant, variant + 3):
        (x, y), (next_x, next_y) = corners[side % 6], corners[(side + 1) % 6]
        for _ in range(34):
            along, inward = rng.random(), 1 - abs(rng.gauss(0, 0.2))
            body += ellipse((x + (next_x - x) * along) * inward, (y + (next_y - y) * along) * inward,
                            rng.uniform(1.2, 3), rng.uniform(0.8, 1.7), rng.choice(("#23504c", "#2f6a58", "#4a8a68")),
                            opacity=0.75)
    return body


def petals(variant: int) -> str:
    rng = random.Random(f"petals {variant}")
    leaf = path("M-7 0Q0-3 7 0Q0 2.4-7 0", "#5c9a78")
    return "".join(
        place(leaf if rng.random() < 0.25 else path("M-2.6 0Q0-3 2.6-1L1.6 0l1 1Q0 3-2.6 0", "#f0a8cc"),
              rng.uniform(-17, 17), rng.uniform(-14, 14), rng.uniform(0.7, 1.1), rng.uniform(0, 360))
        for _ in range(3 + variant))


def cliff(variant: int) -> str:
    """The rock under a hex of the rim, which tapers into the night."""
    rng = random.Random(f"cliff {variant}")
    corners = hexagon(1.02)
    body = path(through([corners[4], corners[3], corners[2], (22, 36), (0, 46), (-22, 36)]) + "z", "#191a3c")
    for column in range(6):
        left = -24.5 + column * 8.2
        top, depth = 21 - abs(left + 4) * 0.45 - 3, rng.uniform(22, 52)
        light = (0.5 if column < 3 else 0.3) + rng.uniform(-0.08, 0.08)
        face = [(left, top), (left + 8.2, top), (left + 7.6, top + depth * 0.7), (left + 4, top + depth),
                (left + 0.6, top + depth * 0.75)]
        body += polygon(face, vertical(shade(SLATE, light), shade(SLATE, light - 0.2), "#15143a"), stroke=SLATE[0],
                        stroke_width=0.6)
    for _ in range(7):
        x = rng.uniform(-22, 22)
        body += line(f"M{x:.1f} {21 - abs(x) * 0.45:.1f}v{rng.uniform(2, 11):.1f}", rng.choice(("#2c6048", "#3f7a4c")),
                     1.8)
    return body


def crag(variant: int) -> str:
    """Dark and rough, so that it is not taken for a wall, which can be removed."""
    rng = random.Random(f"crag {variant}")
    stone = ramp_of("#5a6088")
    boulders = ((0, 4, 1.3), (10 - 10 * variant, 12, 0.6))
    return inked("".join(place(rock(rng, stone, "#3f7a5c"), *where) for where in boulders))


def ore(variant: int) -> str:
    rng = random.Random(f"ore {variant}")
    body = ""
    for x, y, size in ((-3, -3, 1.0), (9, 1, 0.75), (-11, 4, 0.66), (1, 9, 0.55)):
        body += place(crystal(4.6, 17, ORE), x + rng.uniform(-2, 2), y + rng.uniform(-1, 1), size,
                      rng.uniform(-16, 16) + x * 1.5)
    return inked(body, 0.5)


def vein() -> str:
    cracks = "M-20 2l9-3 6 4 9-6 8 3 8-4M-5 3l-2 9 5 5M4-3l-3-8 3-6M12 0l3 9"
    return (polygon(hexagon(0.88, -0.5), "#17707c", opacity=0.62)
            + line(cracks, ORE[2], 2.6, filter=blur(1.6), opacity=0.7) + line(cracks, ORE[3], 0.7))


def torii(colour: str = VERMILION) -> str:
    posts = mirrored(part("M11-38h4.6l1.6 38h-5.6z", colour, 1.5) + path("M11-5h6.8v7H11z", LACQUER))
    return (posts + part("M-21-31h42v4h-42z", colour, 1.2)
            + part("M-23-41Q0-37 23-41l-1.4 5Q0-33-21.6-36z", colour, 1.2)
            + path("M-27-47Q0-40 27-47l-2.6 6Q0-36.4-24.4-41z", LACQUER)
            + line("M-26-46.4Q0-39.6 26-46.4", LEAF_GOLD, 0.9))


def checkpoint() -> str:
    """The client writes its number on the paper disc."""
    return (polygon(hexagon(0.86, -0.6), "#b8704a", opacity=0.55) + inked(torii())
            + circle(0, -40, 12, PAPER, stroke=LACQUER, stroke_width=2.2) + line(oval(0, -40, 10.4), VERMILION, 1))


def entry() -> str:
    swirl = "".join(turn(line("M0 0q7-2 8 5t-8 11", "#f0d8ff", 1.3, opacity=0.8), 72 * arm) for arm in range(5))
    mouth = ellipse(0, -25, 21, 27, "#2a0f58") + ellipse(0, -25, 24, 30, glow("#c070ff")) + place(swirl, 0, -24, 1.15)
    rope = (line("M-20-42Q0-33 20-42", "#d8c088", 3)
            + "".join(place(path("M-1.5 0h3l-1 3h3l-1 4h2l-1 4h-4l1-4h-2l1-4h-2z", PAPER), x, y)
                      for x, y in ((-11, -39), (0, -37), (11, -39))))
    return plinth(0.98, 3, ramp_of("#5a3c90"), 0.45, 3) + mouth + inked(place(torii("#6a48a8"), 0, 2, 1.5) + rope)


def wish_shrine() -> str:
    """The exit: what the player defends."""
    hall = (part("M-20-32h40V0h-40z", VERMILION) + path("M-12-27h24V0h-24z", vertical("#ffb050", "#fff4c0"))
            + line("M-6-27V0M0-27V0M6-27V0M-12-18h24M-12-9h24", "#7a2c20", 0.9))
    roofs = (part("M-13-58h26v12h-26z", VERMILION) + path("M-6-56h12v8h-12z", "#ffe090")
             + part("M-15-48h30Q22-38 37-39 32-29 0-29T-37-39Q-22-38-15-48z", "#2f6a72", 3)
             + part("M0-74Q10-62 26-63 22-55 0-55T-26-63Q-10-62 0-74z", "#2f6a72", 3)
             + line("M-36-38Q-31-30 0-30T36-38M-25-62Q-21-56 0-56T25-62M0-73v-9", LEAF_GOLD, 1.3)
             + circle(0, -82, 2.6, GILT))
    hangings = "".join(place(wish(colour), x, -31, 0.55) for colour, x in zip(WISHES, (-17, -8, 8, 17)))
    return (inked(plinth(1.04, 5, ramp_of("#9a8a9c"), 0.55, 4) + hall + hangings + roofs)
            + mirrored(place(paper_lantern("#f0502c"), 29, -33, 0.8)))


def sprites() -> Iterator[Sprite]:
    for variant in range(TILES):
        yield Sprite(f"tile/{variant}", _HEX_BOX, tile(variant))
    for variant in range(CLIFFS):
        yield Sprite(f"cliff/{variant}", (-26, 4, 52, 70), cliff(variant))
        yield Sprite(f"rock/{variant}", (-30, -30, 60, 52), crag(variant))
        yield Sprite(f"ore/{variant}", (-22, -23, 44, 38), ore(variant))
    for variant in range(LITTERS):
        yield Sprite(f"moss/{variant}", _HEX_BOX, moss(variant))
        yield Sprite(f"petals/{variant}", _HEX_BOX, petals(variant))
    yield Sprite("inlay", _HEX_BOX, inlay())
    yield Sprite("vein", _HEX_BOX, vein())
    yield Sprite("hex/face", _HEX_BOX, polygon(hexagon(0.97), WHITE))
    yield Sprite("hex/rim", (-28, -26, 56, 52), line(through(hexagon(0.94)) + "z", WHITE, 2.8))
    yield Sprite("checkpoint", (-30, -55, 60, 76), checkpoint())
    yield Sprite("entry", (-44, -72, 88, 99), entry())
    yield Sprite("exit", (-42, -88, 84, 118), wish_shrine())
    post = inked(line("M0 0v-34q0-5 9-5", "#7a5032", 2.4)) + place(paper_lantern("#f0502c"), 9, -39, 0.85)
    yield Sprite("lamp_post", (-5, -44, 23, 48), post)
