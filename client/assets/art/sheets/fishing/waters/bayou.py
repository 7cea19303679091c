"""A swamp of cypresses hung with moss, where a stone head lies among the roots."""

from collections.abc import Iterator
from math import sin
from random import Random

from art.kit.nature import bush
from art.kit.paint import glow, horizontal, inked, part, vertical
from art.kit.palette import INK, WHITE, Ramp, mix, shade
from art.kit.svg import circle, ellipse, group, line, mirrored, oval, path, place, stretch, through
from art.sheets.fishing.curves import WIDTH, limb
from art.sheets.fishing.depths import frond, ribbons
from art.sheets.fishing.waters.bed import bank, cobble, gloom, murk, open_water, rounded, strewn, sunk, timber
from art.sheets.fishing.waters.land import hut, hut_lamps
from art.sheets.fishing.waters.painting import Painting, hazard_sprites, painting_sprites
from art.sprite import Sprite

_HAZE = "#c4dcb0"
_WATER: Ramp = ("#90a858", "#5c844c", "#3a6644", "#264e3c", "#1a3c36", "#0e242a")
_BARK: Ramp = ("#1c1828", "#44343c", "#80644c", "#c4a878")
_CANOPY: Ramp = ("#0e2430", "#1c4c3c", "#44803c", "#90b848", "#e0e888")
_MOSS: Ramp = ("#3c5c58", "#7c9c84", "#b8cca0", "#ecf0cc")
_RED: Ramp = ("#24142c", "#642438", "#b04c40", "#f0a060")
_JADE: Ramp = ("#0e2028", "#2c4c44", "#648468", "#b8cc94")
_FLOOR = ((0, 280), (200, 300), (420, 322), (640, 312), (850, 306), (1080, 310), (1300, 286), (WIDTH, 280))
_SHACK = (748, -22, 1.75)
_LANTERNS = tuple((800 + step * 15.0, -50 + 11 * sin(step * 0.52)) for step in range(1, 6))


def _bough(rng: Random, half: float, canopy: Ramp, moss: Ramp, leaves: int) -> str:
    """A flat crown with moss hanging from it."""
    body = ""
    for _ in range(int(half / 2.6)):
        x, drop = rng.uniform(-half, half) * 0.9, 8 + 44 * rng.random() ** 2
        body += path(f"M{x - 2.4:.1f} 0q-1 {drop * 0.5:.1f} 3 {drop:.1f}q-.5 {-drop * 0.5:.1f} 2.6 {-drop:.1f}z",
                     shade(moss, rng.uniform(0.2, 0.85)))
    body += ellipse(0, 0, half, half * 0.2, shade(canopy, 0.16))
    for up in sorted(rng.random() for _ in range(leaves)):
        x = rng.uniform(-1, 1) * (1 - up * up * 0.7)
        body += ellipse(x * half, 3 - up * half * 0.42, rng.uniform(3, 6.5), rng.uniform(1.6, 2.8),
                        shade(canopy, 0.25 + up * 0.5 - x * 0.14 + rng.uniform(-0.08, 0.08)))
    return body


def _cypress(rng: Random, distance: float) -> str:
    """About 180 high."""
    bark, canopy, moss = ([mix(colour, _HAZE, distance) for colour in ramp] for ramp in (_BARK, _CANOPY, _MOSS))
    lean = rng.uniform(-9, 9)
    body = path(limb(((0, 2), (0, -40), (lean / 2, -100), (lean, -160)), 21, 3.6, 6),
                horizontal(bark[2], bark[3], bark[1], bark[0]))
    body += line("".join(f"M{x * 4.4} 0Q{x} -16 {x * 0.8:.1f} {-rng.uniform(40, 80):.0f}" for x in range(-3, 4)),
                 bark[0], 0.7, stroke_opacity=0.6)
    crowns = ""
    for tier, y in enumerate((-92, -108, -126, -142, -160)):
        x = lean + (0 if tier == 4 else (-1) ** tier * rng.uniform(22, 42))
        body += path(limb(((lean * 0.6, y + 26), (x * 0.6, y + 14), (x, y)), 2.6, 1), bark[1])
        crowns += place(_bough(rng, rng.uniform(22, 30) + tier * 2.5, canopy, moss, 34 if distance > 0.4 else 90), x, y)
    return body + crowns


def _egret() -> str:
    return (line("M0 0v-12M3 0l-1-12", INK, 0.7) + path("M-9-10Q-4-23 6-20Q9-12-9-10z", WHITE)
            + line("M5-19q5-4 1-8t3-5", WHITE, 2) + line("M10-32l6 1.4", "#f8c040", 1.1))


def _palmetto(rng: Random) -> str:
    return "".join(place(path("M0 0L-1.6-12 0-24 1.6-12z", shade(_CANOPY, rng.uniform(0.35, 0.8))), angle=angle)
                   for angle in range(-84, 85, 12))


def _shore() -> str:
    rng = Random("bayou shore")
    body = ""
    for distance, size, count in ((0.7, 0.46, 46), (0.44, 0.68, 24)):
        for step in range(count):
            x = (step + rng.random()) * WIDTH / count
            clearing = min(1.0, 0.25 + min(abs(x - 505), abs(x - 1000)) / 130)
            body += place(_cypress(rng, distance), x, 0, size * clearing * rng.uniform(0.85, 1.15))
        shrubs = [bush(rng, [mix(colour, _HAZE, distance) for colour in _CANOPY]) for _ in range(2)]
        body += "".join(place(rng.choice(shrubs), x, 0, rng.uniform(0.4, 0.85)) for x in range(0, WIDTH, 24))
    for x, size in ((372, 0.72), (1104, 0.8), (130, 0.9), (1340, 0.9), (640, 0.92), (884, 0.84), (24, 1.08),
                    (262, 0.95), (706, 1.08), (1200, 1.08), (1460, 1.05), (1570, 0.95)):
        body += place(_cypress(rng, 0.08 if size > 0.91 else 0.22), x, 0, size)
        for _ in range(4):
            body += place(path("M-4 1Q-2-12 0-12T4 1z", horizontal(_BARK[3], _BARK[1])), x + rng.uniform(-48, 48), 0,
                          rng.uniform(0.5, 1))
        body += place(_palmetto(rng), x + rng.choice((-28, 28)), 0, size)
    body += place(hut(("#1c2438", "#2c5c64", "#58a09c", "#b8e0c8"), ("#38202c", "#7c4038", "#c07c50", "#f0c890"), 13),
                  *_SHACK)
    body += (line("M790-20h76M790-30h76" + "".join(f"M{x}-31V1" for x in range(800, 870, 16)), "#5c4438", 2)
             + line(through([(792, -54), *((x, y - 3) for x, y in _LANTERNS), (884, -54)]), INK, 0.6)
             + "".join(ellipse(x, y, 2.6, 3.2, colour) for (x, y), colour
                       in zip(_LANTERNS, ("#f86848", "#ffd050", "#e878c0", "#ffd050", "#f86848"))))
    body += path("M806-8q30 5 62-1q-5 10-14 10h-36q-8-2-12-9z", vertical("#e07040", "#7c2c30"))
    return body + place(_egret(), 590, 0) + place(_egret(), 934, 0, 0.8) + place(_egret(), 1142, 0, 1.1)


def _roots(rng: Random, size: float) -> str:
    """A trunk that comes down from the surface and spreads to the bed."""
    body = ""
    for root in (-5, 5, -4, 4, -3, 3, -2, 2, -1, 1, 0):
        out = root * size * rng.uniform(0.85, 1.15)
        knots = ((root * size * 0.14, -20), (out * 0.2, 70), (out * 0.42 + rng.uniform(-9, 9), 160),
                 (out * 0.85 + rng.uniform(-12, 12), 235), (out * 1.05 + rng.uniform(-9, 9), 330))
        body += timber(rng, knots, size * 0.44, size * 0.13, _BARK)
        x, y = knots[2]
        body += timber(rng, ((x, y), (x + out * 0.5, y + 26), (x + out * 0.8, y + 90), (x + out * 0.85, 325)),
                       size * 0.14, 1, _BARK)
    return body


def _idol(rng: Random) -> str:
    body = ""
    for angle in range(-75, 76, 25):
        plume = part("M-13-56L-17-104Q0-118 17-104L13-56z", shade(_JADE, rng.uniform(0.42, 0.62)), 4)
        body += place(plume + line("M0-78v-24", _JADE[0], 1.6) + circle(0, -104, 3, "#d8b858"), 0, -62, 0.86, angle)
    body += mirrored(part(oval(54, -46, 14, 17), shade(_JADE, 0.6), 4) + circle(56, -46, 6, "#c8a850", stroke=_JADE[0]))
    body += part("M-46-104H46Q56-40 38 6H-38Q-56-40-46-104z", shade(_JADE, 0.64), 8)
    body += part("M-51-116H51v24H-51z", shade(_JADE, 0.72), 4)
    body += line("".join(f"M{x}-97v-14h12v9h-6v-4" for x in range(-44, 40, 19)), _JADE[1], 2)
    body += mirrored(path("M8-78q18-9 34 0v14q-18 8-34 0z", _JADE[1]) + ellipse(24, -70, 22, 16, glow("#d8ff80"))
                     + ellipse(24, -70, 9, 4.5, "#f4ffb8") + line("M26-52q12 8 8 26", _JADE[1], 1.8))
    body += part("M-7-82H7L17-46Q0-38-17-46z", shade(_JADE, 0.76), 4)
    body += part("M-24-24Q0-40 24-24Q0-6-24-24z", shade(_JADE, 0.7), 3) + line("M-22-24H22", _JADE[0], 2.4)
    body += line("M30-116l-7 20 8 12M-36-50l9 12-5 18", _JADE[0], 1.1)
    return body + "".join(circle(rng.gauss(-22, 17), -116 + rng.random() ** 2 * 13, rng.uniform(1.5, 4),
                                 shade(_CANOPY, rng.uniform(0.4, 0.75))) for _ in range(70))


def _sword_plant(rng: Random, height: float, ramp: Ramp) -> str:
    body = ""
    for leaf, angle in enumerate((-3, 9, -12, 18, -21, 29, -34, 4)):
        blade = (path("M0 0V-30C-15-50-9-82 2-100C12-80 14-50 1-30z", rounded(ramp, 0.4 + leaf / 24), stroke=ramp[0],
                      stroke_width=0.5) + line("M0 0Q-1-60 2-94", shade(ramp, 0.8), 0.7, stroke_opacity=0.7))
        body += place(blade, 0, 0, height / 100 * (1 - abs(angle) / 62) * rng.uniform(0.85, 1), angle)
    return body


def _depths() -> str:
    rng = Random("bayou depths")
    body = open_water(_WATER, "#e8f090")
    for places, size, colour, opacity in (((250, 470, 690, 960, 1130, 1420), 13, "#346848", 0.42),
                                          ((380, 1060, 1500), 19, "#244c3c", 0.62)):
        body += group(sunk("".join(place(_roots(rng, size), x) for x in places), colour, 0.9), opacity=opacity)
    body += murk(_WATER, 150)
    far = ((0, 240), (300, 276), (600, 262), (900, 272), (1250, 250), (WIDTH, 244))
    body += sunk(bank(far, WHITE) + strewn(rng, far, 60, lambda _: ribbons(rng, rng.uniform(30, 90), 5), 14),
                 "#1f463a", 1)
    body += ellipse(800, 230, 190, 130, glow("#b8e070"), fill_opacity=0.3)
    body += sunk(place(_idol(rng), 800, 312, 1.08, -9), "#34684a", 0.3)
    body += sunk(place(_roots(rng, 31), 30) + place(_roots(rng, 29), 1290), "#2c583c", 0.36)
    near = bank(_FLOOR, vertical("#4c5c34", "#2c3c2c", "#141e24"))
    near += strewn(rng, _FLOOR, 900, lambda nearness: place(
        path("M-7 0Q0-5 7 0Q0 4-7 0z", shade(rng.choice((_BARK, _BARK, _RED, _CANOPY)), rng.uniform(0.3, 0.75))),
        0, 0, 0.6 + nearness, rng.uniform(-30, 30)))
    near += place(_log(rng), 520, 318, 0.8, -4)
    near += strewn(rng, _FLOOR, 20, lambda _: cobble(rng, rng.uniform(9, 22), _JADE, 0.5, _CANOPY), 50)
    near += strewn(rng, _FLOOR, 30, lambda _: _sword_plant(rng, rng.uniform(30, 66), rng.choice((_CANOPY, _RED))), 50)
    body += sunk(near, "#28543e", 0.25)
    return body + gloom("#0a1a22")


def _heliconias(rng: Random) -> str:
    body = place(_sword_plant(rng, 140, _CANOPY), -16) + place(_sword_plant(rng, 104, _CANOPY), 26)
    for x, y, angle in ((-30, -66, -12), (18, -84, 8)):
        bracts = "".join(place(stretch(part("M0 0Q12 2 19-14Q8-8 0-9z", vertical("#ffd040", "#f04028", "#c02030"), 1),
                                       (-1) ** step, 1), 0, -step * 8, 1 - step * 0.1) for step in range(6))
        body += line(f"M{x / 3:.0f} 0L{x} {y}", _CANOPY[2], 2) + place(bracts, x, y, 1, angle)
    return body + place(_palmetto(rng), -24, 0, 1.7) + place(_palmetto(rng), 26, 0, 1.4)


def _giant_lilies() -> str:
    pad = (path("M-30-3v4a30 7 0 0 0 60 0v-4z", _RED[2], stroke=_RED[0], stroke_width=0.6)
           + ellipse(0, -3, 30, 7, _CANOPY[2], stroke=_CANOPY[4], stroke_width=1) + ellipse(0, -1.6, 27, 5, _CANOPY[3])
           + line("M-24-2h48M-14-6l28 8M14-6l-28 8", _CANOPY[2], 0.5))
    petals = "".join(place(part("M0 0Q-6-8 0-17Q6-8 0 0z", mix("#fff0f8", "#e860a8", abs(angle) / 85), 1), angle=angle)
                     for angle in (-80, 80, -56, 56, -30, 30, 0))
    frog = (part(oval(0, -4, 7, 4.6), "#70d040", 1.5) + line("M0-4q4 2 7-1", INK, 0.6)
            + "".join(circle(x, -9, 2.4, "#f84828", stroke=INK, stroke_width=0.5) + circle(x, -9, 0.9, INK)
                      for x in (0, 5)))
    return (place(pad, 8, -6, 0.7) + place(pad, -42, 2) + place(pad, 42, 6) + place(petals, -2, 9)
            + place(frog, 42, 5))


def _log(rng: Random) -> str:
    body = (timber(rng, ((-20, -14), (-8, -48), (-22, -84)), 9, 2.5, _BARK)
            + timber(rng, ((-9, -46), (10, -62), (16, -82)), 4, 1.5, _BARK)
            + timber(rng, ((50, -20), (74, -44), (80, -66)), 8, 3, _BARK)
            + timber(rng, ((-110, 0), (-40, -10), (30, -12), (112, -26)), 22, 15, _BARK))
    body += ellipse(-110, 0, 11, 22, _BARK[3], stroke=_BARK[0]) + ellipse(-110, 0, 7, 15, _BARK[0])
    for _ in range(170):
        x, down = rng.uniform(-96, 100), rng.random() ** 2
        body += circle(x, -31 - x / 11 + abs(x) / 40 + down * (9 + 7 * sin(x / 11)), rng.uniform(1.4, 3.4),
                       shade(_CANOPY, 0.75 - down * 0.4 + rng.uniform(-0.1, 0.1)))
    return body


def _stump(rng: Random) -> str:
    roots = "".join(timber(rng, ((x / 6, -50), (x * 0.5, -20), (x * 0.85, -16 + rng.uniform(-8, 8)), (x, 0)), 10, 2,
                           _BARK) for x in (-84, 80, -48, 50))
    snags = "".join(timber(rng, ((0, -70), (x * 0.6, y * 0.72), (x, y)), 9, 1.5, _BARK)
                    for x, y in ((-58, -150), (54, -132)))
    return (roots + snags + timber(rng, ((0, -2), (-4, -70), (8, -130), (4, -176)), 27, 5, _BARK, 1.4)
            + ellipse(-3, -74, 6, 11, _BARK[0], stroke=_BARK[2]) + place(ribbons(rng, 70, 7, _CANOPY), -30, 0))


def sprites() -> Iterator[Sprite]:
    rng = Random("bayou")
    red = "".join(place(frond(rng, height, lean, _RED, 0.55), lean / 2) for height, lean in ((150, -20), (190, 0),
                                                                                             (130, 20)))
    weeds = (_sword_plant(rng, 170, _CANOPY), red, ribbons(rng, 200, 9, _CANOPY) + _sword_plant(rng, 110, _RED))
    yield from painting_sprites(Painting("bayou", _shore(), (*hut_lamps(*_SHACK), *_LANTERNS), _depths(),
                                         _heliconias(rng), _giant_lilies(), weeds, ("#64a8a0", "#c4dca8", "#fcecb0"),
                                         780))
    yield from hazard_sprites("bayou", ((-126, -92, 252, 120), inked(_log(rng))),
                              ((-92, -182, 184, 190), inked(_stump(rng))))
