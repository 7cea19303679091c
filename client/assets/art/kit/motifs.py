"""Small things that recur in many pictures, drawn about their own origin; position them with `svg.place`."""

from math import sin, tau

from art.kit.paint import FIRE, LAMPLIGHT, part
from art.kit.palette import GOLD, ICE, WHITE, Ramp, shade
from art.kit.svg import Point, line, path, polygon, through

# Strokes of decorative script, each within 4 units of its origin.
SCRIPT = (
    "M0-4v8M0-4l3 2-3 2",
    "M-2 4v-8l4 3-4 2 4 3",
    "M0-4v8M-3-3l3 3 3-3",
    "M-3-3l6 6v-6l-6 6z",
    "M0-4l3 3-3 3-3-3zM0 2v2",
    "M2-4l-4 3 4 2-4 3",
    "M-2 4v-8l4 2v6M-2 0l4 2",
)


def letter(index: int, colour: str, width: float = 1.2) -> str:
    return line(SCRIPT[index % len(SCRIPT)], colour, width)


def crystal(radius: float, height: float, ramp: Ramp = ICE) -> str:
    shoulders = [(-radius, -height * 0.68), (-radius * 0.25, -height * 0.6),
                 (radius * 0.5, -height * 0.62), (radius, -height * 0.72)]
    feet: list[Point] = [(x * 0.55, drop) for (x, _), drop in zip(shoulders, (0, 2, 2, 0))]
    tip = (0, -height)
    body = ""
    for facet, (side_light, tip_light) in enumerate(((0.75, 1.0), (0.5, 0.8), (0.2, 0.45))):
        left, right = shoulders[facet], shoulders[facet + 1]
        body += polygon([left, right, feet[facet + 1], feet[facet]], shade(ramp, side_light))
        body += polygon([left, tip, right], shade(ramp, tip_light))
    return (body + line(through([tip, shoulders[1], feet[1]]), WHITE, 0.7, stroke_opacity=0.8)
            + line(through([feet[0], shoulders[0], tip, shoulders[3], feet[3]]), ramp[0], 0.6, stroke_opacity=0.8))


def window(half_width: float, height: float, fill: str = LAMPLIGHT) -> str:
    arch = (f"M{-half_width} 0v{-height * 0.6:.1f}Q{-half_width} {-height * 0.9:.1f} 0 {-height}"
            f"Q{half_width} {-height * 0.9:.1f} {half_width} {-height * 0.6:.1f}V0z")
    return (path(arch, fill, stroke="#241a2c", stroke_width=1.6)
            + line(f"M0 0v{-height}M{-half_width} {-height / 2}h{2 * half_width}", "#3a2230", 0.7))


def banner(colour: str) -> str:
    """Hangs down from its origin."""
    return (part("M-6 0h12v24l-6-5-6 5z", colour) + path("M0 5l3.2 5-3.2 5-3.2-5z", "#f3d27c")
            + line("M-7.5 0h15", GOLD, 1.8))


def pennant(colour: str) -> str:
    return line("M0 0v-16", GOLD, 1.2) + part("M0-16q8-4 13 1t14 0q-6 8-14 6t-13 1z", colour)


def flame(phase: float = 0, colours: tuple[str, str, str] = (FIRE, "#ffd56a", "#fffbe6")) -> str:
    """About 46 high. Its tongues flicker through one loop as `phase` goes from 0 to 1."""
    sway, left, right = (4 * sin(tau * (phase + offset)) for offset in (0, 0.35, 0.7))
    outer = (f"M0 2C-15 2-18-12 {-11 + sway / 3:.1f} {-23 + left:.1f}C-11-17-8-16-7-16"
             f"C-10-28 {-2 - sway:.1f}-32 {-1 + sway:.1f} {-46 + right / 2:.1f}C{6 - sway / 2:.1f}-38 10-32 8-21"
             f"C11-22 13-24 {13 - sway / 3:.1f} {-29 + right:.1f}C21-14 15 2 0 2z")
    inner = (f"M0 1C-9 1-11-8-6 {-14 + right / 2:.1f}C-5-11-4-11-3-11C-4-18 0-22 {1 - sway / 2:.1f} {-28 + left:.1f}"
             "C5-21 5-16 4-12C6-12 7-14 8-16C11-7 8 1 0 1z")
    core = f"M0 0C-6 0-5-7 {sway / 3:.1f}-14C5-7 6 0 0 0z"
    return "".join(path(data, colour) for data, colour in zip((outer, inner, core), colours))


def sparkle(radius: float, colour: str = WHITE) -> str:
    waist = radius * 0.09
    return path(f"M0 {-radius}Q{waist:.2f} {-waist:.2f} {radius} 0Q{waist:.2f} {waist:.2f} 0 {radius}"
                f"Q{-waist:.2f} {waist:.2f} {-radius} 0Q{-waist:.2f} {-waist:.2f} 0 {-radius}", colour)
