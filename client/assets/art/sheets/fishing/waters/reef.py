"""The open sea by an atoll, over a coral garden and the stern of a galleon."""

from collections.abc import Iterator
from math import cos, hypot, radians, sin
from random import Random

from art.kit.nature import bush, foliage
from art.kit.paint import horizontal, inked, part, vertical
from art.kit.palette import INK, WHITE, WOOD, Ramp, shade
from art.kit.svg import circle, clipped, ellipse, group, line, oval, path, place, rect, stretch, through
from art.sheets.fishing.curves import WIDTH, blob, limb, spline
from art.sheets.fishing.depths import ribbons
from art.sheets.fishing.relief import ridges
from art.sheets.fishing.waters.bed import (anemone, bank, cobble, gloom, hull_wreck, open_water, rounded, starfish,
                                           strewn, sunk, timber)
from art.sheets.fishing.waters.land import mountain_range
from art.sheets.fishing.waters.painting import Painting, hazard_sprites, painting_sprites
from art.sprite import Sprite

_HAZE = "#b4e4ec"
_WATER: Ramp = ("#40d0e0", "#20a8d8", "#1880c4", "#1660a8", "#144488", "#102c64")
_JUNGLE: Ramp = ("#123050", "#175c58", "#2c904c", "#84c448", "#e0ec80")
_LAVA: Ramp = ("#203458", "#3c5470", "#7c8484", "#c8b898")
_THATCH: Ramp = ("#4c3030", "#94683c", "#d8ac60", "#fce8a8")
_ROCK: Ramp = ("#141c4c", "#34407c", "#6870a0", "#b0b0c8")
_PINK: Ramp = ("#401860", "#a83480", "#f8709c", "#ffd4d8")
_ORANGE: Ramp = ("#4c2048", "#c04c38", "#fc9840", "#ffe8a0")
_VIOLET: Ramp = ("#201860", "#5838b0", "#a078e8", "#e8d8ff")
_LIME: Ramp = ("#143c50", "#388860", "#a4cc58", "#f8f8b0")
_TEAL: Ramp = ("#10306c", "#1884a0", "#48d8c8", "#d8fff0")
_CORALS = (_PINK, _ORANGE, _VIOLET, _LIME, _TEAL)
_PEAKS = ((650, 50, 84), (738, 60, 178), (790, 56, 140), (858, 50, 88), (1420, 76, 92), (1500, 70, 66))
_FLOOR = ((0, 286), (220, 304), (460, 318), (700, 310), (900, 304), (1120, 306), (1340, 290), (WIDTH, 280))
_BUNGALOWS = (862, 902, 940)


def _altitude(x: float, depth: float) -> float:
    cone: float = max(height - 3.5 * hypot(x - across, (depth - into) * 1.5) ** 0.76 for across, into, height in _PEAKS)
    return cone - 10 + 17 * ridges(x / 19, depth / 80) + 6 * ridges(x / 8, depth / 16)


def _ground(x: float, height: float) -> Ramp:
    return _LAVA if height > 84 + 70 * ridges(x / 11, height / 60) else _JUNGLE


def _palm(rng: Random, lean: float) -> str:
    """About 130 high."""
    trunk = ((0, 2), (lean * 0.55, -34), (lean * 0.9, -70), (lean, -102))
    body = path(limb(trunk, 4.4, 2.2, 2), horizontal(_THATCH[2], _THATCH[1]))
    body += line("".join(f"M{x - 2.4:.1f} {y:.1f}h4.8" for x, y in spline(trunk, 6)), _THATCH[0], 0.6,
                 stroke_opacity=0.6)
    for number, angle in enumerate((-118, 116, -88, 86, -24, 30, -56, 58, 2)):
        out, up = sin(radians(angle)), cos(radians(angle))
        rib = [(lean + out * 46 * t, -102 - up * 40 * t + 20 * t * t) for t in (step / 13 for step in range(14))]
        tone = 0.3 + number * 0.045 - out * 0.1
        for index, (x, y) in enumerate(rib[1:]):
            drop = 4 + 8 * sin(index / 4.2)
            body += path(f"M{x - 2:.1f} {y:.1f}l{out * 5 + 2 - up * 4:.1f} {drop:.1f}L{x:.1f} {y + 1:.1f}"
                         f"l{out * 7 + up * 5:.1f} {drop * 0.6:.1f}L{x + 2:.1f} {y - 1:.1f}z",
                         shade(_JUNGLE, tone + rng.uniform(-0.07, 0.07)))
        body += line(through(rib), shade(_JUNGLE, tone + 0.22), 1.2)
    return body + "".join(circle(lean + x, -98, 2.6, "#6c4428") for x in (-3, 2))


def _islet(rng: Random, left: float, right: float, size: float, palms: int) -> str:
    shrubs = [bush(rng, _JUNGLE) for _ in range(2)]
    body = ""
    for step in range(palms):
        share = (step + rng.uniform(0.2, 0.8)) / palms
        body += place(_palm(rng, (share - 0.5) * 60 + rng.uniform(-16, 16)), left
                      + (right - left) * (0.12 + share * 0.76), -4, size * rng.uniform(0.65, 1))
    for _ in range(int((right - left) / 11)):
        body += place(rng.choice(shrubs), left + (right - left) * rng.uniform(0.12, 0.88), -5,
                      (0.2 + size * 0.45) * rng.uniform(0.6, 1))
    return body + path(f"M{left} 1Q{left + 24}-7 {left + 60}-7H{right - 60}Q{right - 24}-7 {right} 1z",
                       vertical("#fffbe4", "#f8e4b0", "#d8c898"))


def _bungalow() -> str:
    straws = "".join(f"M{x / 4}-33L{x}-19" for x in range(-16, 17, 4))
    return (line("M-11-7V1M0-7V1M11-7V1M-20-7H20", WOOD[1], 1.5) + rect(-12, -20, 24, 12, horizontal(WOOD[3], WOOD[2]))
            + rect(-3, -17, 6, 9, WOOD[0]) + path("M-19-18Q-8-25-3-35h6Q8-25 19-18z", horizontal(*_THATCH[:0:-1]))
            + line(straws, _THATCH[1], 0.4))


def _canoe() -> str:
    return (path("M0-5Q-16-26-12-50Q2-36 20-40Q14-18 0-5z", vertical("#fff4dc", "#f87840"), stroke=WOOD[1],
                 stroke_width=0.8) + path("M-22-8Q0-2 24-9Q18 1 10 1H-12Q-19 0-22-8z", WOOD[1]))


def _shore() -> str:
    rng = Random("reef shore")
    body = mountain_range(_altitude, _ground, _HAZE, 0.14, 36)
    for _ in range(44):
        body += place(foliage(rng, 0, 0, 11, _JUNGLE, 0.5), rng.uniform(610, 880), -rng.uniform(5, 20), 0.6)
    body += _islet(rng, 566, 900, 0.4, 13) + _islet(rng, -70, 400, 0.9, 8) + _islet(rng, 1050, 1370, 1.3, 6)
    body += _islet(rng, 1440, 1680, 0.7, 5) + "".join(place(_bungalow(), x) for x in _BUNGALOWS)
    body += place(_canoe(), 452, 0, 0.9) + rect(0, -1.2, WIDTH, 2.2, "#48d8d8")
    return body + "".join(ellipse(rng.uniform(0, WIDTH), -0.4, rng.uniform(6, 22), rng.uniform(0.8, 1.8), WHITE)
                          for _ in range(70))


def _branches(rng: Random, ramp: Ramp, length: float, width: float, forks: int, spread: float = 30) -> str:
    layers = [""] * (forks + 1)

    def grow(x: float, y: float, angle: float, level: int) -> None:
        reach = length * 0.82 ** level * rng.uniform(0.75, 1.2)
        across, down = reach * sin(radians(angle)), -reach * cos(radians(angle))
        layers[level] += f"M{x:.1f} {y:.1f}q{across * 0.7:.1f} {down * 0.4:.1f} {across:.1f} {down:.1f}"
        for side in (-1, 1) if level < forks else ():
            grow(x + across, y + down, angle * 0.8 + side * spread * rng.uniform(0.5, 1.2), level + 1)

    for angle in (-spread, 0, spread):
        grow(0, 0, angle, 0)
    return "".join(line(data, shade(ramp, 0.2), width * 0.8 ** level + 0.7)
                   + place(line(data, shade(ramp, 0.42 + 0.42 * level / forks), width * 0.8 ** level), -0.4, -0.3)
                   for level, data in enumerate(layers))


def _brain(rng: Random, ramp: Ramp) -> str:
    dome = "M-24 2C-28-30 28-30 24 2Q0 7-24 2z"
    folds = "".join(through(((ring + 1.5 * sin(step * 1.9 + phase)) * cos(step / 8),
                             4 - (ring + 1.5 * sin(step * 1.9 + phase)) * sin(step / 8)) for step in range(26))
                    for ring, phase in ((ring, rng.uniform(0, 6)) for ring in range(5, 28, 4)))
    return path(dome, rounded(ramp, 0.62)) + clipped(line(folds, shade(ramp, 0.2), 1.1, stroke_opacity=0.7), dome)


def _sponges(rng: Random, ramp: Ramp) -> str:
    body = ""
    for x in (-3, 9, -13, 16, 2):
        height = rng.uniform(20, 50) - abs(x)
        body += (path(limb(((x / 2, 2), (x, -height / 2), (x * 1.2, -height)), 3, 5.4),
                      horizontal(shade(ramp, 0.78), shade(ramp, 0.55), shade(ramp, 0.22)))
                 + ellipse(x * 1.2, -height, 4.8, 2.3, ramp[0], stroke=shade(ramp, 0.85), stroke_width=1.2))
    return body


def _plates(rng: Random, ramp: Ramp) -> str:
    body = ""
    for x, y, half in ((6, -6, 28), (-9, -16, 24), (5, -27, 19)):
        body += place(path(f"M{-half} 0Q-4 5-3 13h6Q4 5 {half} 0z", shade(ramp, 0.22))
                      + path(blob(rng, half, 4.4, 0.16, 11), rounded(ramp, 0.6), stroke=shade(ramp, 0.9),
                             stroke_width=0.8), x, y)
    return body


def _coral(rng: Random) -> str:
    ramp, kind = rng.choice(_CORALS), rng.randrange(6)
    if kind < 2:
        return _branches(rng, ramp, 15, 5.5, 2) if kind else _branches(rng, ramp, 15, 2.2, 4, 26)
    return (_brain, _sponges, _plates, anemone)[kind - 2](rng, ramp)


def _outcrop(rng: Random, half: float, height: float) -> str:
    body = path(f"M{-half} 10Q0 {-height * 1.7} {half} 10z", _ROCK[0])
    for up in sorted((rng.random() for _ in range(int(half * height / 380))), reverse=True):
        x, y = rng.uniform(-1, 1) * half * (1 - up * 0.8), -up * height * 0.9
        body += place(cobble(rng, rng.uniform(16, 30), _ROCK, 0.4), x, y + 10)
        body += place(_coral(rng), x, y, rng.uniform(0.7, 1.15), x / half * 22)
    return body


def _galleon(rng: Random) -> str:
    wood: Ramp = ("#1c1434", "#603840", "#b87848", "#f8c880")
    body = "".join(timber(rng, knots, first, last, wood) for knots, first, last in (
        (((10, -50), (12, -130), (14, -200)), 6, 4), (((-46, -156), (12, -164), (70, -176)), 2.6, 2.6),
        (((100, -50), (102, -90), (103, -122)), 5, 4.5), (((150, -64), (180, -82), (214, -104)), 4, 2)))
    body += path("M-42-154L66-172Q72-140 60-116l-12-18-12 24-12-26-16 18-12-22-14 26-10-20-12 8z", "#d8dcd0",
                 fill_opacity=0.6)
    body += line("M14-186L-44-66M14-186L-30-64M14-186L-16-62M-8-140h9M-18-120h13M-28-100h18M-37-80h22"
                 "M14-196Q90-100 200-96",
                 wood[1], 1) + part("M0-192h28l-4 12H4z", wood[2])
    body += hull_wreck(rng, ((-160, -128), (-120, -120), (-76, -112)), ((-150, -60), (-116, -56), (-70, -54)), wood,
                       "M0 0")
    body += hull_wreck(rng, ((-154, -76), (-80, -62), (10, -56), (100, -58), (162, -74)),
                       ((-128, 10), (-70, 16), (0, 18), (70, 16), (118, 6)), wood,
                       "M20-34l18-8 10 8 24-6-4 16 16 12-12 14-56 4 8-18z")
    body += "".join(path(f"M{x} {y}v-15q6-8 12 0v15z", "#80e8e0", stroke="#d8b860", stroke_width=2)
                    for x, y in ((-146, -92), (-124, -88), (-102, -85)))
    body += "".join(rect(x, -42, 13, 12, wood[0], stroke="#c8a858", stroke_width=1.4) for x in (-112, -72, -32, 104))
    return body + "".join(place(_coral(rng), x, y, 0.62) for x, y in ((-140, -126), (-92, -116), (-50, -60), (56, -58),
                                                                      (136, -66)))


def _depths() -> str:
    rng = Random("reef depths")
    body = open_water(_WATER, "#a0f8f0")
    pinnacles = place(_outcrop(rng, 60, 170), 470, 300) + place(_outcrop(rng, 50, 140), 1070, 280)
    body += sunk(pinnacles, "#187cc2", 0.87)
    far = ((0, 170), (200, 220), (420, 268), (640, 256), (900, 270), (1120, 226), (1360, 180), (WIDTH, 190))
    body += sunk(bank(far, _ROCK[1]) + strewn(rng, far, 110, lambda _: _coral(rng), 50), "#1766b0", 0.87)
    body += sunk(place(_galleon(rng), 810, 304, 0.98, 7), "#1c7cc0", 0.3)
    near = bank(_FLOOR, vertical("#e0e8c8", "#98c0c0", "#4878a0"))
    near += strewn(rng, _FLOOR, 260,
                   lambda nearness: line(f"M0 0q9-3 18 0t{rng.uniform(10, 24):.0f} 0", rng.choice((WHITE, "#4880a8")),
                                         0.8 + nearness, stroke_opacity=0.35))
    near += strewn(rng, _FLOOR, 22, lambda _: starfish(rng.choice(_CORALS[:3])), 80)
    for x, y, half, height in ((50, 320, 190, 170), (400, 326, 80, 70), (600, 322, 56, 40), (990, 318, 66, 56),
                               (1230, 318, 160, 160), (1530, 310, 140, 130)):
        near += place(_outcrop(rng, half, height), x, y)
    near += strewn(rng, _FLOOR, 34, lambda nearness: place(_coral(rng), scale=0.5 + nearness * 0.5))
    return body + sunk(near, "#1c78bc", 0.24) + gloom("#0c2458", 0.6)


def _mangrove(rng: Random) -> str:
    body = "".join(line(f"M0 {-rng.uniform(26, 50):.0f}Q{x * 0.9} -40 {x} 0", colour, width)
                   for x in (-42, 38, -24, 22, -8, 8) for colour, width in ((shade(WOOD, rng.uniform(0.4, 0.7)), 2.8),))
    body += line("M0-30V-100M0-60Q-20-70-30-90M0-56Q22-66 32-84", WOOD[2], 3.6)
    return body + "".join(foliage(rng, x, y, radius, _JUNGLE, 0.55)
                          for x, y, radius in ((0, -120, 24), (-34, -98, 21), (34, -92, 20), (-2, -94, 18)))


def _flotsam(rng: Random) -> str:
    body = line(oval(0, 4, 24, 4.5), WHITE, 0.9, stroke_opacity=0.6)
    body += (part("M-14 4C-16-16 16-16 14 4Q0 8-14 4z", "#946034", 3)
             + line("M-8 3q0-10 6-13M2 4q3-8 2-14", WOOD[1], 0.6)
             + part("M2-10Q0-20-10-22Q-6-12 2-10Q14-12 16-21Q4-21 2-10z", _JUNGLE[3], 1))
    for x, y, colour in ((-50, 2, "#f85878"), (36, 7, WHITE), (56, -2, "#f85878"), (-30, 9, WHITE)):
        petals = "".join(place(ellipse(1.5, -6, 4, 6, colour, stroke=_PINK[1], stroke_width=0.4), angle=72 * petal)
                         for petal in range(5))
        body += place(stretch(petals + circle(0, 0, 3, "#ffd040"), 1, 0.5), x, y, rng.uniform(0.8, 1))
    return body


def _shark() -> str:
    """Faces right."""
    skin = "#62789c"
    outline = "M150 2Q128-24 60-32Q-30-38-112-6L-112 6Q-40 32 50 30Q120 26 150 2z"
    fins = part("M34-30Q14-62-14-76Q-8-50-22-28zM-68-18l-16-16 1 22zM-66 14l-18 18 2-22zM-18 24l-22 20 2-22z"
                "M-104-8Q-126-44-156-62Q-146-24-130 0Q-140 20-146 42Q-120 28-104 6z", skin, 4)
    paint = (rect(-120, -40, 280, 80, vertical("#445478", skin, "#90a4bc"))
             + path("M152 3Q110 4 84 10T20 12Q-50 16-114 3V40H152z", vertical("#f4f8f8", "#a8b8d4")))
    jaw = path("M132 13Q112 12 94 15Q106 28 124 19z", "#581c34") + path(
        "M130 13l-3 5-3-5-3 5-3-5-3 6-3-6-3 6-3-5-3 5-3-5z", WHITE)
    return inked(fins + clipped(paint, outline) + line(outline, INK, 0.8) + jaw
                 + line("M74-10q-5 11 0 22M66-11q-5 11 0 23M58-11q-5 11 0 22M50-10q-4 10 0 19", "#2c3454", 1.3)
                 + part("M52 16Q34 50 2 64Q16 38 18 18z", skin, 4) + circle(114, -5, 4, "#e8e8c8")
                 + circle(115, -5, 2.8, INK) + line("M107-11l13 4M138-1l4 1", INK, 1.6))


def _fin() -> str:
    return (inked(part("M24 1Q10-32-20-44Q-12-20-24 1z", "#62789c", 5))
            + path("M32 2Q24-7 14-1Q-10-5-30-1Q-48-4-66 2Q-20 7 32 2z", WHITE, fill_opacity=0.9)
            + group(*(circle(x, y, 1.3, WHITE) for x, y in ((30, -7), (25, -11), (-34, -6), (-44, -5)))))


def _sea_plumes() -> str:
    body = ""
    for x, height, ramp in ((-30, 140, _VIOLET), (30, 150, _VIOLET), (-6, 196, _ORANGE), (12, 116, _ORANGE)):
        stem = spline(((x / 6, 0), (x * 0.6, -height / 3), (x * 0.8 + 5, -height * 0.7), (x, -height)), 11)
        for index, (across, down) in enumerate(stem[4:]):
            barbs = line("M-17-13Q-12-2 0 0Q12-2 17-13", shade(ramp, 0.4 + index / 64), 2)
            body += place(barbs, across, down, 0.3 + 0.7 * sin(index / 9.6), x / 4)
        body += line(through(stem), ramp[1], 2)
    return body


def sprites() -> Iterator[Sprite]:
    rng = Random("reef")
    weeds = (stretch(_branches(rng, _PINK, 32, 4, 5, 19), 0.62, 1.15), _sea_plumes(),
             ribbons(rng, 150, 12, _LIME))
    yield from painting_sprites(Painting("reef", _shore(), [(x, -13) for x in _BUNGALOWS], _depths(), _mangrove(rng),
                                         _flotsam(rng), weeds, ("#1c78dc", "#58c0f4", "#d8f8f4"), 770))
    yield from hazard_sprites("reef", ((-160, -80, 316, 150), _shark()), ((-70, -48, 106, 58), _fin()))
