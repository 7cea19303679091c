"""The skin of the widgets, and the icons that every mode shares.

Frames and plates are drawn about a square from (0, 0) and stretched by the client, which keeps 12 pixels of each
corner. White parts are tinted when drawn.
"""

import math
import random
from collections.abc import Iterator

from art.kit.defs import define
from art.kit.motifs import crystal, letter, sparkle
from art.kit.paint import GILT, NAVY, blur, noise, part, radial, rough, vertical
from art.kit.palette import GOLD, INK, PARCHMENT, VIOLET, WHITE
from art.kit.svg import circle, ellipse, group, line, oval, path, place, polygon, rect, turn
from art.sprite import Sprite

SIDE = 26
UMBER = "#1c120c"
BRONZE = "#8d6428"
BRIGHT_GOLD = vertical("#f6dc94", "#d2aa52", "#b0863a", "#c9a14a")


def chamfered(cut: float, inset: float = 0) -> str:
    run = SIDE - 2 * (cut + inset)
    return (f"M{inset + cut} {inset}h{run}l{cut} {cut}v{run}l{-cut} {cut}h{-run}l{-cut} {-cut}v{-run}z")


def sliced(name: str, overhang: float, body: str) -> Sprite:
    return Sprite(name, (-overhang, -overhang, SIDE + 2 * overhang, SIDE + 2 * overhang), body)


def outside(outline: str, body: str) -> str:
    """Keeps a shadow or a halo off the face of what casts it."""
    hole = define("clipPath", "", f'<path clip-rule="evenodd" d="M-40-40h140v140h-140z{outline}"/>')
    return group(body, clip_path=hole)


def frames() -> Iterator[Sprite]:
    edge = chamfered(5)
    shadow = outside(edge, place(path(edge, "#000000", opacity=0.7, filter=blur(3.6)), y=3))
    yield sliced("frame", 14, shadow + line(edge, UMBER, 6) + line(edge, BRIGHT_GOLD, 3.4)
                 + line(chamfered(5.4, -0.9), "#fff4cc", 0.6, opacity=0.6)
                 + line(chamfered(0, 5.5), BRONZE, 0.7, opacity=0.8))
    edge = chamfered(4)
    yield sliced("plate", 2, path(edge, vertical(WHITE, "#e4e4ea", "#dadae2", "#c4c4d2", "#9896ae")))
    yield sliced("plate_rim", 6, outside(edge, place(path(edge, "#000000", opacity=0.5, filter=blur(1.5)), y=1.5))
                 + line(chamfered(3.2, 2), WHITE, 1, opacity=0.16) + line(edge, UMBER, 3.6)
                 + line(edge, BRIGHT_GOLD, 1.8))
    yield sliced("halo", 14, outside(edge, line(edge, WHITE, 9, filter=blur(3.6))))
    yield sliced("badge", 2, path(chamfered(3), "#141a30") + line(chamfered(3), UMBER, 2.6)
                 + line(chamfered(3), GOLD, 1.2))
    edge = chamfered(6)
    yield sliced("focus", 8, line(edge, "#6ecbd5", 4, filter=blur(2)) + line(edge, INK, 4) + line(edge, "#c8faff", 2))


def sheets_of_paper() -> Iterator[Sprite]:
    box = (0, 0, 320, 320)
    yield Sprite("parchment", box, rect(*box, PARCHMENT)
                 + rect(*box, INK, filter=noise(".016", "#a87c3c", 0.7, -0.27, octaves=4, seed=3))
                 + rect(*box, INK, filter=noise(".5", "#8a6432", 0.22, -0.08, seed=5))
                 + line("M0 0h320v320h-320z", "#9a6a2c", 34, opacity=0.5, filter=blur(15)), scale=1.5)
    box = (0, 0, 160, 160)
    yield Sprite("navy", box, rect(*box, NAVY) + rect(*box, INK, filter=noise(".03", "#3a4478", 0.4, -0.15)), scale=1)


def gilded(data: str) -> str:
    return path(data, GILT, stroke="#2a1a10", stroke_width=0.7)


def ornaments() -> Iterator[Sprite]:
    tendrils = "M1 24C1 8 8 1 24 1M5 17C3 6 15 2 16 9C16 13 10 13 11 9M17 5C22 9 28 7 31 3M5 17C9 22 7 28 3 31"
    yield Sprite("curl", (-6, -6, 40, 40), line(tendrils, "#2a1a10", 2.8, opacity=0.8) + line(tendrils, "#dcb65c", 1.4)
                 + gilded("M-4-4L7-1 5 5-1 7z"), scale=3)
    yield Sprite("diamond", (-6, -5, 12, 10), path("M0-4l5 4-5 4-5-4z", WHITE))
    yield Sprite("stud", (-8, -7, 16, 14), gilded("M0-5l6 5-6 5-6-5z"))
    yield Sprite("ribbon", (-2, -19, 48, 38), part("M0-16h42l-13 16 13 16H0z", "#8c2a2a", 4.5)
                 + line("M0-12h33M0 12h33", GOLD, 1))
    script = "".join(turn(place(letter(index, WHITE, 1.1), y=-36, scale=0.8), index * 360 / 16) for index in range(16))
    yield Sprite("rune_ring", (-42, -42, 84, 84), script)
    yield Sprite("medal", (-48, -48, 96, 96), circle(0, 0, 48, radial(WHITE, "#c4c4d0", "#4a4a66")))
    for radius in (17, 26, 46):
        studs = "".join(turn(gilded(f"M0 {-radius - 5}l3.5 5-3.5 4-3.5-4z"), angle) for angle in (0, 90, 180, 270))
        rim = oval(0, 0, radius)
        reach = radius + 11
        shadow = line(oval(0, 2, radius + 1), "#000000", 6, opacity=0.55, filter=blur(2))
        yield Sprite(f"rim_{radius}", (-reach, -reach, 2 * reach, 2 * reach),
                     shadow + line(rim, UMBER, 5.6) + line(rim, GILT, 3.3) + studs)


def blot() -> Sprite:
    rng = random.Random("blot")
    drops = circle(0, 0, 92, INK)
    for _ in range(46):
        angle, reach = rng.uniform(0, 360), rng.uniform(86, 138)
        size = (146 - reach) * rng.uniform(0.12, 0.36)
        drops += turn(circle(reach, 0, size, INK)
                      + (ellipse(reach - 26, 0, 30, size * 0.5, INK) if reach < 122 else ""),
                      angle)
    return Sprite("blot", (-150, -150, 300, 300), group(drops, filter=rough(11, ".06")))


def star(fill: str) -> str:
    corners = [((12.5, 5.6)[step % 2] * math.sin(step * math.pi / 5),
                1 - (12.5, 5.6)[step % 2] * math.cos(step * math.pi / 5))
               for step in range(10)]
    return polygon(corners, fill, stroke="#2a1a10", stroke_width=1.1)


def sign(data: str, width: float = 3.2, colour: str = PARCHMENT) -> str:
    return line(data, INK, width + 2, opacity=0.6) + line(data, colour, width)


def solid_sign(data: str) -> str:
    return line(data, INK, 2, opacity=0.6) + path(data, PARCHMENT)


def tile(colour: str) -> str:
    return (path("M-13-1L0 6 13-1V3L0 10-13 3z", "#4a3428", stroke=UMBER, stroke_width=0.7)
            + path("M0-8L13-1 0 6-13-1z", colour, stroke=UMBER, stroke_width=0.7))


def icons() -> dict[str, str]:
    teeth = "".join(f"M{7 * math.cos(a):.1f} {7 * math.sin(a):.1f}L{9.4 * math.cos(a):.1f} {9.4 * math.sin(a):.1f}"
                    for a in (step * math.pi / 4 for step in range(8)))
    return {
        "heart": part("M0 11C-18-1-11-15 0-6C11-15 18-1 0 11z", "#e04438", 4.5) + ellipse(-5, -4, 2, 1.4, "#ffd8c8"),
        "coin": part(oval(0, 0, 11), "#eec050") + line(oval(0, 0, 7.8), "#9a6a22", 0.9)
        + path("M-4.5 3.5v-7l2.6 2.8L0-4.5l1.9 3.8L4.5-3.5v7z", "#9a6a22"),
        "mana": part("M0-12C4-5 8-2 8 3A8 8 0 0 1-8 3C-8-2-4-5 0-12z", "#5cc8ea", 4.5)
        + ellipse(-3, 2, 1.5, 2.6, "#f0ffff"),
        "essence": place(crystal(4, 14, VIOLET), -3, 10, angle=-32) + place(crystal(4, 15, VIOLET), 3, 10, angle=30)
        + place(crystal(6, 24, VIOLET), y=11) + place(sparkle(5), -4, -5),
        "pause": solid_sign("M-7-8h5V8h-5zM2-8h5V8H2z"),
        "play": solid_sign("M-5-9L9 0-5 9z"),
        "fast": solid_sign("M-9-7l9 7-9 7zM1-7l9 7-9 7z"),
        "gear": sign(oval(0, 0, 5.6) + teeth, 3.4),
        "back": sign("M9 0H-8M-1-8l-8 8 8 8"),
        "forward": sign("M-9 0H8M1-8l8 8-8 8"),
        "earlier": sign("M1 0H-10M-5-6l-6 6 6 6", 2.8) + solid_sign("M5-9h6V9H5z"),
        "later": sign("M-1 0H10M5-6l6 6-6 6", 2.8) + solid_sign("M-11-9h6V9h-6z"),
        "undo": sign("M-9-3H3a6 6 0 0 1 0 12H-3M-3-9l-6 6 6 6", 3),
        "redo": sign("M9-3H-3a6 6 0 0 0 0 12H3M3-9l6 6-6 6", 3),
        "draw": solid_sign("M8-11l3 3L1 4-3 0zM-4.5 1.6L-.6 5.5C-1 10-6 11-11 10.5C-8 8-9.5 3-4.5 1.6z"),
        "fill": sign("M-3-9L7 1-1 9-10 0-1-7", 2.2) + solid_sign("M-9 1H6L-1 8zM10 3c4 5 2 7 0 7s-4-2 0-7z"),
        "pan": sign("M-10 0H10M0-10V10M-7-3l-3 3 3 3M7-3l3 3-3 3M-3-7l3-3 3 3M-3 7l3 3 3-3", 2.2),
        "alert": sign("M0-9V2M0 8v.5", 4.2),
        "tile_grass": tile("#5a8a44") + line("M-5 0l-1-3M-4 0l1-3M3 2l-1-3M4 2l1-4M0-2.5l.5-2.5", "#b4dc78", 0.8),
        "tile_road": tile("#5a8a44") + path("M-10 .5L3-6.5 10-2.5-3 4.5z", "#d8a870")
        + line("M-5 0l2-1M-1 1l2-1M0-3l2-1M4-2l2-1", "#96683c", 1.1),
        "tile_ley": tile("#3a6444") + line("M-8 2l4-1 1-2.5 4 .5 2-3 4-1", "#0b1c30", 3)
        + line("M-8 2l4-1 1-2.5 4 .5 2-3 4-1", "#2fb4e4", 1.8) + line("M-8 2l4-1 1-2.5 4 .5 2-3 4-1", WHITE, 0.6),
        "tile_sky": place(sparkle(7), -3, -2) + place(sparkle(4), 6, 5) + place(sparkle(3), 7, -7),
        "up": sign("M0 9V-8M-7-1l7-7 7 7"),
        "down": sign("M0-9V8M-7 1l7 7 7-7"),
        "folder": solid_sign("M-11-8h8l3 3H11V9H-11z"),
        "swords": sign("M-9-9L6 6M9-9L-6 6M2 9l7-7M-2 9l-7-7M6 6l4 4M-6 6l-4 4", 2.6),
        "pack": solid_sign("M0-11l10 4.5L0-2-10-6.5zM-10.6-4L-1 .4V11L-10.6 6.6zM10.6-4L1 .4V11L10.6 6.6z"),
        "close": sign("M-7-7L7 7M7-7L-7 7"),
        "check": sign("M-8 0l6 6L8-7", 3.6),
        "plus": sign("M-8 0H8M0-8V8"),
        "minus": sign("M-8 0H8"),
        "power": sign("M-5.5-6A8.6 8.6 0 1 0 5.5-6M0-10V0", 2.8),
        "realm": sign(oval(0, 0, 10) + oval(0, 0, 4.4, 10) + "M-9-3.6H9M-9 3.6H9", 1.7),
        "person": solid_sign(oval(0, -5, 5) + "M-9 10C-9-1 9-1 9 10z"),
        "book": solid_sign("M-1-6Q-6-10-11-8V7Q-6 5-1 9zM1-6Q6-10 11-8V7Q6 5 1 9z"),
        "lock": sign("M-5-1v-4a5 5 0 0 1 10 0v4", 2.6, "#b8b4c4") + part("M-8-2H8V11H-8z", "#d9b052")
        + circle(0, 3, 1.9, UMBER) + line("M0 3v4.5", UMBER, 1.5),
        "star": star(vertical("#fff4c0", "#f2c44c", "#c8862a")),
        "star_empty": group(star("#3a3550"), opacity=0.7),
    }


def sprites() -> Iterator[Sprite]:
    yield from frames()
    yield from sheets_of_paper()
    yield from ornaments()
    yield blot()
    for name, body in icons().items():
        yield Sprite(name, (-14, -14, 28, 28), body, scale=4)
