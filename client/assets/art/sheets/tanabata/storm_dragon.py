"""The last boss, a serpent of rain cloud. It is pale, because a boss is drawn on a dark cloud."""

from collections.abc import Iterator
from math import atan2, cos, degrees, sin

from art.kit.paint import form, glow, inked, part, vertical
from art.kit.palette import INK, WHITE, Ramp, shade
from art.kit.svg import Point, circle, line, oval, path, place, through, turn
from art.sheets.tanabata.common import LEAF_GOLD, PAPER, wave
from art.sheets.tanabata.gems import orb
from art.sheets.tanabata.parade import FRAMES
from art.sheets.tanabata.pieces import cloud
from art.sprite import Sprite

_HIDE: Ramp = ("#1c1c58", "#3848a0", "#6888d8", "#a8c8f4", "#f0f8ff")
_MANE = "#f0f0ff"
_LIGHTNING = "#fff070"
# Cubic curves, from the neck to the tail.
_COILS: tuple[tuple[Point, Point, Point, Point], ...] = (
    ((32, -82), (12, -82), (16, -62), (27, -51)),
    ((27, -51), (42, -32), (20, -17), (2, -24)),
    ((2, -24), (-18, -32), (-12, -66), (-33, -66)),
    ((-33, -66), (-52, -66), (-42, -34), (-57, -34)),
    ((-57, -34), (-69, -34), (-71, -48), (-68, -62)),
)
_JOINTS_IN_A_COIL = 10


def _spine(phase: float) -> list[Point]:
    joints: list[Point] = []
    for coil in _COILS:
        for step in range(_JOINTS_IN_A_COIL):
            t = step / _JOINTS_IN_A_COIL
            weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3)
            x, y = (sum(weight * point[axis] for weight, point in zip(weights, coil)) for axis in (0, 1))
            lag = len(joints) / 34
            joints.append((x + 1.6 * wave(phase, lag + 0.25), y + (2 + 2 * lag) * wave(phase, lag)))
    return joints


def _body(spine: list[Point]) -> str:
    headings = [atan2(b[1] - a[1], b[0] - a[0]) for a, b in zip(spine, spine[1:])]
    girths = [min(8.4 + index * 0.2, 14 - index * 0.235) for index in range(len(headings))]

    def side(share: float) -> list[Point]:
        """From -1 at the belly to 1 at the back."""
        return [(x - share * girth * sin(heading), y + share * girth * cos(heading))
                for (x, y), heading, girth in zip(spine, headings, girths)]

    puffs = [(x, y, girths[index] * (0.3 + 0.1 * (index % 3)) + 0.8) for index, (x, y) in enumerate(side(1.02))]
    crest = path("".join(oval(*puff) for puff in puffs), _MANE, filter=form(2.2))
    hide = part(through(side(1) + side(-1)[::-1]) + "z", vertical(shade(_HIDE, 0.64), shade(_HIDE, 0.44)), 3.4)
    belly = (path(through(side(-0.42) + side(-0.96)[::-1]) + "z", "#f8e8b8")
             + line("".join(through(plate) for plate in zip(side(-0.42), side(-0.96))), "#a8784c", 0.6))
    scales = "".join(place(line("M0-2.6q4 2.6 0 5.2", _HIDE[4], 0.8), x, y, girths[index] / 11,
                           degrees(headings[index]))
                     for row, share in enumerate((-0.1, 0.28, 0.64))
                     for index, (x, y) in enumerate(side(share)) if (index + row) % 2)
    return crest + hide + belly + scales


def _head(phase: float) -> str:
    sway = 2 * wave(phase, 0.2)
    mane = "".join(turn(part("M2-5C-8-11-13-3-24-8-21 1-12 7 2 5z", _MANE, 1.6)
                        + line("M-4 0q-7 1-13-3", _HIDE[3], 0.8),
                        angle + 2 * sway) for angle in (-62, 38, -30, 4))
    antler = "M0 0Q-3-10-14-17M-4-8q2-5 0-11M-9-13l-8 1"
    antlers = "".join(place(line(antler, INK, 4.2) + line(antler, colour, 2.8), x, -8, 1, angle)
                      for x, angle, colour in ((8, 22, "#c89840"), (2, 0, LEAF_GOLD)))
    jaw = turn(path("M4 2H24L22 8 4 9z", "#701838") + line("M8 6q9-3 15-1", "#ff6a80", 1.8)
               + part("M6 10l-1 10 5-4 2 5 5-10z", _MANE, 1) + path("M20 8l2-5 2 5zM14 8l1.4-3 1.6 3z", WHITE)
               + part("M0 4Q10 9 25 7q0 5-8 5Q4 14 0 4z", _HIDE[3], 1.4), 9 + 7 * wave(phase), 2, 4)
    skull = (path("M23 2l2 6.4L27 2zM17 2l1.6 4L20 2zM12 2l1.4 3.4L15 2z", WHITE, stroke=INK, stroke_width=0.4)
             + part("M-6 0C-7-12 8-15 14-8Q18-5 23-7C27-12 33-6 30 0Q28 3 22 2.6L9 3Q5 9-1 8-6 6-6 0z",
                    shade(_HIDE, 0.7), 2.6)
             + line("M16-5l1 3M19.4-5l.6 3M-2 0q0 4 4 4", _HIDE[1], 0.8) + circle(27, -4.4, 1.2, INK))
    eye = (path("M4-7L13.4-3.6Q6 2 4-7z", _LIGHTNING, stroke=INK, stroke_width=0.9) + line("M9-4.8v2.6", INK, 1.4)
           + part("M15-4L12-9 5-13 5-10-1-11 3-7z", _MANE, 0.8))
    whiskers = line(f"M28-1C38 0 30 {14 + sway:.1f} 38 {17 + sway:.1f}M25-8C30-20 {18 + sway:.1f}-16 20-26", PAPER, 1.1)
    return mane + antlers + jaw + skull + eye + whiskers


def _arm(held: str = "") -> str:
    return (part("M-2-5Q4-5 8 2l7-5 3 4Q13 8 8 9-6 6-6 0-6-4-2-5z", _HIDE[2], 1.8)
            + part("M8 8L0 13l3-6z", _MANE, 0.8) + held
            + line("M16-1q-3-4-1-8M17 0q6 1 9-3M16-1q3-2 3-6", INK, 3)
            + line("M16-1q-3-4-1-8M17 0q6 1 9-3M16-1q3-2 3-6", LEAF_GOLD, 1.8))


def _rain(phase: float) -> str:
    return "".join(line(f"M{x - 4 * fall:.1f} {top + 15 * fall:.1f}l-1.6 6", "#a8dcff", 1.2, opacity=1 - 0.6 * fall)
                   for index, (x, top) in enumerate(((-56, -22), (-47, -20), (-38, -22), (-28, -18), (-18, -17),
                                                     (-6, -17), (6, -17), (18, -17), (30, -17), (42, -17)))
                   for fall in [(phase + index * 0.37) % 1])


def dragon(phase: float) -> str:
    spine = _spine(phase)
    tuft = "".join(turn(part("M-3 2C-8-6 0-9-1-19 7-11 6-4 3 2z", _MANE, 1.2), angle + 9 * wave(phase, 0.5))
                   for angle in (-32, 38, 2))
    clouds = "".join(place(cloud(colour), x + 2 * wave(phase, x / 70), y, size)
                     for x, y, size, colour in ((-52, -23, 1.25, "#9890d8"), (38, -19, 1.1, "#9890d8"),
                                                (-26, -22, 1.1, "#8078c8"), (-6, -14, 1.4, "#c0c0f0")))
    arm_x, arm_y = spine[11]
    figure = (place(tuft, *spine[-2]) + _body(spine)
              + place(_arm(place(orb(6.4, "#70e8ff"), 21, -7)), arm_x + 3, arm_y + 4) + clouds
              + place(_head(phase), *spine[0], 1.12, 4 + 3 * wave(phase, 0.1)))
    fork = "M0 0l-5 8 6 1-6 9 4 0-3 7"
    strike = round(phase * FRAMES) % 3
    x, y, angle = ((-38, -24, 8), (-26, -76, 160), (52, -24, -20))[strike]
    lightning = place(line(fork, _LIGHTNING, 4.4, opacity=0.35) + line(fork, _LIGHTNING, 2) + line(fork, WHITE, 0.7),
                      x, y, 1, angle)
    shine = circle(arm_x + 24, arm_y - 3, 15, glow("#a0f0ff"), opacity=0.55 + 0.2 * wave(phase))
    return _rain(phase) + lightning + inked(figure) + shine


def sprites() -> Iterator[Sprite]:
    for frame in range(FRAMES):
        yield Sprite(f"enemy/storm_dragon/{frame}", (-88, -120, 168, 125), dragon(frame / FRAMES))
