"""The citadel, the portal, and what stands on special tiles."""

from collections.abc import Iterator
from math import cos, sin, tau
from random import Random

from art.kit.masonry import Mason
from art.kit.motifs import banner, crystal, letter, pennant, window
from art.kit.nature import rock
from art.kit.paint import LAMPLIGHT, part, radial
from art.kit.palette import BLUE, COLD_STONE, DARK_STONE, EMBER, STONE
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place, polygon, stretch
from art.sheets.arcanum.common import IRON, STEEL, long_bone, painted, skull
from art.sprite import Sprite

_ROYAL_BLUE = "#2f62a8"


def _turret(mason: Mason, x: float, y: float, radius: float, height: float) -> str:
    return (mason.drum(y, height, radius + 2, radius, x=x) + place(window(2.8, 12), x - radius * 0.3, y - height * 0.55)
            + mason.drum(y - height, 7, radius, radius + 4, x=x)
            + mason.using(BLUE).roof(y - height - 8, radius * 2.6, radius + 8, x=x))


def citadel() -> str:
    """Its gate faces the lower left. Fits (-116, -244, 232, 304)."""
    mason = Mason(Random("citadel"))
    body = _turret(mason, 10, -62, 20, 96) + mason.block(0, 62, 84, 84, rows=8, bricks=7)
    body += polygon([(-76, -62), (0, -24), (76, -62), (0, -100)], "#575672") + mason.drum(-64, 70, 34, 31, x=8)
    body += place(window(4.5, 19), -6, -92, skew=10) + place(window(4, 19), 19, -92, skew=-10)
    body += place(banner(_ROYAL_BLUE), -17, -122, skew=25) + mason.drum(-134, 8, 31, 36, x=8)
    body += mason.using(BLUE).roof(-143, 70, 41, x=8, rows=9) + place(pennant(EMBER), 8, -218)
    body += "".join(mason.block(-24 - step * 7.5, 8, 5, 5, x=side * step * 15)
                    for side in (-1, 1) for step in (4, 3, 2, 1))
    gate = (path("M-19 0v-30a19 20 0 0 1 38 0V0z", "#d9ccb0", stroke="#3a3550")
            + path("M-14 0v-29a14 15 0 0 1 28 0V0z", LAMPLIGHT, stroke="#241a2c", stroke_width=2)
            + line("M-8-41v20M0-44v23M8-41v20M-13-34h26M-14-26h28", "#3a2230", 1.6))
    body += place(gate, -42, 21, skew=26.5) + place(banner(_ROYAL_BLUE), 42, -32, 1.3, skew=-26)
    return body + "".join(_turret(mason, x, y, 17, 75) for x, y in ((-84, 2), (84, 2), (0, 42)))


def portal() -> str:
    """Fits (-64, -116, 128, 146); its eye is 46 above the ground."""
    fang = part("M24 0C28-30 30-62 6-104C26-96 36-84 40-72L54-82L46-56L58-54L46-34V0z", "#6a6684", 4.5)
    fang += "".join(place(letter(row + 1, "#ff86e0", 1.4), 36, -16 - row * 17) for row in range(3))
    arch = ellipse(0, -46, 28, 43, radial("#c040e0", "#4a1478", "#1c0a3c")) + mirrored(fang)
    return Mason(Random("portal"), DARK_STONE).drum(2, 6, 52, 50, bricks=9) + place(arch, 0, -3, skew=14)


def _pad() -> str:
    sigil = line(oval(0, 0, 17), "#f0d07c", 2) + place(letter(3, "#f0d07c", 0.9), scale=2.4)
    return (Mason(Random("pad")).drum(3, 5, 32, 31, bricks=8) + ellipse(0, -2, 23, 11.5, "#6f6c80", stroke=STONE[1])
            + place(stretch(sigil, 1, 0.5), 0, -2))


def _well() -> str:
    mason = Mason(Random("well"), COLD_STONE)
    body = mason.drum(2, 9, 34, 32, bricks=9) + ellipse(0, -7, 25, 12, radial("#ffffff", "#7fe8f4", "#1a70b0"),
                                                        stroke="#1e2548", stroke_width=2)
    for angle in sorted((tau * (index + 0.5) / 5 for index in range(5)), key=cos):
        body += place(crystal(4.5, 21), 29 * sin(angle), -7 + 14 * cos(angle), angle=16 * sin(angle))
    return body


def _stake(height: float, broken: bool) -> str:
    head = "l2 4 2-5 2 4 2-2" if broken else "l4-9 4 9"
    body = part(f"M-4 0V{-height:.1f}{head}V0q-4 3-8 0z", "#a8743e") + line(f"M-1-3V{5 - height:.1f}", "#573626", 0.7)
    return body if broken else body + path(f"M-3.5 {-height:.1f}l3.5-8 3.5 8q-3.5 2-7 0z", "#f0d49c")


def wall(damage: int) -> str:
    """A palisade running from the upper left to the lower right; `damage` is 0, 1 or 2."""
    rng = Random("wall")
    mason = Mason(rng)
    broken = ((), (1, 4), (0, 1, 3, 4, 5))[damage]
    body = mason.block(-14, 34 - 7 * damage, 9, 8, x=-28, rows=4, bricks=1)
    for index in range(6):
        height = rng.uniform(30, 36) * (rng.uniform(0.4, 0.65) if index in broken else 1)
        body += place(_stake(height, index in broken), -19 + index * 7.6, -8 + index * 3.8,
                      angle=rng.uniform(-5, 5) * damage)
    for height in (9, 24)[:2 if damage < 2 else 1]:
        rivets = "".join(circle(x, 0, 1, STEEL) for x in range(-19, 20, 8))
        body += place(part("M-23-2h46v4h-46z", IRON, 1) + rivets, 0, 2 - height, skew=26.5)
    if damage == 0:
        body += place(part("M-8-9H8V1Q7 8 0 11Q-7 8-8 1z", _ROYAL_BLUE) + path("M0-6l4 6-4 6-4-6z", "#f3d27c"),
                      0, -15, skew=26.5)
    body += mason.block(14, 34 - 9 * damage, 9, 8, x=28, rows=4, bricks=1)
    return body + "".join(place(rock(rng), -20 + 17 * chip, 4 + 7 * chip, 0.3) for chip in range(damage * 2 - 1))


def _rubble() -> str:
    rng = Random("rubble")
    beams = "".join(place(_stake(20, True), x, y, 0.9, lean) for x, y, lean in ((-4, 0, -70), (-6, 8, 75), (4, -2, 50)))
    return beams + "".join(place(rock(rng, moss=STONE[3]), x, y, size)
                           for x, y, size in ((-25, -9, 0.55), (-13, 5, 0.35), (8, 9, 0.3), (24, 13, 0.55)))


def _gate(sealed: bool) -> str:
    """Two posts on the same line as a wall, with bars between them while it is sealed."""
    mason = Mason(Random("gate"), ("#15152a", "#3a3458", "#6f6488", "#b0a0b8"))

    def post(x: float) -> str:
        return (mason.block(x / 2, 44, 10, 8, x=x, rows=5) + mason.block(x / 2 - 44, 4, 11, 11, x=x)
                + place(skull("#ff60d0" if sealed else "#3a3458"), x, x / 2 - 55, 0.8))

    bars = "".join(part(f"M{x - 1.5} 0v-36l1.5-7 1.5 7V0z", IRON, 1) for x in range(-20, 21, 8))
    bars += line("M-25-9h50M-25-30h50", "#3c4058", 3) + part(oval(0, -20, 9), "#7a2478")
    bars += place(letter(3, "#ffc0f4", 1.2), 0, -20, 1.3)
    return post(-31) + (place(bars, skew=26.5) if sealed else "") + post(31)


def _corpse() -> str:
    ribs = line("M-4-1q1-8 5-6M0 1q1-9 5-7M4 2q1-8 5-6", "#ece0c4", 1.7)
    return (place(long_bone(22), 2, 2, angle=14) + ribs + place(long_bone(16), 12, 3, 0.8, -30)
            + place(skull(), -10, -3, 0.7, -20))


def sprites() -> Iterator[Sprite]:
    yield painted("citadel", (-116, -244, 232, 304), citadel())
    yield painted("portal", (-64, -116, 128, 148), portal())
    yield painted("pad", (-36, -21, 72, 44), _pad())
    yield painted("well", (-42, -46, 84, 70), _well())
    for damage in range(3):
        yield painted(f"wall/{damage}", (-42, -58, 84, 84), wall(damage))
    yield painted("rubble", (-40, -26, 80, 48), _rubble())
    yield painted("gate/sealed", (-46, -84, 92, 110), _gate(True))
    yield painted("gate/open", (-46, -84, 92, 110), _gate(False))
    yield painted("corpse", (-21, -15, 44, 26), _corpse())
