"""The Covenant's living soldiers."""

from art.kit.motifs import letter
from art.kit.paint import part
from art.kit.palette import INK, PARCHMENT, WHITE
from art.kit.svg import circle, ellipse, line, oval, path, place, turn
from art.sheets.arcanum.common import BONE, IRON, LEATHER, STEEL
from art.sheets.arcanum.rig import Pose

_GOBLIN_SKIN = "#a9d04e"


def _goblin_head(cap: str) -> str:
    return (part("M8-33l11-6-7 12z", "#6f9c3c")
            + part("M-7-30C-7-40 11-41 12-30L15-27 11-25C9-19-6-20-7-30z", _GOBLIN_SKIN)
            + part("M-4-33L-20-38Q-15-27-5-26z", _GOBLIN_SKIN) + path("M-7-31l-8-4q3 5 8 6z", "#c8786a")
            + part("M-7-33C-9-44 8-46 12-34Q2-37-7-33z", cap)
            + path("M1-32l5 1.5-1 2.2-3.5-.7zM8.5-30.5l3-1.2-.3 2.8-2.2.5z", "#fff07a", stroke=INK, stroke_width=0.6)
            + ellipse(4.2, -29.7, 0.8, 1, INK) + path("M1-25q5 2 9-.5q-4 5-9 .5", "#2a1420")
            + path("M3-24.5l1 2 1-1.7M7-24.3l1 1.6.8-2z", WHITE))


def goblin(pose: Pose) -> str:
    leg = "M-3-13h5l-1 6 1 4 4 1v2h-9l-1-7z"
    tunic = part("M-7-23Q0-27 6-22L8-9 4-11 1-7-3-10-8-8z", "#93502f") + line("M-7-13h14", "#2e1c20", 1.8)
    arm = part("M9-17Q19-20 22-31Q25-18 11-13z", "#dde3ea") + part("M-2-22l5 4h7v4l-9 1-6-5z", _GOBLIN_SKIN)
    return (pose.leg(place(part(leg, "#5f8a36"), 3), (3, -12), 0.5, 38)
            + pose.leg(place(part(leg, _GOBLIN_SKIN), -3), (-3, -12), 0, 38)
            + pose.trunk(tunic + _goblin_head("#c83c30") + pose.arm(arm, (-2, -20), 0, 40, 20), 11))


def orc(pose: Pose) -> str:
    skin = "#8aae58"
    axe = (line("M18-20L27-62", "#7a5032", 3.2)
           + part("M25-60L32-61 37-69Q49-55 38-41L33-50 23-51 16-50 19-58z", STEEL, 4.5)
           + line("M38-66Q46-55 38.5-44", WHITE, 1.2) + part("M10-44q10 3 10 11h5v8l-9 1-8-8z", "#5a8046"))
    torso = (part("M-19-42C-14-56 12-55 16-42C19-32 15-24 12-19H-13C-16-26-21-32-19-42z", skin, 4.5)
             + line("M-1-35q6 3 12-1M3-30v5", "#35502f", 0.9) + line("M-12-47L11-23", "#4a2c24", 4)
             + part("M-14-23H13l-1 5h-4l-2 11-5-3-5 3-2-11h-8z", "#8c2f2c") + part("M-14-25H13v5H-14z", "#3f2a26")
             + part(oval(2, -22.5, 4), "#d9b356"))
    head = (part("M-3-50C-3-62 15-62 16-51L18-44C17-36-1-36-3-44z", "#9cc066")
            + part("M-2-55Q-12-57-11-68Q-7-61 1-60zM13-59Q19-61 19-69Q24-58 16-54z", PARCHMENT)
            + part("M-4-51C-5-66 17-66 17-52L10-53 9-49 7-53z", "#737b94")
            + path("M2-51l4.5 1.2-.8 1.8-3.4-.6zM11.5-49.8l4-1.2v2.3l-3.4.7z", "#ff5a30")
            + line("M3-42q6-2 13-1", INK, 1.3)
            + path("M3-41v-6l3 5.5zM13-42l3-5.5.5 5.5z", "#fff6dc", stroke=INK, stroke_width=0.4))
    arm = part("M-23-42l12 1-3 11 4 4-1 7h-9l-6-10z", skin, 4.5) + part("M-25-30l11-2 2 5-11 3z", "#4a3434")
    pauldron = (part("M-23-48l-5-9 9 6zM-16-52v-9l5 9z", PARCHMENT)
                + part("M-27-39C-29-55-6-57-6-43Q-15-37-27-39z", "#7d859e", 4.5)
                + circle(-20, -42, 1, "#ffe9a8") + circle(-12, -44, 1, "#ffe9a8"))
    upper = pose.arm(axe, (11, -40), 0.5, 42, 8) + torso + head + pose.arm(arm, (-17, -42), 0, -15) + pauldron
    return (pose.leg(part("M1-21l11 1v14l6 3v3H3z", "#4a3434"), (6, -21), 0.5)
            + pose.leg(part("M-12-21l11 1-2 14 5 3v4h-14z", "#654436"), (-6, -21), 0) + pose.trunk(upper, 20))


def warg(pose: Pose) -> str:
    fur, shadow = "#8d8aa0", "#55516e"
    hind, fore = "M-20-22l11 1-3 9-3 3 1 6 3 1v2h-7l-3-10z", "M5-22h9l-2 11v8l4 1v2H8L7-11z"
    tail = turn(part("M-18-25Q-30-34-36-24L-31-24-34-19Q-25-17-18-20z", shadow), 12 * pose.wave(0.2), -18, -23)
    body = (part("M-21-22C-18-31-6-29 2-31L14-28 17-19C14-11 6-11 0-14L-10-15C-18-12-22-16-21-22z", fur, 4.5)
            + part("M1-30l2-6 3 3 3-5 2 4 4-2 2 14-3 9-3-4-3 3-2-6-4 1z", "#4a4662")
            + part("M-11-30H1l1 13-6-2-6 2z", "#a8382e"))
    head = (turn(part("M18-21l13 2-1 3-12 1z", "#c9c2c8") + path("M27-19l1-3 1.5 3.5z", WHITE),
                 8 + 16 * abs(pose.swing), 18, -19)
            + part("M12-30L13-40 19-33C24-33 25-30 27-28L35-26 34-21 20-19C14-18 11-24 12-30z", fur)
            + path("M25-21l1.3 3.5 1.5-3.8zM30-21.5l1 3 1.5-3.3z", WHITE) + circle(34, -25, 1.7, INK)
            + path("M20-29.5l5 1.8-4 1.2z", "#ffd23c", stroke=INK, stroke_width=0.5))
    spear = line("M-16-31L22-43", "#a8743e", 1.7) + part("M20-45l11-1-9 6z", "#dde3ea", 1)
    rider = (part("M-9-39h9l2 11-2 8h-4l1-7-7-1z", LEATHER) + place(_goblin_head(IRON), -6, -21, 0.72)
             + place(spear + circle(1, -36, 2.4, _GOBLIN_SKIN), 6 * pose.swing, angle=6 * pose.swing))
    return (pose.leg(place(part(hind, shadow), 4), (-11, -20), 0.12, 34)
            + pose.leg(place(part(fore, shadow), 3), (12, -20), 0.62, 40)
            + pose.leg(part(hind, fur), (-15, -20), 0, 34) + pose.leg(part(fore, fur), (9, -20), 0.5, 40)
            + turn(pose.trunk(tail + body + head + rider, 18, 0.6), 4 * pose.wave(0.25) * pose.pace, 0, -20))


def troll(pose: Pose) -> str:
    skin, shadow, curse = "#6fb0b4", "#3f7080", "#f08cff"
    club = (part("M27-24l5 1L47-62Q45-74 34-69z", "#8a5c38", 4.5)
            + part("M46-63l7-1-8 6zM35-66l-6-3 5 8zM40-71l3-7 2 8zM42-51l7 1-9 4z", BONE, 1)
            + part("M12-58q12 6 11 22l9-1 3 9-8 4-12-5z", shadow, 4.5))
    torso = (part("M-24-58l-7-8 9 0-3-11 10 4 1-11 8 7 5-9 4 10 8-4-1 12z", "#c8492b")
             + part("M-25-48C-28-76 8-80 17-60C21-46 21-30 12-20H-15C-23-28-23-38-25-48z", skin, 4.5)
             + ellipse(6, -35, 10, 12, "#b4d8c4", opacity=0.75)
             + part("M-17-25Q0-20 15-25L13-12 7-16 2-8-4-15-11-10-17-15z", "#7a5238")
             + place(letter(4, curse, 1.2), 6, -36, 1.4))
    head = (part("M9-62L-3-70Q-1-57 9-55z", skin) + part("M7-60C7-73 27-73 28-60L29-48C24-40 9-42 7-50z", "#86c4c0")
            + part("M22-62Q37-59 35-51Q28-50 22-55z", "#a88cb8") + line("M13-65l9 3", "#24384c", 1.8)
            + path("M15-62.5l5 1.6-1 2.2-3.6-.8z", "#ffe0ff", stroke=curse, stroke_width=0.8)
            + line("M13-49q7 2 15-1", INK, 1.4) + part("M14-47q-3-6 0-10l3.5 10zM25-47l5-5-1 6z", BONE, 1))
    arm = (part("M-22-60C-12-66-5-58-9-48L-13-34-9-20-10-10-22-9-27-18-26-36z", skin, 4.5)
           + line("M-19-15v5M-14-15v5", "#24384c", 0.9) + place(letter(1, curse, 1.1), -17, -49, 1.3)
           + part("M-27-28l15-2 2 6-17 2z", IRON))
    upper = pose.arm(club, (14, -54), 0.5, 40, 7) + torso + head + pose.arm(arm, (-15, -56), 0, -12, 16)
    return (pose.leg(part("M2-23h11l1 10-2 8 8 2v3H3l1-11z", shadow), (7, -22), 0.5, 22)
            + pose.leg(part("M-14-23h12v10l-3 8 8 3v3h-18l2-12z", skin), (-8, -22), 0, 22) + pose.trunk(upper, 22, 1.8))


def golem(pose: Pose) -> str:
    stone, pale, dim, lava = "#a89c94", "#c4b8a8", "#6b6680", "#ff8a30"
    far_arm = part("M22-66l15 5 5 22-13 3z", "#5f5b75", 4.5) + part("M28-42l17-2 4 20-9 7-13-6z", dim, 4.5)
    torso = (part("M-16-38h35l-1 15-15 4-18-5z", dim, 4.5)
             + part("M-27-66L-12-82 16-80 29-64 21-36 0-30-19-37z", stone, 4.5)
             + line("M4-50l-9-9-8 1M4-50l10 7 5-3M4-50l-4 11-7 3M4-50l12-8", lava, 1.6)
             + path("M4-57l6 7-6 7-6-7z", "#ffe08a", stroke="#e8702a", stroke_width=1.5))
    head = (part("M2-82l14-3 9 7-1 13-10 4-12-5z", pale, 4.5) + line("M11-66h9", "#2a2238", 1.2)
            + path("M8-75l6 1.5-1 3-5-1zM18-73.5l5-1.5v3l-4.5 1.4z", "#ffc23c", stroke="#3a1c20", stroke_width=0.7))
    arm = (part("M-38-62l16 2-3 22-16-2z", "#77728a", 4.5) + part("M-44-43h21l4 19-8 9-16-3-4-11z", stone, 4.5)
           + line("M-38-25l1 6M-31-24v7M-41-37l7 3 2 5", "#3c3854"))
    shoulder = (part("M-43-66l7-15 17-3 8 13-8 14h-18z", pale, 4.5) + line("M-30-68l4 4-2 5", lava, 1.2)
                + path("M-41-70l5-11 17-3 5 8-7-1-3 5-6-3-4 6z", "#6a9848"))
    upper = pose.arm(far_arm, (27, -62), 0.5, -40) + torso + head + pose.arm(arm, (-29, -62), 0, -45) + shoulder
    whole = (pose.leg(part("M4-28h17l2 18 6 4v5H6z", "#5f5b75", 4.5), (12, -28), 0.5, 16)
             + pose.leg(part("M-19-28h17l-3 19 4 5v6h-23l3-12z", stone, 4.5), (-10, -28), 0, 16)
             + pose.trunk(upper, 28, 1.8))
    return place(whole, scale=0.9)
