"""Shots, flames, rings and particles. The white ones are tinted by the renderer."""

from collections.abc import Iterator
from random import Random

from art.kit.motifs import SCRIPT, crystal, flame, letter, sparkle
from art.kit.nature import in_disc
from art.kit.paint import Stop, blur, glow, part, radial, rough
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, ellipse, group, line, oval, path, place, stretch
from art.sheets.arcanum.common import FIELD_SCALE, GRAVE_FIRE, IRON, long_bone, painted, snowflake
from art.sprite import Sprite

# Stroked figures for damage numbers, 8 wide and 14 high, so that the field needs no font and no extra draw call.
_DIGITS = (
    "M0-7C-5.5-7-5.5 7 0 7S5.5-7 0-7", "M-3-4L1-7V7M-3 7H4", "M-4-4C-3-9 6-8 3-1L-4 7H4",
    "M-4-6C4-9 6-1-1-1C7-1 5 10-4 6", "M2 7V-7L-4.5 3H4.5", "M4-7H-3L-3.5-1C7-4 6 10-4 6",
    "M3-7C-6-6-6 7 0 7C6 7 5-4-3.5 0", "M-4-7H4L-1 7", "M0-1C-6-3-4-7 0-7S6-3 0-1C-7 2-4 7 0 7S7 2 0-1",
    "M-3 7C6 6 6-7 0-7C-6-7-5 4 3.5 0",
)


def _square(name: str, radius: float, body: str, scale: float = FIELD_SCALE) -> Sprite:
    return Sprite(f"fx/{name}", (-radius, -radius, 2 * radius, 2 * radius), body, scale)


def _white(*opacities: float) -> list[Stop]:
    return [(WHITE, opacity) for opacity in opacities]


def _sigil() -> str:
    script = (place(place(letter(index, WHITE, 1.1), 0, -51, 1.2), angle=index * 22.5) for index in range(16))
    return (line(oval(0, 0, 60), WHITE, 2.4) + line(oval(0, 0, 42), WHITE, 1.4) + group(*script)
            + line("M0-42Q5-5 42 0Q5 5 0 42Q-5 5-42 0Q-5-5 0-42z" + oval(0, 0, 25), WHITE, 1.4))


def _swirl(phase: float) -> str:
    """The portal's vortex, in the plane of its arch. It repeats after two of its ten arms."""
    arms = (place(line(f"M{2 + arm % 2 * 5} 0C12-12 28-4 24 14", ("#ff7ae0", "#9a5cff")[arm % 2], 1.8),
                  angle=(arm - 2 * phase) * 36) for arm in range(10))
    return place(stretch(group(*arms), 0.8, 1.25), skew=14)


def _smoke(rng: Random) -> str:
    puffs = "".join(circle(*in_disc(rng, 9), rng.uniform(7, 11), radial(WHITE, "#e0dce8", "#a8a4c0")) for _ in range(7))
    return group(puffs, filter=blur(1.2))


def _ice_block() -> str:
    return "".join(place(crystal(width, height), x, y, angle=lean) for x, y, width, height, lean in (
        (-13, 0, 9, 40, -16), (13, 0, 9, 44, 15), (0, 3, 12, 54, 0), (-16, 6, 5, 18, -35), (15, 7, 5, 20, 32)))


def _seal() -> str:
    links = "".join(place(line(oval(0, 0, 5, 3), INK, 3.6) + line(oval(0, 0, 5, 3), "#b4dcf0", 1.8), step * 8)
                    for step in range(-4, 5))
    return (place(links, angle=35) + place(links, angle=-35) + line("M-5-4C-7-17 7-17 5-4", IRON, 3)
            + part("M-9-6H9V9H-9z", "#6f94d0") + path("M0-2a2 2 0 0 1 1 4v4h-2V2a2 2 0 0 1 1-4z", INK))


def _lights() -> Iterator[Sprite]:
    yield _square("spark", 10, sparkle(10))
    for frame in range(16):
        yield Sprite(f"fx/swirl/{frame}", (-28, -42, 56, 84), _swirl(frame / 16), FIELD_SCALE)
    yield _square("dial", 30, line(oval(0, 0, 27), WHITE, 1.6) + line("M0-19V0L11 6", WHITE, 2.4)
                  + line(oval(0, 0, 23), WHITE, 3, stroke_dasharray="0.1 11.94"))
    yield _square("wave", 64, circle(0, 0, 64, radial(*_white(0, 0, 0, 0, 0, 0.1, 0.3, 1, 0))))
    yield _square("sigil", 64, _sigil(), 2)
    yield _square("snowflake", 8, place(snowflake(WHITE, 3), scale=0.35))
    yield _square("cross", 7, path("M-2-6h4v4h4v4H2v4h-4V2h-4v-4h4z", WHITE))
    yield _square("leaf", 6, path("M-5 0Q0-5 5 0Q0 5-5 0", WHITE))
    yield Sprite("fx/mist", (-128, -64, 256, 128),
                 group(ellipse(0, 0, 110, 46, glow(WHITE)), filter=rough(50, ".014 .04")), 0.75)
    for index in range(len(SCRIPT)):
        yield _square(f"letter/{index}", 6, letter(index, WHITE), 2.5)
    for index, digit in enumerate(_DIGITS):
        yield Sprite(f"fx/digit/{index}", (-8, -11, 16, 22), line(digit, INK, 5.6) + line(digit, WHITE, 2.5), 2)


def sprites() -> Iterator[Sprite]:
    yield from _lights()
    for frame in range(6):
        yield Sprite(f"fx/flame/{frame}", (-20, -50, 40, 54), flame(frame / 6), FIELD_SCALE)
        yield Sprite(f"fx/grave_flame/{frame}", (-20, -50, 40, 54), flame(frame / 6, GRAVE_FIRE), FIELD_SCALE)
    for variant in range(3):
        yield _square(f"smoke/{variant}", 24, _smoke(Random(variant)))
    arrow = (line("M-14 0H9", "#e0b878", 1.8) + path("M7-3.5L16 0 7 3.5z", "#f0f4fa")
             + path("M-17-4h5l4 4-4 4h-5l3-4z", "#f6ecd4"))
    yield painted("fx/arrow", (-20, -7, 39, 14), arrow)
    yield painted("fx/icicle", (-16, -8, 34, 16), place(crystal(4.5, 27), -12, angle=90))
    yield painted("fx/ice_block", (-32, -58, 64, 70), _ice_block())
    yield painted("fx/bone", (-11, -6, 22, 12), long_bone(14))
    yield painted("fx/seal", (-36, -28, 72, 56), _seal())
    yield painted("fx/pointer", (-13, -22, 26, 26), part("M0 0L-10-18 0-13 10-18z", WHITE, 1.5))
