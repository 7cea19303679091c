"""Enemies that go on four legs."""

from art.kit.motifs import flame
from art.kit.paint import vertical
from art.kit.palette import INK
from art.kit.svg import Point, circle, ellipse, line, oval, path, place, stretch, turn
from art.sheets.arcanum.anatomy import (MAW, Joint, Legs, dots, eye, flat, limb, lit, part, paw, rod, shaded, spline,
                                        teeth, tube)
from art.sheets.arcanum.common import TRIM
from art.sheets.arcanum.rig import Pose

_MOLE_PLATE = "#c8963e"
_MOLE_NOSE = "#f89ca8"


def _digging_arm(pose: Pose, shoulder: Point, lag: float, fur: str, claw: str) -> str:
    x, y = pose.step(shoulder[0] + 4, lag, 5, 5)
    hand = pose.reach((x, y - 6), (shoulder[0] + 3, -36), (shoulder[0] + 15, -11))
    claws = "".join(turn(flat("M2-3Q14-7 21 3Q12-1 2 3z", claw), angle) for angle in (-22, -3, 16))
    palm = claws + part(oval(0, 0, 4.6, 5.4), shaded(_MOLE_NOSE, 0.15))
    return limb(shoulder, hand, 2, 5.5, fur, 0.8) + place(palm, *hand, angle=pose.strike(y * 1.5 - 4, -85, 8))


def delver(pose: Pose) -> str:
    fur = "#7c6484"
    legs = Legs(fur, 4.6, paw(_MOLE_NOSE), 5, 3)
    bands = "".join(
        place(part("M-7-17Q2-23 9-17Q4-4 7 8L0 11-8 8Q-12-4-7-17z", tone, 3) + flat("M-3-19L-3-27 4-20z", "#dde3ea")
              + dots("#fff0c0", 0.9, (-4, 5), (2, 6)), x, y, size, angle)
        for x, y, size, angle, tone in ((-20, -18, 0.72, -38, "#9c7034"), (-12, -22, 0.92, -18, "#b48438"),
                                        (-1, -24, 1, 2, _MOLE_PLATE)))
    sniff = 1.2 * pose.wave() * pose.wave(0.25)
    star = "".join(turn(flat(oval(0, -3, 1.2, 2.4), _MOLE_NOSE), angle) for angle in range(0, 360, 60))
    head = (part("M-8-7Q4-12 11-4L20 0V4Q8 12-6 9z", lit(fur, 0.2)) + flat("M11 6.6h3.4l-.6 4.4h-2.4z", "#fff0b0")
            + place(star + circle(0, 0, 1.8, "#e0607c"), 21, 1.6 + sniff) + eye(6, 0, 0.85, "#ffd23c")
            + part("M-10 2C-13-14 8-16 13-3L3-4-2 3z", _MOLE_PLATE) + flat(oval(7, -9, 3), "#fff6b0"))
    body = (rod("M-24-11q-7 2-10-4", _MOLE_NOSE, 2) + part(oval(-5, -19, 22, 13), fur, 4) + bands
            + place(head, 14, -30, 1.15, 8 * pose.swing - 6))
    return (legs.one(pose, (-10, -12), 0, far=True) + _digging_arm(pose, (18, -18), 0.5, shaded(fur), "#c4b49c")
            + legs.one(pose, (-18, -12), 0.5) + turn(pose.trunk(body, 10, 0.7), 2.5 * pose.sway(), 0, -10)
            + _digging_arm(pose, (-1, -17), 0, fur, "#fff4dc"))


def mound(pose: Pose) -> str:
    """The delver under the ground: the earth heaves, throws up clods, and shows its spikes and claws."""
    clods = ""
    for index in range(5):
        flight = (pose.phase + index / 5) % 1
        x, y = 4 - 4 * index - (10 + 2 * index) * flight, -12 - 60 * flight * (1 - flight) + 8 * flight
        clods += place(flat("M-2-1L1-2.4 2.6 .6 0 2.2z", "#b48858"), x, y, 1.2 - 0.5 * flight, 200 * flight)
    heap = part("M-16 2L-12-5-8-6-6-12-1-12 2-16 8-14 12-15 15-9 20-8 22-3 27 1 16 5 2 4-6 5z",
                vertical("#d0a470", "#8c6040"), 3)
    cracks = line("M5-15l-2 5 4 4-1 5M7-6l7-2 3 4M3-10l-7 3", "#4a2c28", 0.9)
    pebbles = flat("M-8 1l1-4 4-1 2 4zM15 2l1-4 5 0 1 3zM5 4l2-3 3 1v2z", "#c4b8a8")
    spikes = place(flat("M-7-9L-9-22 0-12zM1-13L1-27 9-14z", "#dde3ea"), 0, 1 + 1.5 * pose.wave(0.3))
    spikes += "".join(place(flat("M0-3Q10-7 16 2Q9-1 0 3z", "#fff4dc"), 14, -8, angle=angle + 16 * pose.wave())
                      for angle in (-62, -38, -14))
    wake = "".join(place(stretch(part("M-9 2L-6-3-3-3 0-8 4-5 7-5 9 2 0 3z", "#a07850"), 1, 1 + 0.25 * pose.wave(lag)),
                         x, 0, size) for x, size, lag in ((-28, 0.65, 0.5), (-17, 1, 0.25)))
    return wake + stretch(spikes + heap + cracks, 1 - 0.04 * pose.wave(), 1 + 0.12 * pose.wave()) + pebbles + clods


def salamander(pose: Pose) -> str:
    hide, soot = "#f87c28", "#5c2038"
    rear = pose.strike(0, -7, 1)
    spine: list[Joint] = [(-42, -22 + 4 * pose.wave(0.6), 0.8), (-35, -12 + 3 * pose.wave(0.45), 3),
                          (-21, -11 + 1.5 * pose.sway(0.3), 5.4), (-6, -14 + pose.sway(0.15), 8),
                          (8, -15 + rear / 2, 7.4), (18, -19 + rear, 5.6)]
    curve = spline(spine, 2)
    fire = "".join(place(flame(pose.phase + index * 0.37), x, y - radius + 3, size, -14)
                   for index, size in ((0, 0.3), (3, 0.26), (5, 0.42), (8, 0.4), (6, 0.56))
                   for x, y, radius in curve[index:index + 1])
    spots = "".join(ellipse(x, y - radius * 0.3 + index % 2, radius * 0.42, radius * 0.3, soot)
                    for index, (x, y, radius) in enumerate(curve[1:-1]))
    gape = pose.strike(5, 14, 34)
    breath = place(flame(pose.phase), 12, 5, 0.62 * pose.swing, 98) if pose.swing > 0 else ""
    head = (flat("M-2-4L-11-12-7-3-13-3-7 1-11 6-2 4z", "#ffd050") + path("M0 0H14L12 5H0z", MAW)
            + turn(flat("M-2 1H16Q14 7 0 6z", "#ffd878") + teeth((6, 1), (15, 1), 3, -1.8), gape, 0, 2) + breath
            + part("M-5-1C-4-10 6-9 9-6Q19-5 18 1L0 3z", hide) + eye(5, -3.4, 1.1, "#fffbb0")
            + circle(15, -2, 0.7, INK))
    legs = Legs(hide, 3.4, paw(soot, "#ffd878"), 7, 4, 4)
    return (legs.one(pose, (-10, -12), 0, far=True) + legs.one(pose, (14, -13), 0.5, far=True) + fire
            + part(tube(*spine), vertical("#f05024", hide, "#ffc850"), 3) + spots
            + legs.one(pose, (-16, -12), 0.5) + legs.one(pose, (7, -13), 0)
            + place(head, 21 + 3 * pose.swing, -20 + rear, 1.1, pose.strike(4 * pose.sway(), -22, -6)))


def stalker(pose: Pose) -> str:
    fur, cloak, light = "#7868b8", "#309c98", "#b0ffe0"
    first, second = 2.5 * pose.wave(0.2), 2.5 * pose.wave(0.45)
    tail = (flat(tube((-21, -22, 2.6), (-32, -21, 2.2), (-38, -31 + first / 2, 2), (-33 + second, -42, 1.6)), fur)
            + place(flat("M-2 1Q-3-9 9-10Q2-6 2 1z", "#e4f4f4"), -33 + second, -42))
    body = part(tube((-17, -21, 7), (-5, -20, 5.4), (9, -21, 8), (18, -23, 5.4)), fur, 3)
    mantle = (part(f"M20-32C8-36-6-31 {-25 + first:.1f} {-35 + second:.1f}L-18-28 {-24 + second:.1f}-24-12-23"
                   f"{-13 + first:.1f}-16-3-20 1-13 7-19 17-15z", vertical("#48b4a4", cloak, "#244c70"), 3)
              + line("M13-29Q0-29-12-29M12-24Q4-25-5-23", "#1c3c5c", 0.8) + flat(oval(14, -19, 2.2), TRIM))
    gape = 3.5 * abs(pose.swing)
    head = (flat("M0-8L3-17 8-7z", shaded(fur)) + flat(f"M2 3H12L10 {7 + gape}H3z", MAW)
            + flat(f"M0 5L11 {6 + gape} 9 {9 + gape} 0 9z", fur)
            + part("M-4-5Q6-9 10-3L15 0 14 4Q6 7-3 6z", lit(fur, 0.15)) + flat("M12.4-1.4L15.4 0 14 2.2z", "#f0a0c0")
            + teeth((9, 5), (12, 4.5), 1, 4.4) + eye(6, -1.4, 1.15, light)
            + part("M12-5C6-13-6-12-12-4Q-8 7-1 10Q-2-5 12-5z", "#3ca098")
            + flat("M-7-7L-6-17 1-9z", fur) + path("M-5.4-9L-5-14-1.6-9.4z", "#d890c0"))
    hind = Legs(fur, 4.2, paw(fur, light), 9, 4, 4)
    fore = Legs(fur, 3.6, paw(fur, light), 10, 6, 1.5)
    if pose.swing > 0:
        blades = "".join(turn(flat("M0-1.6Q9-4 14 3Q8 0 0 1.6z", light), angle) for angle in (-24, 0, 24))
        far, near = (limb((10, -20), at, 2, 3.6, tone) + place(blades, *at) + flat(oval(*at, 3), tone)
                     for at, tone in (((32, -9), shaded(fur)), ((24, -2), fur)))
    else:
        far, near = fore.one(pose, (15, -19), 0.25, far=True), fore.one(pose, (9, -19), 0.75)
    front = far + place(tail + body, 0, pose.sway(0.1) / 2) + near + mantle + place(
        head, 23, -25 + pose.strike(pose.sway(0.3), 6, 0))
    return place(hind.one(pose, (-13, -20), 0.5, far=True) + turn(front, pose.strike(0, 2, -17), -17, -20)
                 + hind.one(pose, (-18, -21), 0), pose.strike(0, -4, 7))
