"""Plants and stonework from which the boards' rocks, ornaments and emblems are made. Each stands on its origin."""

from random import Random

from art.kit.paint import LAMPLIGHT, horizontal, part, vertical
from art.kit.palette import INK, Ramp, shade
from art.kit.svg import circle, clipped, ellipse, line, mirrored, oval, path, place, stretch, turn
from art.sheets.tanabata.common import LEAF_GOLD, PAPER, VERMILION, ramp_of
from art.sheets.tanabata.pieces import BAMBOO, blade

OLD_STONE: Ramp = ("#1c1c3c", "#40406a", "#6c6c94", "#9c98b4", "#d0c8d0")
_MOSS: Ramp = ("#1c4840", "#3f7a5c", "#7cb068")


def moss(rng: Random, x: float, y: float, reach: float) -> str:
    return "".join(ellipse(x + rng.uniform(-reach, reach), y + rng.gauss(0, reach / 5), rng.uniform(1.4, 3), 1.4,
                           shade(_MOSS, rng.random())) for _ in range(int(reach * 2.4)))


def boulder(rng: Random, width: float, height: float, colour: str, mossy: bool = False) -> str:
    """Worn round by water. `width` is from the middle to a side."""
    lean = rng.uniform(-0.25, 0.25) * width
    outline = (f"M{-width} -2C{-width - 1} {-height * 0.7:.1f} {lean - width / 2:.1f} {-height} {lean:.1f} {-height}"
               f"S{width + 1} {-height * 0.6:.1f} {width} -2C{width - 1} 6 {1 - width} 6 {-width} -2z")
    ramp = ramp_of(colour)
    marks = line(f"M{-width} {-height * 0.2:.1f}q{width} 3 {2 * width} {-height * 0.45:.1f}",
                 ramp[3], 0.9, opacity=0.45)
    if mossy:
        marks += moss(rng, lean - 2, 2 - height, width * 0.7)
    return part(outline, vertical(colour, ramp[1]), 1 + width / 6) + clipped(marks, outline)


def reeds(rng: Random, count: int, height: float) -> str:
    body = ""
    for index in range(count):
        foot = (index - count / 2) * 1.8
        x, y = foot * 2 + rng.uniform(-3, 3), -height * rng.uniform(0.6, 1)
        body += path(f"M{foot - 1:.1f} 0Q{foot - 1:.1f} {y * 0.6:.1f} {x:.1f} {y:.1f}Q{foot + 1.4:.1f} {y * 0.6:.1f} "
                     f"{foot + 1.4:.1f} 0z", shade(BAMBOO, rng.uniform(0.35, 0.7)))
        if index % 3 == 1:
            body += line(f"M{x:.1f} {y:.1f}l{(foot - x) * 0.3:.1f} 5", "#c89058", 2.6)
    return body


def culm(height: float, girth: float, light: float, joint: float = 11) -> str:
    bark = horizontal(shade(BAMBOO, light + 0.05), shade(BAMBOO, light + 0.2), shade(BAMBOO, light - 0.25))
    rings = "".join(f"M{-girth - 0.3} {-joint * step}q{girth} 1.4 {2 * girth + 0.6} 0"
                    for step in range(1, int((height - 3) / joint) + 1))
    return (path(f"M{-girth} 0V{-height}h{2 * girth}V0q{-girth} 2 {-2 * girth} 0z", bark, stroke=BAMBOO[0],
                 stroke_width=0.5) + line(rings, shade(BAMBOO, light + 0.35), 0.9)
            + ellipse(0, -height, girth, girth * 0.45, BAMBOO[1], stroke=BAMBOO[4], stroke_width=0.6))


def foliage(rng: Random, x: float, y: float, size: float, light: float) -> str:
    """A twig to each side, at different heights, whose leaves hang."""
    def twig() -> str:
        leaves = "".join(place(blade(shade(BAMBOO, light + rng.uniform(-0.12, 0.12))), along, rise,
                               rng.uniform(0.65, 0.9), angle + rng.uniform(-12, 12))
                         for along, rise, angle in ((3, -3, 62), (8, -5, 66), (8, -5, 26), (8, -5, -12)))
        return line("M0 0Q3-5 8-5", shade(BAMBOO, light), 0.7) + leaves

    return place(twig() + place(stretch(twig(), -1, 1), 0, rng.choice((-4, 5))), x, y, size)


def lily_pad(radius: float, colour: str = "#3c9468", angle: float = 0) -> str:
    veins = "".join(turn(line(f"M0 0H{radius * 0.8:.1f}", ramp_of(colour)[3], 0.5, opacity=0.5), 52 * step)
                    for step in range(1, 7))
    pad = path(f"M0 0L{radius * 0.96:.1f} {radius * 0.28:.1f}A{radius} {radius} 0 1 1 {radius * 0.96:.1f} "
               f"{-radius * 0.28:.1f}z", colour, stroke=ramp_of(colour)[0], stroke_width=0.8)
    return stretch(turn(pad + veins, angle), 1, 0.56)


def lotus() -> str:
    """26 wide and 16 high."""
    petal = path("M0 0C-6-4-4-11 0-15 4-11 6-4 0 0z", vertical("#ff78b0", "#ffd8e8", "#fff4f4"), stroke="#a03870",
                 stroke_width=0.5)
    return "".join(place(petal, 0, 0, size, angle)
                   for angle, size in ((-18, 1), (18, 1), (-78, 0.9), (78, 0.9), (-46, 0.95), (46, 0.95), (0, 0.85)))


def garden_lantern(lit: bool) -> str:
    """50 high. It has a tall stem, so that it is not taken for a tower's stand."""
    stone = shade(OLD_STONE, 0.62)
    return (part("M-11 3l2-7H9l2 7q-11 4-22 0z", stone, 1.6) + part("M-4-4l1-14h6l1 14z", stone, 1.6)
            + part("M-10-22h20l-5 5h-10z", stone, 1.2) + part("M-7-33h14v11h-14z", stone, 1.4)
            + path("M-3.6-31h7.2v7h-7.2z", LAMPLIGHT if lit else "#171630")
            + part("M-3-43h6Q6-36 15-37 13-31 0-31T-15-37Q-6-36-3-43z", shade(OLD_STONE, 0.55), 1.6)
            + part("M0-50C6-45 4-42 0-42S-6-45 0-50z", stone, 1))


def stone_gate() -> str:
    """A torii of bare stone, since a red one is a checkpoint."""
    stone = shade(OLD_STONE, 0.62)
    return (mirrored(part("M8-28h5l2 28H9z", stone, 1.6) + part("M7-3h10v5H7z", shade(OLD_STONE, 0.45), 1))
            + part("M-18-22h36v4h-36z", stone, 1.2) + part("M-22-34Q0-29 22-34l-2 7Q0-24-20-27z", stone, 1.6))


def sacred_rope(reach: float) -> str:
    zigzag = path("M-1.5 0h3l-1 2.4h2.6l-1 3h2l-1 3h-3.6l1-3h-2l1-3h-1.6z", PAPER)
    rope = f"M{-reach} 0Q0 7 {reach} 0"
    return ("".join(place(zigzag, reach * share, 3) for share in (-0.55, 0, 0.55)) + line(rope, "#d8b870", 2.8)
            + line(rope, "#8a6430", 2.8, stroke_dasharray=".7 2.2", stroke_linecap="butt"))


def fox_statue() -> str:
    """54 high, facing right."""
    stone = shade(OLD_STONE, 0.82)
    return (part("M-15 3V-8H15V3q-15 4-30 0z", shade(OLD_STONE, 0.5)) + part("M-17-11h34v4h-34z", OLD_STONE[3], 1)
            + part("M-7-12C-20-14-19-30-12-39-12-30-4-26-7-12z", stone)
            + part("M-9-11C-11-22-2-26-1-35H9C12-26 8-20 9-14l3 3z", stone, 2.6) + line("M4-23v11", OLD_STONE[1], 0.8)
            + part("M-2-38L-2-53l5 7 4-7 2 10 9 5Q12-32 3-33z", stone, 1.6) + line("M6-41l4 1.4", INK, 1.1)
            + part("M-2-34Q4-31 11-33L7-23z", VERMILION, 1) + circle(6, -30, 1.3, LEAF_GOLD))


def arched_bridge() -> str:
    """100 wide."""
    posts = "".join(part(f"M{x - 1.8} {y}h3.6v16h-3.6z", VERMILION, 1)
                    + part(oval(x, y - 1.6, 2.4, 2.8), LEAF_GOLD, 0.8)
                    for x, y in ((-45, -20), (-24, -33), (0, -38), (24, -33), (45, -20)))
    return (mirrored(part("M22-16h5V6h-5z", "#6a2430", 1.2)) + line("M-45-14Q0-50 45-14M-45-9Q0-45 45-9", VERMILION, 2)
            + part("M-50-3Q0-45 50-3V4Q0-35-50 4z", "#b83428", 2) + line("M-50-3Q0-45 50-3", LEAF_GOLD, 1) + posts)
