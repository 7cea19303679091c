"""The Ogre Warlord, who ends the first act."""

from art.kit.motifs import flame
from art.kit.paint import vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import ellipse, line, mirrored, oval, path, place, turn
from art.sheets.arcanum.anatomy import (MAW, Legs, boot, dots, fist, flat, glare, limb, lit, part, rod, shaded, shag,
                                        teeth)
from art.sheets.arcanum.common import BONE, IRON, STEEL, TRIM, skull
from art.sheets.arcanum.rig import Pose

_WAR_RED = "#c0302c"


def _emblem() -> str:
    return mirrored(path("M1 7Q10 5 8-7Q6 1 1 1z", "#ffe8b0")) + path("M0-7L3-2 0 2-3-2z", "#ffe8b0")


def _banner(pose: Pose, burning: bool) -> str:
    first, second = 2.5 * pose.wave(0.2), 3 * pose.wave(0.45)
    hem = (f"L{-25 + first:.1f}-38l5 3 3-7 4 9 4-6 4 4 5-3z" if burning
           else f"Q{-27 + first:.1f}-38 {-30 + second:.1f}-22l9-5 5 7 5-8 11 4z")
    cloth = (part("M0-56H-26" + hem, "#7c2430" if burning else _WAR_RED, 3.5) + line("M-25-53H-1", TRIM, 1.4)
             + place(_emblem(), -13 + first / 3, -44 if burning else -40, 0.7 if burning else 1))
    fire = "".join(place(flame(pose.phase + x / 13), x, y, size, -12)
                   for x, y, size in ((-22, -54, 0.36), (-11, -55, 0.46), (-23, -34, 0.3))) if burning else ""
    return rod("M0 0V-60M3-56H-28", "#7a5032", 2.4) + cloth + fire + place(skull(), 0, -63, 0.6)


def _maul(glowing: bool) -> str:
    cracks = line("M-8-47l5 6-3 5M-3-41l8 1 3-6M5-40l2 7", "#ffd860" if glowing else "#4c4864", 1.4 if glowing else 0.8)
    return (rod("M0 14V-34", "#7a5032", 4)
            + line("M0 12V-8", "#d2a263", 4, stroke_dasharray="1 2.4", stroke_linecap="butt")
            + flat("M-4-49L0-58 4-49zM15-47l7 3-7 3zM15-39l7 3-7 3z", STEEL)
            + part("M-16-47L-13-50H13L16-47V-33L13-30H-13L-16-33z",
                   vertical("#ff8c38", "#b03430") if glowing else "#a09ca8", 4.5) + cracks
            + flat("M-13-51h4v22h-4zM9-51h4v22h-4z", IRON)
            + dots(TRIM, 1, (-11, -47), (-11, -33), (11, -47), (11, -33)))


def _head(skin: str, enraged: bool, gape: float) -> str:
    face = (flat("M-10-3L-19-7Q-18 4-10 5z", skin)
            + part(f"M-11-5C-11-19 11-19 12-5Q19 {9 + gape} 8 {14 + gape}H-4Q-16 {10 + gape}-11-5z", lit(skin, 0.12), 3)
            + glare(4, -3, 1.3, WHITE if enraged else "#ffd23c")
            + flat("M2 0Q5-3 8 0Q10 4 5 3.6Q0 4 2 0z", shaded(skin, 0.15))
            + flat(f"M-5 7Q4 4 13 6L11 {9 + gape}H-3z", MAW) + teeth((-1, 9 + gape), (9, 9 + gape), 4, -2.2)
            + flat(f"M-5 {10 + gape}Q-9 3-6-1L-1 {10 + gape}zM9 {10 + gape}L15 0Q17 6 13 {10 + gape}z", BONE))
    if enraged:
        return (flat(shag(-4, -16, 9, 5, 8, (-4, -3)), "#3c2840") + face + line("M-5-13l3 5M-6-9l4-2", "#7c2430", 1))
    horn = part("M8-11C18-10 23-16 20-29C31-18 25-3 10-5z", BONE)
    return (face + mirrored(horn) + part("M-13-4C-14-24 14-24 14-5L6-7 4-2 2-7z", "#6c7490", 3)
            + flat("M-12-9L-11-17-6-13-3-22 1-14 6-22 8-14 13-17 13-9Q0-12-12-9z", TRIM)
            + flat(oval(1, -12, 1.8), _WAR_RED))


def ogre_warlord(pose: Pose, phase: int) -> str:
    """Crowned and armoured, then stripped and raging under a burning banner."""
    enraged = phase == 2
    skin = "#e0745c" if enraged else "#d8a870"
    torso = (part("M-25-62C-20-79 16-78 22-60C33-44 29-24 12-20H-14C-30-26-29-46-25-62z", skin, 6)
             + ellipse(7, -38, 15, 12, lit(skin), opacity=0.6))
    if enraged:
        torso += (line("M-6-53q9 5 16 0q6 3 12-1", shaded(skin, 0.6), 1) + line("M9-31q2 2 4 0", INK, 0.9)
                  + line("M-5-48l9 12M1-50l10 13M8-50l9 11", "#8c2434", 1.5) + line("M-18-68L-14-26", "#4a2c24", 4))
    else:
        torso += (part("M-22-64Q0-72 21-62L25-49Q4-42-23-49z", "#7c84a0", 4) + line("M-22-50Q4-43 24-50", TRIM, 1.6)
                  + part(oval(9, -35, 12, 11), "#c89c44", 3) + flat(oval(9, -35, 8.6, 8), "#8c2c2c")
                  + place(_emblem(), 9, -35, 0.8))
    belt = (part(shag(-1, -21, 24, 6.5, 15, (0, 3)), "#6c4838") + flat("M0-24H15L14-7 7-11 1-6z", _WAR_RED)
            + line("M-25-27Q0-19 25-26", "#3a2428", 4) + place(skull(), -13, -22, 0.5) + place(skull(), 8, -22, 0.55))
    hand = pose.reach((35, -42 + 2 * pose.sway()), (22, -76), (34, -38))
    near = pose.reach((-29 + 7 * pose.sway(0.5), -28), (-36, -44), (-30, -34))
    shoulder = (line("M-29-60l9-3M-30-55l9-3", "#fff0d0", 1.8) if enraged else
                flat("M-33-66l-9-8 13 3zM-26-71l-3-13 10 11z", BONE) + part("M-37-54C-40-77-9-78-10-60z", "#8890ac", 4)
                + line("M-36-55L-11-61", TRIM, 2))
    upper = (place(_banner(pose, enraged), -15, -52, 0.9, -8 + 2 * pose.sway(0.2))
             + limb((17, -60), hand, 5, 8, shaded(skin, 0.25))
             + place(_maul(enraged), *hand, 0.92, pose.strike(14 + 3 * pose.sway(0.2), -42, 100))
             + fist(hand, 6.4, skin) + torso + belt
             + place(_head(skin, enraged, 4 * enraged + 2 * abs(pose.swing)), 6, -72)
             + limb((-22, -60), near, 6, 9, skin, 0.7) + fist(near, 7, skin)
             + place(flat("M-7-10H7V-5H-7z", IRON) + dots(TRIM, 0.9, (-4, -7.5), (0, -7.5), (4, -7.5)), *near)
             + shoulder)
    legs = Legs(skin, 7.4, boot("#6c5060"), 8 if enraged else 6, 5 if enraged else 3.5).pair(pose, 30, 12)
    trunk = turn(place(pose.trunk(upper, 22, 1.8), 0, -6), 5 * enraged + 2 * pose.sway(), 0, -20)
    return place(legs + trunk, scale=1.15)
