"""Limbs, fur, eyes and teeth for figures that bend, and not only turn, as they move."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign, cos, hypot, sin, tau

from art.kit import paint
from art.kit.palette import INK, WHITE, mix
from art.kit.svg import Point, circle, ellipse, line, path, place, points, stretch
from art.sheets.arcanum.common import BONE
from art.sheets.arcanum.rig import Pose

# A point on the middle line of a limb, and the limb's radius there.
Joint = tuple[float, float, float]

OUTLINE = "#1a1428"
MAW = "#4a1428"


def shaded(colour: str, share: float = 0.35) -> str:
    """For the far side of a body."""
    return mix(colour, "#2a1c58", share)


def lit(colour: str, share: float = 0.35) -> str:
    return mix(colour, "#fff4d4", share)


def part(data: str, fill: str, depth: float = 2.2) -> str:
    """The kit's `part` with a narrow margin, which is quicker over hundreds of frames and enough for plump shapes."""
    return paint.part(data, fill, depth, margin=0.15)


def flat(data: str, fill: str) -> str:
    """An outlined piece too small to need the rounding of `part`, which is slow to rasterise."""
    return path(data, fill, stroke=OUTLINE, stroke_width=0.65)


def rod(data: str, colour: str, width: float) -> str:
    """An outlined stroke with a highlight: a shaft, a bone or a thin leg."""
    return (line(data, OUTLINE, width + 1.2) + line(data, shaded(colour, 0.25), width)
            + place(line(data, lit(colour, 0.15), width * 0.5), -width * 0.17, -width * 0.17))


def spline(joints: Sequence[Joint], steps: int = 5) -> list[Joint]:
    """A Catmull-Rom curve through the joints."""
    padded = [joints[0], *joints, joints[-1]]
    curve: list[Joint] = []
    for span in range(len(joints) - 1):
        for step in range(steps):
            t = step / steps
            x, y, radius = (b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                            for a, b, c, d in zip(*padded[span:span + 4]))
            curve.append((x, y, radius))
    return [*curve, joints[-1]]


def tube(*joints: Joint) -> str:
    """Path data for a smooth, round-ended body through the joints: a tail, a neck or a limb."""
    curve = spline(joints)
    left: list[Point] = []
    right: list[Point] = []
    for index, (x, y, radius) in enumerate(curve):
        before, after = curve[max(index - 1, 0)], curve[min(index + 1, len(curve) - 1)]
        along_x, along_y = after[0] - before[0], after[1] - before[1]
        share = radius / (hypot(along_x, along_y) or 1)
        left.append((x - along_y * share, y + along_x * share))
        right.append((x + along_y * share, y - along_x * share))
    first, last = joints[0][2], joints[-1][2]
    return (f"M{points(left)}A{last:.1f} {last:.1f} 0 0 0 {points(right[-1:])}L{points(reversed(right))}"
            f"A{first:.1f} {first:.1f} 0 0 0 {points(left[:1])}z")


def elbow(root: Point, end: Point, bend: float) -> Point:
    """A positive `bend` puts it behind a limb that hangs down."""
    along_x, along_y = end[0] - root[0], end[1] - root[1]
    share = bend / (hypot(along_x, along_y) or 1)
    return (root[0] + end[0]) / 2 - along_y * share, (root[1] + end[1]) / 2 + along_x * share


def limb(root: Point, end: Point, bend: float, girth: float, colour: str, taper: float = 0.62) -> str:
    data = tube((*root, girth), (*elbow(root, end, bend), girth * (1 + taper) / 2), (*end, girth * taper))
    return part(data, colour, max(2.2, girth * 0.6)) if girth > 3 else flat(data, colour)


def fist(at: Point, radius: float, colour: str) -> str:
    knuckles = flat("M-3-1Q-3-3.4 0-3.2Q3.4-3.4 3.3 0Q3.4 3.2 0 3.2Q-3.2 3-3-1z", colour)
    return place(knuckles + line("M1-1h2M1 1.1h2", shaded(colour, 0.7), 0.5), *at, radius / 3)


def boot(colour: str) -> str:
    """Feet stand on their origin, and fit a leg of girth 4."""
    return flat("M-3.2-7H3L3-4Q8-3.5 8 0H-3.6z", colour) + line("M-2.4-5.8H2", lit(colour), 1.1)


def paw(colour: str, claws: str = BONE) -> str:
    return (flat("M-3.2 0Q-4-5 0-5Q6-4.5 6.5 0z", colour)
            + flat("M4.6-2.4Q8-2.4 8.8 .3H4.8zM1.4-2Q4.4-2 5 .5H1.4z", claws))


def hoof(colour: str) -> str:
    return flat("M-3-5H2.6L5.4 0H-3.2z", colour) + line("M1.5-2.5L2.2 0", OUTLINE, 0.6)


@dataclass(frozen=True)
class Legs:
    """How a creature steps. A negative `bend` makes a knee, and a positive one a hock."""

    colour: str
    girth: float
    foot: str
    stride: float = 8
    lift: float = 4
    bend: float = -1.5

    def one(self, pose: Pose, hip: Point, lag: float, far: bool = False, splay: float = 0) -> str:
        x, y = pose.step(hip[0] + splay, lag, self.stride, self.lift)
        bend = self.bend + copysign(y * 0.55, self.bend)
        return (limb(hip, (x, y - self.girth * 0.85), bend, self.girth, shaded(self.colour) if far else self.colour)
                + place(self.foot, x, y, self.girth / 4, -y * 14 / self.lift))

    def pair(self, pose: Pose, hip_height: float, spread: float, x: float = 0) -> str:
        """At rest they stand apart, and wider for a blow."""
        splay = (1 - pose.pace) * self.girth * (0.4 + 0.6 * abs(pose.swing))
        return (self.one(pose, (x + spread, -hip_height), 0.5, far=True, splay=splay)
                + self.one(pose, (x - spread, -hip_height), 0, splay=-splay))


def shag(x: float, y: float, radius_x: float, radius_y: float, tufts: int, drift: Point = (-1, 2)) -> str:
    """Path data for an oval of fur, whose tips are blown by `drift`."""
    def at(tuft: float, swell: float, blown: float = 0) -> Point:
        angle = tau * tuft / tufts
        return (x + radius_x * swell * cos(angle) + drift[0] * blown,
                y + radius_y * swell * sin(angle) + drift[1] * blown)

    return f"M{points([at(0, 0.9)])}" + "".join(
        f"Q{points([at(tuft + 0.2, 1.04), at(tuft + 0.5, 1.1 + 0.05 * sin(tuft * 2.4), 1)])}"
        f"Q{points([at(tuft + 0.8, 1.02), at(tuft + 1, 0.9)])}" for tuft in range(tufts)) + "z"


def eye(x: float, y: float, size: float, colour: str, far: bool = False) -> str:
    """An angry one, 5 wide at size 1. The far one of a pair slants the other way and is narrower."""
    body = (path("M-2.6-1.6L2.6 .3Q1.6 2.2-.4 1.8Q-2.6 1.2-2.6-1.6z", colour, stroke=INK, stroke_width=0.5)
            + ellipse(0.5, 0.5, 0.65, 1, INK) + line("M-3.2-2.1L3 .1", INK, 0.9))
    return place(stretch(body, -0.7, 1) if far else body, x, y, size)


def glare(x: float, y: float, size: float, colour: str) -> str:
    """Both eyes of a face turned to the right, about the bridge of its nose."""
    return eye(x - 3.8 * size, y, size, colour) + eye(x + 3.2 * size, y, size, colour, far=True)


def teeth(start: Point, end: Point, count: int, length: float, colour: str = WHITE) -> str:
    """They hang from the line, or stand on it if `length` is negative."""
    step_x, step_y = (end[0] - start[0]) / count, (end[1] - start[1]) / count
    tooth = f"l{step_x / 2:.1f} {step_y / 2 + length:.1f}l{step_x / 2:.1f} {step_y / 2 - length:.1f}"
    return path(f"M{points([start])}{tooth * count}z", colour, stroke=OUTLINE, stroke_width=0.35)


def dots(colour: str, radius: float, *places: Point) -> str:
    return "".join(circle(x, y, radius, colour) for x, y in places)
