"""The Mire Hydra, which ends the second act."""

from math import atan2, degrees

from art.kit.palette import INK
from art.kit.svg import Point, circle, ellipse, line, oval, path, place, through, turn
from art.sheets.arcanum.anatomy import MAW, Joint, Legs, dots, eye, flat, lit, part, paw, shaded, spline, teeth, tube
from art.sheets.arcanum.common import BONE
from art.sheets.arcanum.rig import Pose

_BELLY = "#e8dc94"
_VENOM = "#c8ff48"
# For each phase: its scales, its fins and its eyes.
_COLOURS = (("#38a08c", "#e8783c", "#ffe850"), ("#44949c", "#f04c48", "#ffb030"), ("#6c6cb0", "#c8f040", "#ff4838"))
# The root of each neck, from the farthest, and where its head is carried.
_NECKS: tuple[tuple[Point, Point], ...] = (((0, -42), (-19, -92)), ((14, -40), (28, -102)), ((22, -30), (56, -64)))


def _head(scales: str, fin: str, eyes: str, gape: float) -> str:
    frill = (flat("M0-6L-9-20-9-11-21-13-15-4-24 1-14 4-18 13-3 7z", fin)
             + line("M-2-3L-9-18M-3-2L-19-12M-3 0L-22 1M-3 3L-16 11", shaded(fin, 0.5), 0.7))
    jaw = flat("M-2 2H23Q22 8 14 8L0 10z", _BELLY) + teeth((9, 2), (22, 2), 4, -2.8)
    return (frill + path(f"M0 0H20L18 {2 + gape * 0.3:.1f} 0 6z", MAW) + turn(jaw, gape, 0, 4)
            + teeth((8, 2), (20, 1.6), 4, 2.6) + teeth((20, 1), (24, 1), 1, 7)
            + part("M-7 0C-7-12 6-13 11-8L22-6Q28-4 26 1L6 3Q-5 10-7 0z", scales, 3)
            + flat("M0-9L-3-18 6-10z", BONE) + eye(7, -4.4, 1.35, eyes) + circle(22.6, -3, 0.8, INK))


def _neck(root: Point, head: Point, girth: float, scales: str, fin: str) -> str:
    joints: list[Joint] = [(*root, girth * 1.35),
                           (root[0] * 0.6 + head[0] * 0.4 + 5, root[1] * 0.68 + head[1] * 0.32, girth),
                           (head[0] - 11, root[1] * 0.25 + head[1] * 0.75, girth * 0.85), (*head, girth * 0.8)]
    curve = spline(joints, 4)
    fins = ""
    throat: list[Point] = []
    for (x, y, radius), (next_x, next_y, _) in zip(curve, curve[1:]):
        heading = degrees(atan2(next_y - y, next_x - x))
        fins += place(flat(f"M-3.4 {1 - radius:.1f}l0-6 7 6z", fin), x, y, angle=heading)
        throat.append((x + radius * 0.48, y + radius * 0.2))
    return (fins + part(tube(*joints), scales, 3.5) + line(through(throat), shaded(_BELLY, 0.1), girth * 0.62)
            + line(through(throat), "#8c7c48", girth * 0.62, stroke_dasharray=".7 3.4", stroke_linecap="butt"))


def _stump(root: Point, head: Point, scales: str, pose: Pose) -> str:
    end = (root[0] * 0.62 + head[0] * 0.38 + pose.wave(), root[1] * 0.62 + head[1] * 0.38)
    cut = (flat(oval(0, 0, 7, 3.8), "#b8344c") + flat(oval(0, 0, 2.4, 1.4), BONE)
           + line(f"M5 2v{5 + 2 * pose.wave(0.3):.1f}M-3 3v3", _VENOM, 1.8))
    heading = degrees(atan2(end[1] - root[1], end[0] - root[0])) + 90
    body = part("M-10 17Q-6 9-7 0H7Q7 9 10 17Q8 27 0 26T-10 17z", scales, 3.5)
    return place(body + cut, *end, angle=heading)


def mire_hydra(pose: Pose, phase: int) -> str:
    """It has a head fewer in each phase, and those that are left grow."""
    scales, fin, eyes = _COLOURS[phase - 1]
    lost = ((), (0,), (0, 2))[phase - 1]
    size = 0.95 + 0.17 * (phase - 1)
    necks = []
    for index, (root, rest) in enumerate(_NECKS):
        tone = shaded(scales, 0.22) if index == 0 else lit(scales, 0.08 * index)
        if index in lost:
            necks.append(_stump(root, rest, tone, pose))
            continue
        carried = (rest[0] + 4 * pose.sway(index / 3), rest[1] + 3.5 * pose.sway(index / 3 + 0.25))
        head = pose.reach(carried, (rest[0] - 12, rest[1] - 5), (rest[0] + 22, rest[1] + 17))
        gape = pose.strike(12 + 9 * pose.wave(index / 3), 22, 42)
        necks.append(_neck(root, head, 7.4 * size, tone, fin)
                     + place(_head(tone, fin, eyes, gape), *head, size, pose.strike(4, -18, 14)))
    lash = 4 * pose.wave(0.3)
    tail = (place(flat("M3 4L-10 2-6-3-12-9-4-9-3-17 4-6z", fin), -69, -36 + lash)
            + part(tube((-28, -25, 13), (-50, -15, 8), (-65, -21 + lash / 2, 4.6), (-68, -37 + lash, 1.6)), scales, 4))
    body = (flat("M-44-28L-50-42-38-39-39-53-28-46-24-59-16-49-8-57-4-44z", fin)
            + part("M-42-24C-40-52 4-54 22-44C40-34 36-10 14-8H-22Q-42-10-42-24z", scales, 6)
            + flat("M33-27C34-14 24-8 14-8H-18C4-12 22-14 33-27z", _BELLY)
            + line("M26-20l4 4M19-16l3 6M11-14l2 5M3-12l1 4", "#8c7c48", 0.8)
            + line("M-30-31q3 4 6 0q3 4 6 0q3 4 6 0q3 4 6 0M-21-25q3 4 6 0q3 4 6 0q3 4 6 0", shaded(scales, 0.5), 0.9)
            + path("M-36-38Q-24-50-6-48L-8-41-11-44-13-35-17-42-21-38-24-42-28-34-31-39z", "#86a844")
            + line("M-28-44v-5M-22-46v-4", BONE, 1.4) + ellipse(-28, -49.6, 3.4, 1.9, "#e85c8c")
            + ellipse(-22, -50.6, 2.4, 1.5, "#e85c8c") + dots(lit(scales), 1.3, (-36, -24), (-3, -37), (3, -33)))
    legs = Legs(scales, 8.5, paw(shaded(scales, 0.2)), 7, 4, 2)
    bob = 2.4 * pose.sway() * pose.sway(0.25)
    return (legs.one(pose, (-16, -22), 0, far=True) + legs.one(pose, (24, -22), 0.5, far=True)
            + place(tail + necks[0] + body + necks[1] + necks[2], 2 * pose.swing, bob)
            + legs.one(pose, (-28, -22), 0.5) + legs.one(pose, (8, -21), 0))
