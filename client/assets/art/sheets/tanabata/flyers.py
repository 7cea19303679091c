"""The spirits that fly. Each faces right and is drawn just above its origin; the client lifts it off the ground."""

from math import sin, tau

from art.kit.paint import part, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, line, oval, path, place, polygon, stretch, through, turn
from art.sheets.tanabata.common import LEAF_GOLD, PAPER, VERMILION, wave
from art.sheets.tanabata.spirits import eye


def _flap(wing: str, phase: float, x: float, y: float) -> str:
    beat = 0.25 + 0.85 * wave(phase)
    return place(stretch(wing, 1, beat if abs(beat) > 0.2 else 0.2), x, y)


def magpie(phase: float) -> str:
    wing = (part("M6 0Q8-14-4-24l-2 5-5-3 0 6-5-1 3 6-4 1Q-12-2-6 1z", vertical("#3c50c8", "#48b8e8"), 1.6)
            + path("M4-1Q4-9-2-13-8-9-6 0z", WHITE))
    return (_flap(wing, phase + 0.06, 5, -18)
            + turn(part("M-8-17L-30-17-27-12-8-12z", "#38a8b8", 1.4), 7 * wave(phase), -8, -15)
            + part(oval(1, -15, 12, 7), "#383c78") + path("M-7-12Q2-17 10-12 2-5-7-12z", WHITE)
            + part(oval(13, -20, 6.4), "#383c78", 1.4) + path("M18-22l8 3-8 2z", LEAF_GOLD) + eye(14.5, -21, 2)
            + _flap(wing, phase, 0, -17))


def paper_crane(phase: float) -> str:
    def fold(corners: list[tuple[float, float]], colour: str) -> str:
        return polygon(corners, colour, stroke="#a0486c", stroke_width=0.5)

    wing = fold([(-8, 0), (-7, -23), (1, 1)], "#fff0f4") + fold([(1, 1), (-7, -23), (9, 0)], "#ffb4cc")
    return (_flap(wing, phase + 0.08, 5, -15) + fold([(-8, -14), (-24, -27), (-3, -6)], "#f490b4")
            + fold([(8, -14), (18, -30), (15, -15), (4, -6)], "#ffd4e0")
            + fold([(18, -30), (26, -24), (17, -25)], VERMILION)
            + fold([(-9, -14), (0, -19), (9, -14), (4, -6), (-3, -6)], "#ffc0d4") + _flap(wing, phase, 0, -13))


def dragon(phase: float) -> str:
    spine = [(14 - step * 3.3, -22 + (3 + step * 0.4) * sin(tau * (step / 10 - phase))) for step in range(15)]
    fins = "".join(polygon([(x + 3, y - 3), (x - 3, y - 10 + step * 0.25), (x - 3, y - 2)], "#ff8a3c")
                   for step, (x, y) in enumerate(spine) if step % 2)
    body = "".join(line(through(spine[step:step + 2]), "#30b890", 11 - step * 0.55) for step in range(14))
    belly = line(through([(x, y + 3.4 - step * 0.2) for step, (x, y) in enumerate(spine)]), "#f8e8a8", 2.4)
    claws = "".join(line(f"M{x:.1f} {y + 4:.1f}l-2 6 4 2", "#208068", 2.6) for x, y in (spine[2], spine[9]))
    head = (line("M1-6l-6-9m3 4l-5 0M5-6l-2-10", LEAF_GOLD, 1.9) + part("M0-7l-9 0 4 4-5 4 5 1-2 5 8-1z", "#ff8a3c", 1)
            + part("M-3-3C-2-10 8-9 10-4l8 0q3 3 0 5L9 2l7 3Q8 10 0 6-4 3-3-3z", "#48d8a8")
            + path("M10 1.6l1 2.4 1.6-2.6 1.4 2 1-2.2z", WHITE) + eye(5, -3.4, 2.3, "#ffe860")
            + line(f"M16-3q4-7-3 {-10 + 2 * wave(phase):.1f}", PAPER, 0.8))
    return claws + fins + body + belly + place(head, 15, spine[0][1] - 2)


def carp_streamer(phase: float) -> str:
    def edge(side: float) -> list[tuple[float, float]]:
        girths = (6, 8, 8.6, 8, 6.4, 4.4, 3, 8.5)
        return [(19 - step * 6, -17 + side * girth + step * 0.6 * wave(phase, step / 7))
                for step, girth in enumerate(girths)]

    scales = "".join(line(f"M{x} {y + 0.5 * wave(phase, 0.4) * (10 - x) / 6:.1f}q-4 2.4 0 4.8", PAPER, 1.1)
                     for x,
                     y in ((6, -24), (6, -19.4), (6, -14.8), (0, -22), (0, -17), (-6, -21), (-6, -16.6), (-12, -19.4)))
    notch = (-18.0, -17 + 4 * wave(phase, 1))
    return (part("M4-24l-9-7-1 8zM6-10l-7 7-2-8z", LEAF_GOLD, 1)
            + part(through([*edge(-1), notch, *edge(1)[::-1]]) + "z", "#ff5438", 3) + scales
            + path(oval(19, -17, 2.2, 6), INK, stroke=PAPER, stroke_width=1.4) + circle(12, -19, 4.2, LEAF_GOLD)
            + eye(12, -19, 3.2))
