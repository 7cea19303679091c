"""Junk and treasure that come up in place of a fish."""

from collections.abc import Iterator
from random import Random

from art.kit.motifs import sparkle
from art.kit.paint import GILT, glow, horizontal, inked, part, radial, vertical
from art.kit.palette import BRASS, INK, PARCHMENT, WHITE, WOOD
from art.kit.svg import circle, clipped, ellipse, line, oval, path, place, rect, through
from art.sheets.fishing.curves import limb, spline
from art.sheets.fishing.tackle import wire
from art.sprite import Sprite


def _weed(x: float, y: float, length: float) -> str:
    return "".join(part(limb(((x, y), (x + aside + 2, y + drop * 0.35), (x + aside - 2, y + drop * 0.7),
                              (x + aside + 1, y + drop)), 2.8, 0.7), colour, 1)
                   for aside, drop, colour in ((5, length * 0.7, "#3c8848"), (-1, length, "#68b050")))


def _drip(x: float, y: float) -> str:
    return place(path("M0-5Q6 3 0 4Q-6 3 0-5z", "#98e0f8") + circle(-0.8, 1, 0.9, WHITE), x, y)


def _coin(x: float, y: float, flat: float = 1) -> str:
    return (part(oval(x, y, 6.5, 6.5 * flat), vertical("#fff0a0", "#f0b830"), 1.2)
            + line(oval(x, y, 3.8, 3.8 * flat), BRASS[1], 0.8))


def _glints(*places: tuple[float, float, float]) -> str:
    return "".join(place(sparkle(radius), x, y) for x, y, radius in places)


def _boot() -> str:
    laces = "".join(line(f"M{x} {y}l9 3m0-5l-8 7", "#e0cc98", 1.4) for x, y in ((-5, -24), (-5, -15), (-2, -6)))
    body = (part("M-36 25H-14v11H-36z", "#403038") + part("M-37 22H12L44 31l-2 6L10 30H-37z", "#58444c")
            + path("M14 20L42 14 41 30z", "#281420") + path("M22 20l2 5 3-6 3 5 3-6 3 4 2-6z", "#e8e0d0")
            + part("M-34-38H4Q0-12 12-4Q44-6 44 14Q28 19 12 23H-36Q-40 8-33-6z", "#946038", 5)
            + part(oval(-15, -38, 20, 5.5), "#b88450") + ellipse(-15, -38, 16, 3.4, "#281420")
            + part("M-27-12l14-2 2 13-14 2z", "#688478", 1.5)
            + line("M-36 8Q-20 6-18 21M24-2q-5 9 0 19", "#e0b880", 0.9, stroke_dasharray="2 2") + laces
            + wire("M3-26q16-2 14 12", "#e0cc98", 1.2) + _weed(-29, -35, 30))
    return inked(place(body, -2, 0, 1, -8)) + _drip(34, 40)


def _tin_can() -> str:
    can = "M-24-22H24L23-6 18 2l6 8V30A24 8 0 0 1-24 30z"
    paint = (rect(-25, -24, 50, 64, "#b8c4d4") + path("M-25-10q25 12 50 0v18l-9 5 3 8-9 5Q-12 29-25 21z", "#d04838")
             + path("M-10 11q12-12 22-1q-10 11-22 1l-7 6V5z", PARCHMENT)
             + circle(7, 9, 1.2, INK) + line("M-24-16q24 12 48 0M-24 26q24 12 48 0", "#687494", 1)
             + path("M-24 20q10 2 8 10l10 9h-18z", "#a86030")
             + rect(-25, -24, 50, 64,
                    horizontal((WHITE, 0), (WHITE, 0.4), (WHITE, 0), ("#1c1240", 0.2), ("#1c1240", 0.6))))
    lid = part(oval(0, -17, 22, 15), "#c8d4e0") + line(oval(0, -17, 16, 10) + oval(0, -17, 9, 5), "#8090ac", 0.9)
    body = (place(lid, 6, -22, 0.9, 14) + clipped(paint, can) + part(oval(0, -22, 24, 8), "#d8e0ec", 1)
            + ellipse(0, -22, 21, 6, "#283048") + _weed(-17, -18, 26))
    return inked(place(body, 0, 6, 0.95, -14))


def _driftwood() -> str:
    wood = "#c8b498"
    body = (part(limb(((-6, 2), (-10, -18), (-24, -34)), 7, 2.4), wood, 3)
            + part(limb(((16, -8), (30, 4), (42, 6)), 5, 2), wood, 3)
            + part(limb(((-40, 24), (-16, 12), (12, -4), (40, -30)), 12, 5), wood, 5)
            + place(part(oval(0, 0, 5, 12), "#e8d8b8", 1) + line(oval(0, 0, 2.4, 7), "#8c7460", 0.8), -40, 24, 1, -26)
            + line("M-34 16Q-10 6 8-7T34-28M-30 26Q-14 20 0 10M8 2Q22-8 32-20M-9-8l-8-16", "#786058", 0.9)
            + part(oval(-8, 9, 4.6, 3), "#584048", 1) + "".join(part(oval(x, y, 3), "#f0f0e8", 1) + circle(x, y, 1, INK)
                                                                for x, y in ((-24, 24), (-18, 22), (-21, 17))))
    return inked(body + _weed(14, -11, 40))


def _tangled_net() -> str:
    rng = Random("net")
    knots = [[(column * (4 + 7 * min(row, 3) / 3) + rng.uniform(-3.4, 3.4), row * 11 - 30 + rng.uniform(-3.4, 3.4)
               - abs(column) * row / 2.4) for column in range(-3, 4)] for row in range(7)]
    mesh = "".join(through(spline(strand, 3)) for strand in (*knots, *zip(*knots)))
    floats = "".join(part(oval(x, y, 7, 5.5), colour) + line(f"M{x} {y - 5}v10", WHITE, 2)
                     for x, y, colour in ((-32, 8, "#f07030"), (31, 16, "#f07030"), (-8, 35, "#f8c838")))
    return inked(line(mesh, "#70b8a0", 1.3) + _weed(8, -18, 44)
                 + wire("M-16-30C0-48 24-30 4-26S-12-44 6-42M-14-28Q-44-6-32 8T-8 35Q20 40 31 16T14-30", "#d8bc80", 2.2)
                 + floats, 0.5)


def _coin_purse() -> str:
    body = (_coin(-7, -31) + _coin(7, -33) + part("M-12-14L-24-30Q-12-24-8-28Q0-22 8-28Q14-24 24-30L12-14z", "#b83c58",
                                                  3) + part("M-12-16C-46 8-38 34 0 34S46 8 12-16z", "#a83050", 6)
            + line("M-8-12Q-18-2-20 8M8-12Q16-4 19 6", "#581838", 1.2)
            + wire("M-14-15Q0-10 14-15M4-13q16 0 22 12", "#f0c860", 2.4)
            + part("M-8 13q10-11 21 0q-11 11-21 0l-7 6V7z", GILT, 1) + _coin(-30, 34, 0.5) + _coin(22, 37, 0.5)
            + _coin(34, 34, 0.5) + _coin(31, 25))
    return inked(body) + _glints((14, -38, 8), (38, 19, 6))


def _bottle() -> str:
    glass = "M-6-38H6V-22Q18-16 18-2V34Q18 41 10 41H-10Q-18 41-18 34V-2Q-18-16-6-22z"
    scroll = (part("M-8-10H8V33H-8z", PARCHMENT, 3) + part(oval(0, -10, 8, 3), "#fff8e0", 1)
              + line("M-4-2h8M-4 2h6M-4 21h8M-4 25h5", "#7c5838", 0.9) + part("M-9 9H9v5H-9z", "#d83028", 1))
    body = (part("M-5-49H5L4-34H-4z", "#c89058") + path(glass, horizontal("#68d0a8", "#389880", "#185858"))
            + place(scroll, angle=6) + path(glass, "#80f0d0", opacity=0.2)
            + part("M-8-41H8v5H-8z", "#68d0a8", 1) + line("M-13 28V-2Q-13-11-6-16", WHITE, 2.4, opacity=0.75)
            + wire("M-6-28H6M-6-25H6q8 2 9 9", "#d8bc80", 1.2))
    return inked(place(body, -2, 3, 1, 36)) + _glints((-12, -12, 7))


def _pearl_oyster() -> str:
    lid = "M-14 10Q-46-2-40-20Q-38-32-26-33Q-20-44-8-40Q0-46 8-40Q20-44 26-33Q38-32 40-20Q46-2 14 10z"
    ribs = line("M0 8L-36-18M0 8L-24-29M0 8L-8-36M0 8L8-36M0 8L24-29M0 8L36-18", "#9878b8", 0.9, opacity=0.7)
    body = (part(lid, "#686088", 3) + place(path(lid, radial("#fff0f8", "#f0c0e0", "#a8d8e8", "#b8a0e0")), 0, -2, 0.88)
            + ribs + part("M-43 16Q-40 32-24 33Q-14 41 0 38Q14 41 24 33Q40 32 43 16z", "#787098", 4)
            + line("M-24 33l3-8M0 38V28M24 33l-3-8", "#383058", 1) + part(oval(0, 16, 43, 12), "#e0d0f0", 1.5)
            + part(oval(0, 16, 31, 8), "#f098b0", 2))
    return (inked(body) + circle(0, 4, 28, glow(WHITE), opacity=0.7) + part(oval(0, 6, 13), "#fff8f4", 4)
            + ellipse(-4, 1, 4, 3, WHITE) + _glints((10, -4, 9)))


def _sunken_chest() -> str:
    rng = Random("chest")
    heap = "".join(_coin(x + rng.uniform(-2, 2), y + rng.uniform(-2, 2), 0.7)
                   for y, half in ((-14, 10), (-8, 20), (-2, 28)) for x in range(-half, half + 1, 9))
    body = (part("M-36-2L-40-30Q-38-44-24-44H24Q38-44 40-30L36-2z", WOOD[2], 4)
            + path("M-31-4L-34-29Q-33-37-23-37H23Q33-37 34-29L31-4z", vertical("#381830", "#c87030")) + heap
            + part("M12-20l7-4 6 5-6 9z", "#f03858", 1) + part("M-22-14l5-6 7 3-4 9z", "#38d8b0", 1)
            + part("M-38 0H38L35 38H-35z", WOOD[2], 5) + line("M-36 14H36M-36 26H36", WOOD[0], 1)
            + "".join(part(f"M{x} 0h8v38h-8z", GILT, 1) + circle(x + 4, 12, 1.1, INK) + circle(x + 4, 30, 1.1, INK)
                      for x in (-30, 22)) + part("M-40-2H40v6H-40z", GILT, 1) + part("M-8 2H8V16L0 22-8 16z", GILT, 1)
            + line("M0 9v6", INK, 2.4) + _weed(-36, -1, 30)
            + "".join(part(oval(x, y, 2.3), WHITE, 1) for x, y in spline(((8, -4), (12, 10), (18, 12), (19, -3)), 3)))
    return inked(body) + circle(0, -14, 30, glow("#ffe080"), opacity=0.4) + _glints((-8, -24, 9), (28, -12, 6))


def sprites() -> Iterator[Sprite]:
    for name, draw in (("boot", _boot), ("tin_can", _tin_can), ("driftwood", _driftwood), ("tangled_net", _tangled_net),
                       ("coin_purse", _coin_purse), ("bottle", _bottle), ("pearl_oyster", _pearl_oyster),
                       ("sunken_chest", _sunken_chest)):
        yield Sprite(f"find/{name}", (-50, -50, 100, 100), draw(), scale=2.5, page_group="goods")
