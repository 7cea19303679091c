"""Enemies on the wing. Each has its origin under its body, and the renderer lifts it into the air."""

from art.kit.motifs import letter
from art.kit.paint import vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, ellipse, group, line, oval, path, place, stretch, turn
from art.sheets.arcanum.anatomy import MAW, flat, glare, limb, lit, part, rod, shaded, shag, teeth, tube
from art.sheets.arcanum.common import TRIM
from art.sheets.arcanum.rig import Pose


def _spread(near: str, far: str, angle: float, foreshortening: float = 0.8) -> str:
    """Two wings, each drawn reaching to the left of the origin, raised by `angle` on either side of the body."""
    return stretch(place(far, -3, 0, angle=angle), -foreshortening, 1) + place(near, -3, 0, angle=angle)


def _feathered_wing(colour: str, fan: float) -> str:
    quills = "".join(
        place(flat("M0-2.6Q-12-5-20 0Q-12 4 0 2.6z", colour) + path("M-14-2.8L-19.4 0-14 2.2z", "#ffe0b0"),
              x, y, size, angle * fan)
        for x, y, size, angle in ((-3, 0, 0.62, -85), (-7, -1, 0.7, -70), (-11, -3, 0.8, -52), (-14, -4, 0.92, -32),
                                  (-16, -5, 1, -13), (-16, -6, 1.05, 6)))
    return quills + part("M2-2Q-8-11-22-7L-18-3-17 0-13-1-11 3-7 1-4 5 1 3z", lit(colour, 0.3))


def harpy(pose: Pose) -> str:
    plumage, skin, hair = "#d8488c", "#f4cca8", "#54449c"
    beat = pose.strike(pose.wave(-0.25) * pose.pace, 1, -0.5)
    fan = 1 + 0.25 * pose.wave()
    wings = _spread(_feathered_wing(plumage, fan), _feathered_wing(shaded(plumage, 0.25), fan), 10 + 40 * beat)
    tail = "".join(place(flat("M0-2Q-10-4-17 0Q-10 3 0 2z", tone), -4, -14, angle=angle + 7 * pose.wave(0.2))
                   for angle, tone in ((-50, shaded(plumage)), (-10, shaded(plumage)), (-30, "#ffb060")))
    talon = rod("M0 0L1 7M1 7l4 1 1 2M1 7l1 4M1 7l-3 3", "#ffc840", 1.3)
    legs = "".join(place(talon, x, -11, angle=pose.strike(16 + 10 * pose.wave(0.3), 35, -65)) for x in (2, -3))
    body = (part(tube((-2, -14, 5), (0, -20, 3.8), (2, -26, 4.8)), skin)
            + flat("M-7-18Q-2-20 4-17L4-10 1-12-1-8-4-11-8-10z", "#6c58b0")
            + flat("M-3-27H7L7-23 4-21 2-23-1-21z", "#6c58b0"))
    lash = 2 * pose.wave(0.25)
    head = (part(f"M6-5C2-12-8-10-16 {-9 + lash:.1f}L-10-4-18 {-1 - lash:.1f}-9 1-13 {7 + lash:.1f}-2 5z", hair)
            + part("M-4-4Q2-8 6.6-4L7 0 9 2 6.4 3Q5 8 1 7Q-5 4-4-4z", skin) + glare(3, -0.6, 0.72, "#ffe040")
            + flat("M2 3.6h4l-1.6 2.6z", MAW) + flat("M-5 1Q-7-9 3-8L8-4 2-4.4-2-3z", hair))
    whole = place(wings, 2, -26) + tail + legs + body + place(head, 4, -35)
    return place(turn(whole, pose.strike(12, 4, -16), 0, -20), 6 * pose.swing, 3 * beat)


def _stone_wing(stone: str, web: str) -> str:
    return (part("M0 0L-15-22-46-15Q-38-9-39 1Q-30-4-26 7Q-19 1-13 11Q-8 4 0 8z", web, 3.5)
            + rod("M-15-21L-38 0M-15-21L-26 6M-15-21L-13 9", stone, 1.4) + line("M-35-13l4 3-1 4", "#2c2a48", 0.7)
            + flat("M2-1L-12-23-10-31-17-25-47-15-17-19-3 3z", stone))


def gargoyle(pose: Pose) -> str:
    stone, light = "#b4b4bc", "#70f4ff"
    # Stone is lifted slowly and comes down hard.
    beat = pose.strike((pose.wave(-0.25) - 0.5 * pose.wave() * pose.wave(-0.25)) * pose.pace, 1, -0.6)
    wings = _spread(_stone_wing(stone, "#585480"), _stone_wing(shaded(stone, 0.2), "#443e68"), 6 + 28 * beat)
    lash = 3 * pose.wave(0.3)
    tail = (flat(tube((-8, -16, 3.4), (-18, -8, 2.4), (-28, -11 + lash, 1.4)), shaded(stone, 0.2))
            + place(flat("M2 0L0-5-9-2-2 5z", stone), -28, -11 + lash))
    claws = "M-3-3H3L7 2 6 6 4 2 3 7 1 3-1 6-3 2z"
    haunch = part("M-10-21L2-22 8-15 1-8 2-4-4-3-7-9-3-13-11-14z", stone) + place(flat(claws, lit(stone)), -1, -4, 0.85)
    torso = (part("M-12-38L0-45 14-39 12-26 4-15-10-16z", stone, 4)
             + line("M0-31l6 2 6-3M5-29l-2 5 2 4", light, 1.1))
    near, far = pose.reach((6, -20), (-2, -44), (27, -22)), pose.reach((21, -22), (24, -44), (32, -29))
    head = (flat("M4-7L11-11 10-20 16-10 9-3z", shaded(stone, 0.45)) + flat("M-6-1L-16-5-8 5z", stone)
            + part("M-8-6L1-10 10-6 14 2 11 11 0 12-7 5z", lit(stone, 0.2), 3)
            + flat("M-1-7L-8-12-6-22-14-11-6-2z", "#5c6084") + glare(4.6, -1.6, 1.1, light)
            + flat("M0 4.4L12.6 3.6 10 9.4H2z", "#241c3c") + teeth((1, 4.4), (12, 3.7), 4, 2.6, "#eef0f4"))
    whole = (place(wings, 1, -39) + tail + place(haunch, 8, -1, 0.92)
             + limb((11, -35), far, 3, 3.6, shaded(stone)) + place(flat(claws, stone), *far) + torso + haunch
             + limb((-6, -35), near, 5, 4.4, stone) + place(flat(claws, lit(stone)), *near)
             + part("M-14-36L-11-43-2-43 0-35-7-31z", lit(stone, 0.2)) + path("M-14-37l3-6h8l-3 3-3-1-2 4z", "#7ca850")
             + place(head, 10, -46))
    return place(turn(whole, 10 * pose.swing, 0, -24), 3 * pose.swing, 2 * beat)


def _moth_wings(tone: float, light: str) -> str:
    pale, edge = shaded("#faf4dc", tone), shaded("#b89ce0", tone)
    hind = (part("M0 0C-12-4-32 0-31 12Q-30 19-23 21Q-23 28-28 34Q-17 30-15 21Q-3 16 0 0z", vertical(pale, edge), 3)
            + flat(oval(-19, 10, 5.4), shaded("#4c3494", tone)) + place(letter(4, light, 1.2), -19, 10, 0.85))
    fore = (part("M0 0C-6-20-28-34-46-31Q-47-22-42-17Q-43-9-37-6Q-35 1-26 2z", vertical(edge, pale, pale), 3)
            + line("M-2-2Q-18-22-42-29M-3-1L-36-7M-4 0L-26 0", edge, 0.8)
            + circle(-27, -15, 9, shaded(TRIM, tone)) + flat(oval(-27, -15, 7.4), shaded("#4c3494", tone))
            + place(letter(1, light, 1.2), -27, -15, 1.2) + place(letter(2, "#6c50b4", 1.2), -12, -7, 0.7))
    return hind + fore


def rune_moth(pose: Pose) -> str:
    fluff, light = "#fffaf0", "#90f8ff"
    opened = pose.strike(0.78 + 0.22 * pose.wave(-0.25), 0.4, 1.08)
    tilt = 32 * (1 - opened)
    wings = (stretch(turn(stretch(_moth_wings(0.14, light), opened, 1), tilt), -0.85, 1)
             + turn(stretch(_moth_wings(0, light), opened, 1), tilt))
    abdomen = turn(part(tube((0, 2, 5), (-1, 11, 5.4), (-2, 21, 2)), "#e4d0f0")
                   + line("M-5 8q4 3 9 0M-6 13q4 3 9 0M-5 17q3 2 6 0", "#7c5cc0", 1.2), 7 * pose.wave(0.2))
    frond = flat("M0 0Q-5-10 3-19Q7-9 0 0z", TRIM) + line("M0 0Q0-10 3-18", "#8d6428", 0.6)
    head = (group(*(place(frond, x, -12, angle=angle + 6 * pose.wave(0.3)) for x, angle in ((1, -26), (6, 22))))
            + rod("M4 3l6 3-1 4M1 5l5 5-2 3", "#7c5cc0", 1) + part(shag(1, -2, 8, 7, 11, (0, 1)), fluff)
            + part(oval(4, -10, 6.4, 5.4), fluff) + ellipse(2, -10, 2.5, 3, "#382470") + ellipse(8, -10, 2, 2.8, INK)
            + circle(1.4, -11, 0.9, light) + circle(7.6, -11, 0.8, WHITE))
    dust = "".join(circle(x, 22 + 10 * pose.swing + y, 1.3, light)
                   for x, y in ((-12, 0), (10, 3), (20, -2), (3, 7))) if pose.swing > 0 else ""
    return place(wings + abdomen + head + dust, 4 * pose.swing, -29 + 3 * pose.wave(-0.25), angle=12)
