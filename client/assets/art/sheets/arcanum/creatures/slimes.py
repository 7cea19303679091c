"""Enemies with no bones of their own."""

from math import sin, tau

from art.kit.motifs import crystal
from art.kit.paint import radial, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, clipped, ellipse, group, line, oval, path, place, stretch, turn
from art.sheets.arcanum.anatomy import Joint, flat, part, rod, spline, teeth, tube
from art.sheets.arcanum.common import BONE, skull
from art.sheets.arcanum.rig import Pose

_SLIME = vertical("#d4f860", "#6cd040", "#249868")
_YOUNG_SLIME = vertical("#f4ff90", "#b8f050", "#60cc58")


def ooze(pose: Pose) -> str:
    lean, height = pose.strike(4 * pose.wave(0.25), -9, 17), pose.strike(43 + 4 * pose.wave(), 54, 33)
    spread, ripple = 27 - (height - 43) * 0.55, 2 * pose.wave(0.5)
    outline = (f"M{-spread - 4:.1f} 0Q{-spread - 5:.1f}-6 {-spread + 1:.1f}-8Q{-spread - ripple:.1f}-19 "
               f"{lean / 2 - 19:.1f} {-height * 0.55:.1f}C{lean - 20:.1f} {-height * 1.14:.1f} {lean + 20:.1f} "
               f"{-height * 1.16:.1f} {lean + 21:.1f} {-height * 0.5:.1f}Q{spread + ripple + lean / 2:.1f}-15 "
               f"{spread - 2:.1f}-8Q{spread + 7:.1f}-5 {spread + 3:.1f} 0Q19 4 12 2Q5 7-4 3Q-14 6-19 2Q-26 3 "
               f"{-spread - 4:.1f} 0z")
    bubbles = "".join(circle(x + lean / 3, -4 - 36 * ((pose.phase + start) % 1), radius, "#e8ffb0", fill_opacity=0.35,
                             stroke="#f0ffc8", stroke_width=0.6)
                      for x, start, radius in ((-14, 0, 2.2), (-8, 0.45, 1.4), (17, 0.7, 1.8), (13, 0.2, 1.1)))
    swallowed = (ellipse(lean / 2 + 2, -height * 0.48, 15, 14, "#146850", opacity=0.55)
                 + place(rod("M-6 0H6M-7-1.4v2.8M7-1.4v2.8", BONE, 2), -14, -8 + ripple / 2, angle=30 + 4 * ripple)
                 + place(rod("M0-4q5 3 0 8M4-4q5 3 0 8", BONE, 1.2), 14, -6 - ripple / 2, angle=20)
                 + place(skull("#ff5a40"), lean * 0.65 + 3, -height * 0.52 + ripple, 1.15, 12 * pose.wave(0.4)))
    gloss = place(line("M-13 12Q-11 4-4 2.6", WHITE, 2.4, stroke_opacity=0.85) + circle(0.6, 2.4, 1.1, WHITE),
                  lean * 0.9, -height + 1.5)
    return (part(outline, _SLIME, 4.5)
            + clipped(swallowed + path(outline, "#7ce050", opacity=0.22) + bubbles + gloss, outline))


def oozeling(pose: Pose) -> str:
    hop = pose.strike(13 * max(0.0, sin(tau * (pose.phase - 0.12) * 0.66)) * pose.pace, 0, 5)
    tall = pose.strike(1 + 0.24 * pose.sway(0.1) if hop else 1 - 0.25 * pose.pace, 0.68, 1.15)
    curl = 3 * pose.wave(0.3)
    drop = (part(f"M0 1C-14 1-13-12-6-17Q-2-20 {-4 + curl:.1f}-26C4-23 11-16 11-8Q11 1 0 1z", _YOUNG_SLIME, 3)
            + flat(oval(3, -10, 5.2), WHITE) + circle(4.4, -10, 2.9, "#e8502c") + circle(4.6, -10, 1.5, INK)
            + circle(3.2, -11.4, 0.8, WHITE) + line("M-2.6-15.6L8.4-13.4", "#1c5c3c", 1.5)
            + line("M-8-9Q-8-13-5-15", WHITE, 1.4, stroke_opacity=0.85))
    drip = flat(oval(-7, -hop * 0.3, 1.8, 2.2), "#8ce048") if hop > 6 else ""
    return drip + place(stretch(drop, 1 / tall ** 0.8, tall), pose.strike(0, -3, 9), -hop, angle=24 * pose.swing)


def ley_leech(pose: Pose) -> str:
    light = "#9cf8ff"
    spine: list[Joint] = []
    for index, (x, girth) in enumerate(((-44, 1.2), (-33, 5), (-20, 8), (-6, 9.5), (8, 9))):
        swell = pose.wave(index * 0.2)
        radius = girth * (1 + 0.17 * swell)
        spine.append((x + 2.2 * pose.wave(index * 0.2 + 0.25), 1 - radius - max(0.0, swell) * index * 0.5, radius))
    head = pose.reach((26 + 2 * pose.wave(), -27 + 1.5 * pose.wave(0.25)), (15, -38), (38, -17))
    spine += [(12 + head[0] * 0.28, -8 + head[1] * 0.32, 8), (*head, 8)]
    curve = spline(spine, 2)
    outline = tube(*spine)
    rings = "".join(line(f"M{x:.1f} {y - radius:.1f}q-4 {radius:.1f} 0 {2 * radius:.1f}", "#40208c", 0.8,
                         stroke_opacity=0.6) for x, y, radius in curve[1:10])
    lights = "".join(circle(x + 1.6, y, radius * 0.5, radial(light, (light, 0.6), (light, 0)))
                     + circle(x + 1.6, y, radius * (0.2 + 0.07 * pose.wave(-index / 8)), WHITE)
                     for index, (x, y, radius) in enumerate(curve[1:11]))
    shards = "".join(place(crystal(2.8, height), curve[index][0], curve[index][1] - curve[index][2] + 2, angle=-20)
                     for index, height in ((2, 8), (4, 12), (5, 9), (6, 16), (8, 11)))
    stalks = "".join(turn(rod("M0-6Q-2-13 2-17", "#b484f8", 1.6) + flat(oval(2.4, -18, 2.6), light),
                          angle + 9 * pose.wave(lag)) for angle, lag in ((-30, 0.3), (6, 0.5)))
    fangs = group(*(turn(teeth((-1.7, -6), (1.7, -6), 1, 3.8), angle) for angle in range(0, 360, 45)))
    sucker = flat(oval(0, 0, 8.4), "#f090e0") + circle(0, 0, 6, "#30104c") + circle(0, 0, 1.8, light) + fangs
    return (shards + place(stalks, *head) + part(outline, vertical("#c89cff", "#9858ec", "#7038c8"), 4)
            + clipped(rings + lights, outline)
            + place(stretch(sucker, 0.68, 1), head[0] + 5, head[1], 1 + 0.25 * abs(pose.swing), 10))
