"""What the realm's towers and heroes call to fight for them."""

from art.kit.paint import vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import Point, circle, ellipse, line, oval, path, place, through, turn
from art.sheets.arcanum.anatomy import MAW, Legs, dots, elbow, eye, fist, flat, part, paw, rod, shag, teeth, tube
from art.sheets.arcanum.common import BONE, OLD_BONE, STEEL, TRIM
from art.sheets.arcanum.rig import Pose

_REALM_BLUE = "#3a6cc0"
_SOUL = "#7fe8f4"


def _long_bones(root: Point, end: Point, bend: float, colour: str) -> str:
    joint = elbow(root, end, bend)
    return (rod(through([root, joint]), colour, 4.4) + rod(through([joint, end]), colour, 5.2)
            + flat(oval(*joint, 3.9), colour))


def bone_giant(pose: Pose) -> str:
    """It wears the realm's blue, as the skeletons do, and swings a dragon's jaw."""
    legs = ""
    for x, lag, colour in ((9, 0.5, OLD_BONE), (-9, 0, BONE)):
        foot = pose.step(x * (1.5 - 0.5 * pose.pace), lag, 7, 4)
        legs += (_long_bones((x, -27), (foot[0], foot[1] - 4), -3 + foot[1] / 2, colour)
                 + place(paw(colour, WHITE), *foot, 1.35))
    chest = (ellipse(0, -48, 15, 13, "#1c2850") + circle(2, -47, 6 + pose.wave(), _SOUL) + circle(2, -47, 3, WHITE)
             + rod("M-2-38V-28", BONE, 4)
             + rod("M2-58Q-18-62-16-52M2-58Q18-61 17-52M-1-52Q-15-52-16-46M6-52Q16-52 16-46M-1-44Q-12-44-13-39"
                   "M6-44Q13-44 13-39M-8-36Q1-40 9-36", BONE, 2.8)
             + part("M-12-31H12L11-22 7-13 2-18-3-12-7-19-12-17z", _REALM_BLUE) + line("M-12-30H12", TRIM, 2.2))
    gape = 1 + 3 * abs(pose.swing)
    head = (flat("M6-8C14-8 17-13 15-19C22-12 18-3 9-3z", OLD_BONE)
            + place(flat("M-5 4H11L10 11H-2z", OLD_BONE) + teeth((-1, 6), (10, 6), 4, -2.4), 0, gape)
            + part("M-9-2C-10-15 12-15 12-2L11 6H-3L-8 3z", BONE, 3)
            + path("M-3-4L4-2 3 2-2 2zM6.4-2L11.4-4 11 2H7z", INK) + dots(_SOUL, 1.4, (0.8, -0.4), (9, -0.4))
            + line("M1 4v2M4 4v2M7 4v2M0-11l2 3-1 2", INK, 0.6)
            + flat("M-4-9C-12-9-15-14-13-21C-21-13-17-3-8-3z", BONE))
    hand = pose.reach((27, -35 + 2 * pose.wave()), (17, -68), (31, -35))
    jaw = (flat("M2-14l9-1-8-5zM3-21l11-2-10-5zM4-29l13-3-11-5zM5-37l13-8-13 0z", WHITE)
           + part("M-2.4 9H2.4Q1-14 7-40Q6-48-2-46Q-10-30-2.4-4z", "#d8c8a4", 3) + ellipse(-0.6, -34, 1.4, 3, "#5c4c58")
           + line("M-1-5l-1-7", _REALM_BLUE, 5.4, stroke_dasharray="1.8 1", stroke_linecap="butt"))
    near = (-24 + 6 * pose.sway(0.5) - 3 * pose.swing, -27)
    upper = (_long_bones((15, -56), hand, 4, OLD_BONE) + place(jaw, *hand, angle=pose.strike(18, -40, 98))
             + fist(hand, 4.4, BONE) + chest + place(head, 5, -67) + _long_bones((-17, -55), near, 5, BONE)
             + fist(near, 5.2, BONE) + part("M-28-51C-30-67-8-68-8-56z", _REALM_BLUE, 3)
             + line("M-27.4-51.4L-8.4-56.4", TRIM, 1.8) + flat("M-24-62l-3-8 8 6z", STEEL))
    return place(legs + pose.trunk(upper, 27, 1.6), scale=1.08)


def wolf(pose: Pose) -> str:
    """Pale and wreathed in leaves, so that nobody takes it for a warg."""
    fur, cream, light = "#c4ac8c", "#fcf4e0", "#88f8b0"
    hind, fore = Legs(fur, 3.8, paw(cream, cream), 9, 6, 3), Legs(fur, 3, paw(cream, cream), 10, 7, 1)
    tail = turn(part("M-14-23Q-22-35-34-31L-31-29-35-25-29-25-30-21Q-21-18-14-19z", vertical(cream, fur)),
                14 * pose.wave(0.2), -14, -21)
    body = (part(tube((-12, -20, 6), (-3, -21, 5.2), (8, -21, 7.4)), vertical("#786058", fur, cream), 3)
            + line("M-8-23q3-3 5 0t-2 3M0-25l2 4", light, 1.1)
            + part(shag(11, -24, 9, 10.5, 10, (-2, 1)), vertical(fur, cream)))
    wreath = "".join(place(flat("M0 0Q-4 3-1 8Q4 4 0 0z", tone), x, y, angle=angle) for x, y, angle, tone in (
        (10, -32, 80, "#58b048"), (9, -28, 55, "#8cd458"), (10, -24, 30, "#58b048"), (13, -21, 0, "#8cd458")))
    gape = pose.strike(3, 16, 32)
    head = (flat("M1-5L3-12 7-4z", "#786058") + path("M3 1H13L11 5H3z", MAW)
            + turn(flat("M1 2H14L12 5.4 1 6z", cream) + teeth((8, 2), (13, 2), 2, -1.8), gape, 2, 3)
            + part("M-6 0L-5-12 1-7Q6-7.4 8-4L16-2.4 15.4 2.6 4 3Q-2 8-8 4z", fur) + path("M-4-4L-4-9-.6-6z", "#7c4838")
            + path("M5 1L15 .6V2.4L4 3-2 5z", cream) + circle(15.6, -1.4, 1.5, INK) + eye(4.4, -2.4, 0.85, light))
    whole = (hind.one(pose, (-9, -19), 0.12, far=True) + fore.one(pose, (12, -18), 0.62, far=True)
             + place(tail + body, 0, 0.4 * pose.wave()) + hind.one(pose, (-13, -19), 0) + fore.one(pose, (7, -17), 0.5)
             + wreath + place(head, 18, -29 + pose.strike(0.6 * pose.wave(0.1), 5, 2), angle=-6 * pose.swing))
    return place(turn(whole, pose.strike(4 * pose.sway(0.25), 2, -10), -12, -4), pose.strike(0, -3, 7), 0, 1.1)
