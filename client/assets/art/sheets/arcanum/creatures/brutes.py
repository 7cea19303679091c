"""Heavy fighters that walk on two legs."""

from art.kit.motifs import crystal, sparkle
from art.kit.paint import vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import Point, clipped, ellipse, line, oval, path, place, turn
from art.sheets.arcanum.anatomy import (MAW, Legs, boot, dots, elbow, eye, fist, flat, glare, hoof, limb, lit, part,
                                        paw, rod, shaded, shag, teeth, tube)
from art.sheets.arcanum.common import BONE, LEATHER, TRIM
from art.sheets.arcanum.rig import Pose

_SILVER = vertical(WHITE, "#c4e4f8", "#7888c4", "#f0f8ff", "#a8b4dc")


def _drumming_arm(shoulder: Point, raised: float, skin: str, low: Point, high: Point) -> str:
    hand = (low[0] + (high[0] - low[0]) * raised, low[1] + (high[1] - low[1]) * raised)
    mallet = rod("M-3 0H14", BONE, 2) + flat(oval(16, 0, 4.4), "#f0e0c0") + line("M13.4-3v6", "#c83c30", 1.2)
    return limb(shoulder, hand, 8, 5.4, skin) + place(mallet, *hand, angle=10 - 95 * raised) + fist(hand, 3.8, skin)


def drummer(pose: Pose) -> str:
    skin = "#8cb45c"
    near, far = (pose.strike(0.5 + side * 0.5 * pose.sway(-0.25), 1.15, 0) for side in (1, -1))
    belly = (part("M-15-50C-4-57 10-52 13-42C24-30 18-13 0-13C-24-12-32-32-15-50z", skin, 5)
             + ellipse(-2, -28, 13, 10, lit(skin), opacity=0.6)
             + flat("M-23-22Q-6-13 14-20L12-10 4-12-3-8-9-12-18-10z", "#6c4468") + line("M-23-22Q-6-13 14-20", TRIM, 2)
             + line("M-8-52L12-32", "#4a2c24", 3.4))
    drum = (part("M-14-10C-16 2-13 10-9 14H9C13 10 16 2 14-10z", "#c8402c", 4)
            + line("M-13-6L-8 11-4-4 0 12 4-4 8 11 13-6", "#f6e2b8", 1.1) + rod("M-9.5 13Q0 16 9.5 13", TRIM, 2)
            + flat(oval(0, -10, 15, 5.6), TRIM) + flat(oval(0, -10.6, 12.6, 4), "#faecd0")
            + ellipse(0, -10.6, 4.4, 1.4, "#c8402c"))
    head = (flat(tube((-1, -10, 2), (-5, -16, 3), (-13, -13 + 2 * pose.wave(0.2), 0.6)), "#3c2c4c")
            + flat("M-7-3L-16-7Q-14 2-7 3z", skin)
            + part("M-8-3C-8-14 9-14 10-3Q15 8 4 11Q-12 12-8-3z", lit(skin, 0.15))
            + path("M-7-5H10V-1H-7z", "#c8402c") + glare(3.6, -3, 0.95, "#ffee70")
            + flat("M-2 3Q4 1 10 3Q9 9 4 9T-2 3z", MAW) + flat("M-2 6l-.6-7 3.6 7.6zM8 7l3-7.6 0 6z", "#fff6dc"))
    upper = (_drumming_arm((8, -46), far, shaded(skin, 0.25), (16, -42), (25, -54)) + belly
             + place(head, 2, -58, angle=5 * pose.sway())
             + place(drum, 20, -24, 1 + 0.04 * (1 - 2 * min(near, far)), 8)
             + _drumming_arm((-17, -45), near, skin, (0, -37), (-17, -40)))
    return (Legs(skin, 5.6, boot(LEATHER), 6, 3).pair(pose, 16, 9, -3)
            + turn(pose.trunk(upper, 15), 3.5 * pose.sway(), 0, -10))


def _hatchet() -> str:
    return (rod("M0 6V-22", "#7a5032", 2.2) + part("M-3-21L4-21 9-27Q17-17 9-6L4-14-3-15z", "#c4ccda")
            + line("M9.6-24.4Q14.4-17 9.6-8.6", WHITE, 1) + path("M12.6-15L9-7 7-11z", "#c82c34"))


def berserker(pose: Pose) -> str:
    hide, mane = "#d8a064", "#e03c24"
    blown = (-4.5 - 1.5 * pose.wave(0.2), -1 + 1.5 * pose.wave())
    near = pose.reach((-15 - 7 * pose.sway(), -31 - 2 * pose.sway()), (-14, -58), (21, -29))
    far = pose.reach((27 + 3 * pose.sway(), -40 - 5 * pose.sway()), (17, -62), (33, -37))
    torso = (flat(tube((-6, -24, 1.6), (-16, -19, 1.3), (-24, -21 + 3 * pose.wave(0.3), 1)), hide)
             + flat(shag(-26, -21 + 3 * pose.wave(0.3), 4, 2.6, 6, (-2, 0)), mane)
             + part("M-10-47Q4-56 17-44Q16-32 6-22H-8Q-8-34-10-47z", hide, 4)
             + line("M0-38q6 3 12-1M1-31h6M0-27h5", shaded(hide, 0.6), 0.8)
             + flat("M-10-25H8L9-14 4-17 0-11-4-17-10-14z", "#48406c") + line("M-10-24H8", BONE, 2.2))
    head = (flat("M0 3L14 3 12 13 2 11z", MAW) + flat("M-2 5L4 10 13 11 11 15 0 13z", lit(hide))
            + teeth((5, 10.4), (13, 11), 3, -2.6)
            + part("M-7-2C-6-11 7-11 9-4L16-1 16 4 3 5Q-2 9-6 5z", hide) + teeth((5, 4.6), (15, 4), 3, 3)
            + flat("M12.6-2.6L17-1 16 2z", INK) + line("M-3 0l4 2M-4 3l4 2", "#c82c34", 1.1)
            + eye(4, -3, 1.15, WHITE) + flat("M-1-8C-7-11-5-19 4-20C-1-16 1-12 4-9z", BONE))
    upper = (limb((12, -44), far, 3, 4.2, shaded(hide))
             + place(_hatchet(), *far, angle=pose.strike(20 - 18 * pose.sway(), -35, 75)) + fist(far, 3.2, hide)
             + torso + part(shag(3, -53, 17, 13.5, 13, blown), vertical("#ff7c30", mane, "#a82030"), 3.5)
             + place(head, 12, -53, angle=-6 * pose.swing)
             + place(_hatchet(), *near, angle=pose.strike(-55 - 25 * pose.sway(), -60, 100))
             + limb((-6, -43), near, 4, 4.8, hide) + fist(near, 3.5, hide))
    return (Legs("#8c5038", 5, hoof("#3c2c44"), 12, 8, 3).pair(pose, 22, 3, -1)
            + pose.trunk(turn(upper, 6, 0, -22), 22, 2.2))


def _yeti_arm(shoulder: Point, hand: Point, fur: str, skin: str) -> str:
    cuff = (hand[0] * 0.74 + shoulder[0] * 0.26 - 1, hand[1] * 0.74 + shoulder[1] * 0.26)
    return (limb(shoulder, hand, 4, 7.5, fur, 0.75) + fist(hand, 7, skin) + part(shag(*cuff, 9, 8, 9), fur, 3)
            + flat(shag(*elbow(shoulder, hand, 4), 9, 9, 9), fur) + part(shag(*shoulder, 11, 12, 10), fur, 3))


def yeti(pose: Pose) -> str:
    fur, skin = "#eef4fc", "#5c94d0"
    shadow = "#a8bce4"
    near = pose.step(0, 0.5, 11, 5)
    far = pose.step(0, 0, 11, 5)
    body = (part(shag(-5, -44, 27, 28, 19), vertical(WHITE, fur, shadow), 5.5)
            + line("M-24-44l2 5 2-4M-18-28l2 5 3-4M-12-62l2 4 3-3M6-28l2 5 3-5M14-34l2 4 2-4", "#7c94c8", 0.9))
    icicles = "".join(place(crystal(3.4, height), x, y, angle=angle)
                      for x, y, height, angle in ((-24, -56, 15, -55), (-17, -64, 19, -30), (-7, -68, 15, -8)))
    gape = 3 * abs(pose.swing)
    head = (flat("M8-10C18-13 20-19 15-25C25-21 23-9 12-5z", "#8c84a8") + part(shag(0, 0, 14, 14, 12), fur, 3)
            + part(f"M-5-6Q4-9 13-6L14 6Q12 {13 + gape} 4 {13 + gape}Q-5 {12 + gape}-5 4z", skin)
            + glare(5.4, -2.4, 1.15, "#fff6a0") + dots(INK, 0.7, (5, 2), (7.4, 2))
            + flat(f"M-2 5Q5 3 12 5Q11 {11 + gape} 5 {11 + gape}T-2 5z", MAW) + teeth((-1, 4.8), (11, 4.6), 4, 2.6)
            + part("M-4-11C-13-12-16-18-11-26C-23-21-20-7-8-4z", "#b4a8c0"))
    upper = (_yeti_arm((13, -52), pose.reach((29 + far[0] * 0.7, -10 + far[1]), (22, -84), (40, -18)), shadow,
                       shaded(skin)) + icicles + body + place(head, 17, -55)
             + _yeti_arm((-8, -50), pose.reach((-4 + near[0], -9 + near[1]), (-8, -84), (26, -13)), fur, skin))
    return Legs(shadow, 7.5, paw(skin), 7, 4).pair(pose, 22, 11, -11) + pose.trunk(upper, 20, 1.6)


def _mirror(pose: Pose) -> str:
    glass = oval(0, 0, 9, 14)
    gleam = place(path("M-14 8L14-12v6L-14 14zM-14 17L14-3v2L-14 19z", WHITE), 0, 12 * pose.wave() - 3)
    return (part("M0-21L4-16Q12-13 12 0T4 16L0 22-4 16Q-12 13-12 0T-4-16z", "#b8a8e0")
            + flat(glass, vertical("#7ce0f8", "#d8c0ff", "#ffb8dc")) + clipped(gleam, glass))


def mirror_knight(pose: Pose) -> str:
    billow = 2.5 * pose.wave(0.2)
    cape = part(f"M-6-54Q-20-42 {-25 + billow:.1f}-12L-18-16-15-9-9-15-2-12z", "#6c44b8", 4)
    plate = (part("M-9-34H9L13-22 4-25 0-20-4-25-13-22z", _SILVER)
             + part("M-11-54H11L13-45 6-33H-6L-11-43z", _SILVER)
             + path("M3-54H11L13-45 6-33H3L5-44z", "#5c68b0", opacity=0.4) + line("M-7-33H7", "#6c44b8", 2.2))
    helm = (flat(f"M-1-11C-6-22-17-19 {-20 + billow:.1f}-6C-13-12-8-12-4-6z", "#a884f5")
            + part("M-7-7L1-19 8-7 11 2 5 9-7 7z", _SILVER) + path("M1-19L8-7 11 2 5 9 4-4z", "#5c68b0", opacity=0.35)
            + path("M-3-3L10-2.4V.4L6 .6 5.4 6H3.6L3 .4-3-.4z", INK) + line("M0-1.5H8.4", "#ff9cf0", 1))
    hand = pose.reach((19, -37 + pose.sway()), (21, -55), (22, -38))
    sword = (part("M-2.4-5L-3.4-34 0-42 3.4-34 2.4-5z", vertical(WHITE, "#b4ecff", "#d8c0ff"), 1.5)
             + line("M0-6V-36", "#7888c4", 0.6) + rod("M0-3V6", "#6c44b8", 1.8)
             + flat("M-8-7L0-5 8-7 5-2H-5z", "#dce8f8"))
    upper = (cape + limb((8, -49), hand, 3, 3.6, "#98a8d4") + place(sword, *hand, angle=pose.strike(4, -10, 108))
             + fist(hand, 3, "#dce8f8") + flat("M6-55L21-60 16-47z", _SILVER) + plate + place(helm, 1, -62)
             + part("M-3-55L-23-62-17-47-6-46z", _SILVER) + place(_mirror(pose), -9 - 2 * pose.swing, -33, 0.92)
             + place(sparkle(3.5 + 2 * pose.wave(0.4)), -14, -41))
    legs = Legs("#d4e0f4", 4.2, flat("M-3-8H3V-4L10 0H-3.4z", _SILVER), 10, 5, -0.4).pair(pose, 27, 3.5)
    return legs + pose.trunk(upper, 27, 0.6)
