"""An arctic sea under cliffs, a glacier and the aurora, with a longship on its bed."""

from collections.abc import Iterator
from math import hypot, sin
from random import Random

from art.kit.motifs import crystal
from art.kit.paint import blur, glow, inked, part, vertical
from art.kit.palette import INK, RED, WHITE, Ramp, shade
from art.kit.svg import Point, circle, clipped, ellipse, group, line, oval, path, place, polygon, rect, stretch, through
from art.sheets.fishing.curves import WIDTH, blob, limb, spline
from art.sheets.fishing.depths import ribbons
from art.sheets.fishing.relief import ridges
from art.sheets.fishing.waters.bed import (anemone, bank, cobble, gloom, hull_wreck, open_water, rounded, starfish,
                                           strewn, sunk, timber)
from art.sheets.fishing.waters.land import cliffs, hut, hut_lamps, mountain_range
from art.sheets.fishing.waters.painting import Painting, hazard_sprites, painting_sprites
from art.sprite import Sprite

_HAZE = "#c4d8ec"
_WATER: Ramp = ("#4c9cbc", "#2c74a0", "#1c5484", "#163c68", "#10284c", "#0a1630")
_BASALT: Ramp = ("#121630", "#262c50", "#444e74", "#7c88a4", "#b8c0cc")
_SNOW: Ramp = ("#6c88c4", "#a4c0e8", "#e0ecfc", "#ffffff")
_ICE: Ramp = ("#24589c", "#3c94cc", "#84d8ec", "#d8f8fc", "#ffffff")
_KELP: Ramp = ("#141e2c", "#3c4430", "#807838", "#c8b454", "#f0e498")
_CORAL: Ramp = ("#381c44", "#98405c", "#f08868", "#ffe0c0")
_PALE: Ramp = ("#28386c", "#7884b8", "#d0d4ec", "#ffffff")
_OAK: Ramp = ("#12142c", "#443444", "#8c6c58", "#d0b080")
_PEAKS = ((70, 50, 200), (210, 60, 170), (345, 70, 128), (640, 70, 168), (690, 84, 130), (886, 66, 186),
          (1130, 66, 150), (1250, 46, 196), (1400, 60, 170), (1550, 50, 198))
_FLOOR = ((0, 290), (220, 306), (460, 322), (700, 312), (900, 308), (1120, 310), (1340, 290), (WIDTH, 280))
_HOUSES = ((612, -30, 0.62), (664, -34, 0.66), (584, -9, 0.72), (636, -9, 0.85), (686, -8, 0.7))
_LIGHTHOUSE = (926, -42)


def _altitude(x: float, depth: float) -> float:
    cone: float = max(height - hypot(x - across, (depth - into) * 1.7) ** 1.18 * 0.72
                      for across, into, height in _PEAKS)
    return cone - 36 + 24 * ridges(x / 31, depth / 70) + 12 * ridges(x / 12, depth / 24)


def _ground(x: float, height: float) -> Ramp:
    return _SNOW if ridges(x / 19 + height / 44, height / 50) > 0.92 - height / 230 else _BASALT[1:]


def _ice(rng: Random, corners: list[Point], hub: Point, tone: float) -> str:
    """Facets about the hub, those to its upper left the lightest."""
    body = ""
    for start, end in zip(corners, corners[1:] + corners[:1]):
        inner = ((start[0] + end[0] + hub[0]) / 3 + rng.uniform(-4, 4), (start[1] + end[1] + hub[1]) / 3)
        lit = tone + (0.14 if inner[0] < hub[0] else -0.14)
        for facet in ((start, end, inner), (start, inner, hub), (inner, end, hub)):
            colour = shade(_ICE, lit + rng.uniform(-0.1, 0.1))
            body += polygon(facet, colour, stroke=colour, stroke_width=0.5)
    return body


def _berg(rng: Random, half: float, height: float, tone: float = 0.75) -> str:
    """A negative height hangs under the waterline."""
    corners = [(half * (step / 4 - 1), -height * share * rng.uniform(0.8, 1))
               for step, share in enumerate((0, 0.42, 0.55, 1, 0.86, 0.6, 0.66, 0.3, 0))]
    return _ice(rng, corners, (-half * 0.1, -height * 0.2), tone)


def _lighthouse() -> str:
    tower = "M-9 0L-5.5-44h11L9 0z"
    paint = (rect(-9, -44, 18, 44, "#fcf8f0") + path("M-9-9h18v-9h-18zM-9-27h18v-9h-18z", "#d83c30")
             + rect(2, -44, 8, 44, "#242458", fill_opacity=0.3))
    return (clipped(paint, tower) + rect(-4, -53, 8, 8, "#ffe8a0", stroke=INK, stroke_width=0.7)
            + path("M-6.5-53L0-60l6.5 7z", "#c03030") + line("M-8-44.5h16", INK, 1.6))


def _shore() -> str:
    rng = Random("fjord shore")
    body = path("M660 0V-112Q730-92 780-98T900-116V0z", vertical("#ffffff", "#d0e8f8", "#98ccec"))
    body += mountain_range(_altitude, _ground, _HAZE, 0.1, 56)
    body += path("M690-30Q752-52 748-78Q780-92 812-80Q806-52 874-30z", vertical((WHITE, 0), "#e8f6fc", "#b8dcf4"))
    for down in (rng.random() for _ in range(60)):
        across = 774 + rng.uniform(-1, 1) * (24 + 46 * down ** 2)
        body += path(f"M{across:.1f} {-84 + 46 * down:.1f}q6 3 14 0q-7 1-14 0z",
                     _ICE[1], fill_opacity=0.7)
    body += cliffs(rng, ((690, -26), (780, -40), (880, -28)), _ICE, _ICE[3:], width=7, terraces=(1, 0.45))
    for crest in (((-20, -134), (110, -112), (260, -54), (420, -8)), ((556, -8), (600, -30), (670, -36), (712, -12)),
                  ((884, -14), (914, -44), (940, -42), (968, -8)),
                  ((1070, -8), (1160, -84), (1270, -132), (1420, -70), (1620, -110))):
        body += cliffs(rng, crest, _BASALT, _SNOW, width=14, terraces=(1, 0.62, 0.2))
    ochre: Ramp = ("#4c3020", "#a87020", "#f0b838", "#ffe890")
    for number, house in enumerate(_HOUSES):
        body += place(hut(ochre if number == 1 else RED, _SNOW, 12), *house)
    body += place(_lighthouse(), *_LIGHTHOUSE)
    for x, half, height in ((452, 30, 24), (524, 13, 8), (812, 20, 12), (1024, 17, 10), (1086, 38, 40), (1380, 46, 36)):
        body += place(_berg(rng, half, height), x, 1)
    return body


def _aurora() -> str:
    """Its origin is the left end of the horizon. It is light, to be added to the sky."""
    rng, rays, hems = Random("aurora"), "", ""
    for knots, colour in ((((-40, -170), (200, -140), (420, -176), (640, -196), (900, -180)), "#50d8e8"),
                          (((240, -70), (430, -104), (560, -84), (520, -118), (760, -156), (980, -96), (1090, -120),
                            (1050, -146), (1330, -168), (1640, -120)), "#48f8a0")):
        hem = spline(knots, 70)
        fill = vertical(("#b050f0", 0), ("#b058e8", 0.3), ("#40b8d0", 0.45), (colour, 0.8), ("#c8ffd8", 1), (colour, 0))
        for index, (x, y) in enumerate(hem):
            strength = min(1.0, index / 70, (len(hem) - index) / 70) * (0.7 + 0.3 * sin(index / 9))
            tall = 62 + 22 * sin(index / 23) + rng.uniform(0, 34)
            rays += rect(x, y - tall * 0.8, rng.uniform(2, 6), tall, fill,
                         fill_opacity=strength * rng.uniform(0.2, 0.5))
            hems += ellipse(x, y - 12, 90, 54, glow(colour), fill_opacity=0.1 * strength) if index % 16 == 0 else ""
    return hems + group(rays, filter=blur(1.2))


def _longship(rng: Random) -> str:
    body = (timber(rng, ((-20, -40), (-26, -110), (-30, -176)), 5, 3.5, _OAK)
            + timber(rng, ((-96, -136), (-28, -150), (40, -172)), 2.6, 2.6, _OAK))
    sail = "M-92-134L36-168Q46-130 34-104l-12-14-8 30-14-20-14 10-10-18-16 34-12-24-14 16-8-22-12 12z"
    stripes = "".join(place(rect(0, -190, 17, 130, "#c8c8c0" if stripe % 2 else "#b04850"), -96 + stripe * 17)
                      for stripe in range(9))
    body += group(clipped(stripes, sail), opacity=0.8) + line("M-30-174Q60-90 140-76M-30-174Q-100-80-150-66", _OAK[1],
                                                              1)
    body += timber(rng, ((-140, -30), (-170, -70), (-172, -106), (-156, -112), (-154, -98)), 11, 2, _OAK)
    body += timber(rng, ((124, -20), (158, -64), (156, -112), (170, -140)), 15, 8, _OAK)
    body += (part("M160-146l-12-16 20 8q16-6 24 4l18 4q3 8-3 9l-20 1 17 8q-4 6-14 3l-26-5z", shade(_OAK, 0.66), 3)
             + circle(180, -145, 8, glow("#90f8e0")) + circle(180, -145, 2.2, "#e0fff8"))
    body += hull_wreck(rng, ((-164, -68), (-100, -48), (0, -42), (100, -50), (154, -74)),
                       ((-130, -4), (-90, 8), (0, 12), (90, 8), (126, -6)), _OAK,
                       "M-70-20l20-8 12 6 26-4-6 14 14 10-58 6z")
    for number, x in enumerate(range(-112, 120, 28)):
        if number != 3:
            colours = (("#b84850", "#d8d0b8"), ("#d8b050", "#384870"))[number % 2]
            shield = (circle(0, 0, 12, colours[0]) + path("M0 0V-12A12 12 0 0 1 12 0H-12A12 12 0 0 0 0 12z", colours[1])
                      + line(oval(0, 0, 12), _OAK[0], 1.6) + circle(0, 0, 3.4, rounded(_BASALT, 0.7)))
            body += place(shield, x, -40 - x * x / 1200, 1, rng.uniform(0, 90))
    return body


def _urchin(rng: Random) -> str:
    spines = "".join(place(line(f"M0 0v{-rng.uniform(8, 12):.1f}", "#a878c8", 0.7), angle=angle)
                     for angle in range(-100, 101, 10))
    return spines + ellipse(0, -1, 6, 5, rounded(("#1c1038", "#502c78", "#a070c8")))


def _depths() -> str:
    rng = Random("fjord depths")
    body = open_water(_WATER, "#88d8f0")
    for places, colour in ((((150, 150, 270), (420, 110, 230), (600, 120, 130), (1040, 130, 240), (1380, 170, 290)),
                            "#1e5688"),
                           (((260, 130, 190), (500, 110, 120), (980, 120, 110), (1150, 120, 190)), "#174270")):
        body += sunk("".join(place(_berg(rng, half, height, 0.2), x, 340) for x, half, height in places), colour, 0.88)
    body += ellipse(790, 230, 260, 130, glow("#58c0e0"), fill_opacity=0.28)
    body += sunk(place(_longship(rng), 770, 300, 1, -5), "#1e5888", 0.34)

    def life(x: float, y: float) -> str:
        return place(anemone(rng, rng.choice((_CORAL, _PALE)), 14), x, y, 0.8) if rng.random() < 0.4 else ""

    crust: Ramp = ("#30285c", "#6c508c", "#a888b0")
    near = "".join(cliffs(rng, crest, _BASALT, crust, 340, 19, life)
                   for crest in (((-20, 100), (70, 150), (170, 240), (290, 310)),
                                 ((1060, 310), (1180, 240), (1290, 150), (1440, 210), (1620, 130))))
    near += bank(_FLOOR, vertical("#546c8c", "#2c3c60", "#141c3c"))
    near += strewn(rng, _FLOOR, 460,
                   lambda nearness: cobble(rng, 2 + rng.random() ** 4 * (14 + 10 * nearness), _BASALT))
    near += strewn(rng, _FLOOR, 30, lambda _: place(anemone(rng, rng.choice((_CORAL, _PALE)), rng.uniform(8, 26)),
                                                    scale=rng.uniform(0.5, 0.95)), 50)
    near += strewn(rng, _FLOOR, 50, lambda _: rng.choice((starfish(_CORAL), _urchin(rng))), 80)
    return body + sunk(near, "#1a4878", 0.34) + gloom("#080f28")


def _kelp(rng: Random, ramp: Ramp, blades: int) -> str:
    body = ""
    for blade in range(blades):
        lean, height, phase = rng.uniform(-30, 30), rng.uniform(130, 210), rng.uniform(0, 6)
        middle = [(lean * t + 7 * sin(phase + t * 6) * t, -height * t,
                   0.9 + max(0.0, sin((t - 0.14) * 3.65)) ** 0.6 * (8 + 1.6 * sin(t * 60)))
                  for t in (step / 44 for step in range(45))]
        tone = 0.28 + 0.36 * blade / blades
        body += polygon([(x - half, y) for x, y, half in middle] + [(x + half, y) for x, y, half in middle[::-1]],
                        vertical(shade(ramp, tone + 0.2), shade(ramp, tone - 0.1)), stroke=ramp[0], stroke_width=0.5)
        body += path(limb([(x, y) for x, y, _ in middle[::4]], 1.4, 0.4), shade(ramp, tone + 0.3), fill_opacity=0.7)
    return body


def _puffin() -> str:
    return inked(line("M-2-2v2h3M3-2v2h3", "#f87828", 1.4) + path("M-9-3Q-6-20 2-21Q9-20 7-10Q7-1-9-3z", "#242440")
                 + path("M1-12Q8-14 6-6Q4-1-2-3z", WHITE) + ellipse(3, -16.5, 3.4, 3, WHITE)
                 + path("M6-19.5q6 1 6 4l-6 2z", "#f86028") + circle(3.6, -17, 0.8, INK), 0.4)


def _pancake(rng: Random, half: float) -> str:
    outline = blob(rng, half, half * 0.2, 0.2)
    return (place(path(outline, _ICE[1]), 0, 3.4) + place(path(outline, _ICE[2]), 0, 1.8)
            + path(outline, vertical(WHITE, _SNOW[2])))


def _frozen_grass(rng: Random) -> str:
    straw: Ramp = ("#484060", "#948478", "#dcc898", "#ffffff")
    spires = "".join(place(crystal(radius, height, _ICE), x, -8, 1, angle)
                     for x, radius, height, angle in ((-24, 9, 48, -18), (-6, 12, 76, -3), (14, 8, 42, 16)))
    return ("".join(place(ribbons(rng, height, 9, straw), x, -6) for x, height in ((-34, 84), (6, 120), (36, 96)))
            + spires + path("M-62 1Q-50-20-24-14Q0-26 26-14Q52-18 62 1z", vertical(WHITE, _SNOW[2], _SNOW[1])))


def _floe(rng: Random, half: float, rider: str = "") -> str:
    top = [(-half, -13.0), (-half * 0.6, -24), (half * 0.1, -27), (half * 0.7, -22), (half, -12), (half * 0.45, -8),
           (-half * 0.1, -11), (-half * 0.55, -7)]
    front = [top[0], *top[:3:-1]]
    sides = "".join(polygon([a, b, (b[0] * 0.97, 3), (a[0] * 0.97, 3)], shade(_ICE, tone))
                    for a, b, tone in zip(front, front[1:], (0.74, 0.5, 0.66, 0.4)))
    return (group(_berg(rng, half * 0.97, -half * 0.72, 0.45), opacity=0.85)
            + inked(sides + polygon(top, vertical(_SNOW[2], WHITE)), 0.5)
            + line(through(((-half * 0.3, -24), (-half * 0.2, -19), (-half * 0.34, -15), (-half * 0.1, -11))), _ICE[2])
            + (rider or place(_berg(rng, half * 0.36, half * 0.3, 0.8), half * 0.25, -16)))


def _seal() -> str:
    return inked(part("M-34-12l8 6Q-8-22 10-18Q12-32 24-30Q34-27 31-17Q28 2 8 1H-24l-12 3 4-8z", "#b8c0d4", 4)
                 + part("M6-6l-8 10q12 1 16-7z", "#8890b0", 1) + circle(23, -23, 1.8, INK) + circle(31, -21, 1.6, INK)
                 + "".join(circle(x, y, 1.2, "#6c7494") for x, y in ((-12, -9), (-5, -13), (-2, -8), (4, -13))), 0.5)


def sprites() -> Iterator[Sprite]:
    rng, aurora = Random("fjord"), _aurora()
    floating = ("".join(place(_pancake(rng, half), x, y)
                        for x, y, half in ((30, -6, 17), (-46, 0, 22), (52, 5, 15), (0, 4, 28)))
                + place(_puffin(), -2, 4, 1.15))
    weeds = (_kelp(rng, _KELP, 5), _kelp(rng, _KELP, 4), place(stretch(_kelp(rng, _CORAL[:3], 6), 1, 0.66)))
    x, y = _LIGHTHOUSE
    lamps = [(x, y - 49), *(lamp for house in _HOUSES for lamp in hut_lamps(*house))]
    yield from painting_sprites(Painting("fjord", _shore(), lamps, _depths(), _frozen_grass(rng), floating, weeds,
                                         ("#101c4c", "#28488c", "#a8a0d0"), 760, place(aurora, -180, 64, 0.36)))
    yield Sprite("water/fjord/aurora", (0, -280, WIDTH, 280), aurora, scale=0.75, own_page=True)
    yield from hazard_sprites("fjord", ((-96, -50, 192, 120), _floe(rng, 90)),
                              ((-76, -54, 152, 110), _floe(rng, 70, place(_seal(), 0, -16))))
