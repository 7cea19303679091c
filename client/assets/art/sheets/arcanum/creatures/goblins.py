"""The Covenant's small and cunning folk."""

from art.kit.motifs import flame, letter, sparkle
from art.kit.paint import horizontal, vertical
from art.kit.palette import INK, PARCHMENT, WHITE
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place, turn
from art.sheets.arcanum.anatomy import (MAW, Legs, boot, dots, eye, fist, flat, glare, hoof, limb, lit, part, paw, rod,
                                        shaded, teeth, tube)
from art.sheets.arcanum.common import BONE, IRON, LEATHER, STEEL, TRIM, skull
from art.sheets.arcanum.rig import Pose


def _tower_shield() -> str:
    return (flat("M-14-21l3-2V22l-3-2z", "#4a3440")
            + part("M-12-22Q0-29 12-22V18L0 25-12 20z", STEEL, 3)
            + path("M-9-20Q0-25 9-20V16L0 21.5-9 18z", horizontal("#3f8fb4", "#2a5c94", "#243a74"))
            + line("M-3-22V20M4-22V19", "#1c2c5c", 0.6)
            + path("M0-14L7-2 0 11-7-2z", "#1c2c5c", stroke="#a8f8ff", stroke_width=1.5)
            + flat(oval(0, -2, 3), "#d8ffff") + line("M5-19l3 5M-8 11l4 3", "#a8c8e0", 0.7)
            + dots("#fff0c0", 0.9, (-10.4, -20), (10.4, -20), (-10.4, 18), (10.4, 17), (0, -24), (0, 23)))


def shieldbearer(pose: Pose) -> str:
    skin = "#e08c48"
    spear = rod("M0 16V-34", "#94623a", 1.8) + flat("M0-45L3.4-35 0-31-3.4-35z", "#dde3ea")
    hand = pose.reach((-16, -24), (-20, -38), (0, -40))
    torso = (part("M-14-37Q-3-44 8-37L9-13Q-3-9-14-13z", IRON, 3.5)
             + line("M-12-30H7M-12-26H7M-12-16q9 3 19 0", "#b4bcd4", 1.3, stroke_dasharray=".6 2.2")
             + line("M-14-21H8", "#3f2a26", 3))
    head = (flat("M-6-1L-20-5Q-15 5-5 5z", skin) + path("M-8 1l-8-3q3 5 8 5z", "#a84c44")
            + part("M-8-4H10L11 5Q8 11 0 10Q-8 8-8-4z", skin) + glare(4, 0.4, 0.95, "#fff07a")
            + line("M-1 7q5-2 10-1", INK, 1) + teeth((0, 7), (2.4, 6.4), 1, -3.2)
            + flat(f"M0-12Q-4-23 {-15 + pose.wave(0.2):.1f}-16Q-7-17-3-10z", "#c83c30")
            + part("M-13-2L-8-6C-7-16 9-16 10-6L15-3Q1-4-13-2z", "#8c94ae") + line("M-8-6H10", TRIM, 1.2))
    arm = (place(spear, *hand, angle=pose.strike(-6 + 4 * pose.sway(), 62, 88))
           + limb((-11, -34), hand, 3, 3.6, skin) + fist(hand, 3, skin)
           + part("M-18-32C-18-42-5-42-5-34z", STEEL))
    shield = place(_tower_shield(), pose.strike(16, 13, 22), -22 - 1.5 * pose.sway(0.25), 0.92, 3 * pose.sway())
    return (Legs("#5c4a50", 4, boot(LEATHER), 6, 2.5).pair(pose, 15, 4, -3)
            + pose.trunk(torso + place(head, -3, -49, 1.08) + arm, 14, 0.7) + shield)


def _feather(colour: str, tip: str) -> str:
    return flat("M0 0Q-5-10 0-19Q5-10 0 0z", colour) + path("M-2.2-13Q-1.6-16 0-18.4Q1.6-16 2.2-13L0-11z", tip)


def shaman(pose: Pose) -> str:
    skin, mend = "#a9d04e", "#8dffb0"
    plumes = "".join(place(_feather(colour, WHITE), 0, -7, 0.95, angle + 7 * pose.wave(0.15))
                     for angle, colour in ((-66, "#e8702a"), (40, "#e8702a"), (-40, "#2fb4b0"), (14, "#2fb4b0"),
                                           (-13, "#e03c48")))
    mask = (flat("M-6-3L-21-5Q-16 4-6 4z", skin) + plumes
            + part("M-9-10Q0-15 9-10Q12 4 0 15Q-12 4-9-10z", "#f2dcae", 3)
            + mirrored(path("M1.5-4L8.4-8 8.6-1 3 0z", "#c8342c") + ellipse(4.7, -3, 2.2, 1.8, INK)
                       + circle(4.7, -3, 1, mend) + line("M6 3l2.4-1", "#2a8c94", 1.2))
            + path("M-2-12H2L0-5z", "#2a8c94") + flat("M-4.6 4.5H4.6L2.6 10H-2.6z", MAW)
            + teeth((-4.2, 4.6), (4.2, 4.6), 3, 2.6))
    totem = (rod("M0 22V-16", "#8a5c38", 2.2) + place(flame(pose.phase, ("#2fc878", mend, WHITE)), 0, -30, 0.3)
             + mirrored(flat("M4-27L12-31 10-25 4-22z", "#e8702a")) + part("M-5-31H5V-16H-5z", "#b9803e")
             + dots(mend, 1.4, (-2.2, -26), (2.2, -26)) + flat("M-2-23H2L0-18z", TRIM)
             + turn(line("M4-16v6", BONE, 0.7) + flat(oval(4, -8, 1.6, 2.4), "#e03c48"), -30 * pose.wave(), 4, -16))
    hand = pose.reach((18, -24 - 3 * pose.sway(0.25)), (22, -33), (21, -22))
    rattle = (-14, -21 + 6 * pose.sway(0.25) - 8 * abs(pose.swing))
    kick = 2.5 * pose.sway(0.1)
    body = (flat("M-6-26H6L7-14H-7z", skin)
            + part(f"M-7-17H7L{11 + kick:.1f}-8l-4-1-1 3-3-3-3 3-3-3-3 3-1-3-4 1z", "#dcb648")
            + line("M-7-16.5H7", "#c8342c", 1.8) + limb((-4, -24), rattle, -2, 2.2, skin)
            + place(rod("M0 2V-5", BONE, 1.2) + flat(oval(0, -7, 3), "#e8702a"), *rattle, angle=-30)
            + fist(rattle, 2, skin))
    staff = (limb((4, -24), hand, 2, 2.2, shaded(skin)) + place(totem, *hand, angle=pose.strike(4, 6, 30))
             + fist(hand, 2.3, skin))
    upper = body + staff + place(mask, 2, -34, 0.95, 6 * pose.sway(0.1))
    return Legs(skin, 2.6, paw(skin), 6, 6.5).pair(pose, 13, 3) + pose.trunk(upper, 12, 2.2)


def _keg(pose: Pose) -> str:
    spark = sparkle(6 + 1.5 * pose.wave() * pose.wave(0.1), "#ffb030") + turn(sparkle(4.5, "#fffbe6"), 45)
    return (rod("M-2-10Q-2-17-9-16", PARCHMENT, 1.2) + place(spark, -11, -17, angle=90 * pose.phase)
            + part("M-14-8Q0-14 14-8Q17 0 14 8Q0 14-14 8Q-17 0-14-8z", "#b8442c", 4)
            + line("M-15-3.5Q0-6 15-3.5M-15 3.5Q0 6 15 3.5", "#5c1c28", 0.6)
            + line("M-9.5-9.6Q-12 0-9.5 9.6M9.5-9.6Q12 0 9.5 9.6", "#4a4c68", 2.6) + place(skull(), 0, 0.6, 0.58))


def sapper(pose: Pose) -> str:
    hide = "#e8b040"
    lash = 3 * pose.wave(0.2)
    keg = pose.reach((-3, -45 + 1.4 * pose.wave(0.1) * pose.wave(0.35)), (-11, -46), (31, -19))
    body = (flat(tube((-3, -13, 3.4), (-13, -11, 2.4), (-22, -16 + lash, 0.5)), shaded(hide, 0.15))
            + part(tube((-1, -14, 5.6), (1, -20, 5.4), (4, -25, 4)), hide)
            + flat("M-7-16L5-19 6-10 0-8-7-10z", "#5c4a6c") + line("M-3-25L5-16", LEATHER, 1.6))
    head = (flat("M-3-4L-13-7-6 0-11 3-3 4z", "#d8602c") + flat("M2 3L14 3.6 12 7.6 1 7z", lit(hide))
            + part("M-6 0C-6-8 5-8 7-3L16-2Q18 2 15 3.4L2 4.4Q-6 7-6 0z", hide) + teeth((5, 4), (14, 3.4), 3, 2)
            + line("M-6-2H2", LEATHER, 2) + flat(oval(3, -2, 3.9), "#8d6428") + circle(3, -2, 2.7, "#c8fcff")
            + circle(3.9, -1.8, 1.1, INK) + circle(14.4, -0.4, 0.7, INK))
    near, far = (keg[0] - pose.strike(6, 6, 14), keg[1] + 9), (keg[0] + pose.strike(9, 9, -8), keg[1] + 9)
    upper = (limb((4, -24), far, 2, 2.1, shaded(hide)) + body + place(head, 8, -27)
             + place(_keg(pose), *keg, angle=pose.strike(-6 + 6 * pose.sway(0.15), -24, 30))
             + limb((-1, -22), near, -3, 2.3, hide) + fist(near, 2.2, hide))
    return Legs(hide, 2.9, paw(hide), 10, 6, 2).pair(pose, 13, 2) + pose.trunk(upper, 12)


def _coin(x: float, y: float) -> str:
    return flat(oval(x, y, 2.3), "#ffd84a") + line(f"M{x:.1f} {y - 0.9:.1f}v1.8", "#a8742c", 0.8)


def cutpurse(pose: Pose) -> str:
    fur, pink, cloak = "#d0c0b0", "#f0a0a0", "#c04880"
    lash = 3 * pose.wave(0.3)
    tail = flat(tube((-4, -12, 2), (-15, -6, 1.7), (-25, -7 + lash / 2, 1.3), (-29, -15 + lash, 0.5)), pink)
    sack = (part("M2-33C-4-47-24-49-27-33C-29-19-14-14-6-22z", "#d2b078", 4.5)
            + flat("M-23-36l6-2 2 6-6 2z", "#8c6a94") + line("M-1-33l-8-4M-2-31l-8 1", "#7a5238", 0.8)
            + flat("M-24-25q5-3 10 1q-5 5-10-1z", MAW) + _coin(-21, -24) + _coin(-17, -23.4))
    body = (part(f"M-2-33Q8-36 10-27L8-11 4-14 1-9-3-13 {-11 + lash / 2:.1f}-9Q-9-24-2-33z", cloak, 3)
            + line("M-7-18L8-19", "#3f2a26", 1.8) + _coin(4, -18.6))
    head = (flat(oval(2, -10, 4, 4.6), shaded(fur))
            + part("M-2-5Q8-6 19 2Q14 7 0 7z", fur) + flat(oval(18.6, 2, 2), pink)
            + flat("M12 5.2h3l-.4 4h-2.2z", "#fff0b0") + path("M2-4L10-2.4 9 2.4 2 2z", "#2c2440")
            + eye(6, -0.6, 0.9, "#ff6a4a") + line("M13 3l-5 2.4M13 2l-5 .8", WHITE, 0.4)
            + part("M11-4C6-11-4-10-14-7Q-7-4-7 3Q-4 10 3 8Q-2-2 11-4z", lit(cloak, 0.1))
            + flat(oval(-4, -10, 4.8, 5.4), fur) + ellipse(-3.6, -9.6, 2.8, 3.5, pink))
    hand = pose.reach((17 + 2 * pose.sway(), -20), (8, -22), (27, -24))
    knife = flat("M2-1.6Q9-1 13-5Q12 2 2 1.8z", "#e8eef4") + line("M2.4-3v6", TRIM, 1.3)
    upper = (limb((6, -27), hand, 3, 2.2, shaded(fur)) + place(knife, *hand) + fist(hand, 2.1, pink) + body
             + turn(sack, 5 * pose.sway(0.2), 2, -32) + limb((1, -26), (2, -33), 5, 2.4, cloak)
             + fist((2, -33), 2, pink) + place(head, 11 + 2 * pose.sway(0.1), -35))
    spilt = _coin(-20 - 2 * pose.phase, -21 + 18 * pose.phase ** 2) if pose.pace else ""
    return tail + spilt + Legs(fur, 3, paw(pink), 9, 7, 2.5).pair(pose, 13, 2) + pose.trunk(upper, 12, 1.8)


def imp(pose: Pose) -> str:
    skin = "#f0483c"
    skip, lash = 5 * max(0.0, pose.sway(0.1)), 3 * pose.wave(0.3)
    tail = (rod(f"M-3-11Q-16-6-15 {-15 + lash:.1f}", skin, 1.5)
            + place(flat("M0-6L3.6 1 0 0-3.6 1z", "#ffb040"), -15, -16 + lash))
    wing = turn(flat("M-2-19L-9-31-21-29Q-17-27-17-23Q-13-24-12-19Q-8-21-6-16z", vertical("#8c2460", "#d8405c"))
                + line("M-9-31L-17-23M-9-31L-12-19", "#4a1438", 0.6), 40 * pose.wave() * pose.wave(0.25), -2, -19)
    head = (flat("M-6-1L-15-5Q-12 3-6 3z", skin) + flat("M4-6Q11-8 9-16Q15-7 8-2z", "#ffe0a0")
            + part("M-8-1C-8-10 9-10 9-1Q9 6 3 9Q-8 7-8-1z", skin) + flat("M-1-6Q-7-8-5-17Q-13-8-5-2z", "#ffe0a0")
            + glare(3, -0.6, 0.95, "#ffee50") + flat("M-3 2.6Q3 5 8.4 2.6Q4 10-3 2.6z", MAW)
            + teeth((-1.6, 3.3), (7.4, 3.3), 4, 2))
    hand = pose.reach((7, -14), (0, -15), (14, -15))
    fork = (rod("M0 11V-14", "#5c4060", 1.3) + rod("M-3.6-21v3q0 4 3.6 4t3.6-4v-3M0-14v-9", "#ffc850", 1.1))
    upper = (tail + wing + part(oval(0, -14, 5.4, 6.4), skin) + ellipse(1.6, -13, 2.6, 3.6, "#ffa070")
             + place(head, 1, -26, angle=5 * pose.sway()) + place(fork, *hand, angle=pose.strike(34, 70, 88))
             + limb((-1, -17), hand, 2, 1.9, skin) + fist(hand, 1.9, skin))
    return place(Legs("#a8283c", 2.6, hoof("#3c2440"), 5, 4, 2).pair(pose, 10, 2) + pose.trunk(upper, 9, 0), 0, -skip)


def _wheel(pose: Pose, radius: float) -> str:
    spokes = "".join(turn(rod("M0-10V10", "#c8965a", 2), angle) for angle in (0, 60, 120))
    studs = "".join(turn(circle(0, -11.4, 0.8, "#e4e8f0"), angle) for angle in range(30, 390, 60))
    wheel = (circle(0, 0, 11, "#33243a") + spokes + circle(0, 0, 9.6, "none", stroke="#a8743e", stroke_width=2.4)
             + circle(0, 0, 11.6, "none", stroke="#555c78", stroke_width=2.2) + studs + flat(oval(0, 0, 3), STEEL))
    return place(wheel, scale=radius / 12.6, angle=120 * pose.phase * pose.pace)


def war_wagon(pose: Pose) -> str:
    crew = Legs("#a9d04e", 2.7, paw("#a9d04e"), 6, 4)
    feet = "".join(crew.one(pose, (x, -17), lag, far) for x, lag, far in ((2, 0.5, True), (-3, 0, False),
                                                                          (-39, 0.7, True), (-42, 0.2, False)))
    ram = (part("M10-35H43V-25H10z", "#8a5c38") + line("M37-35v10", IRON, 2.4)
           + part("M41-37Q52-39 57-29L56-24 43-22z", STEEL) + eye(51, -31, 0.8, "#ff6a30")
           + rod("M47-37C38-42 36-28 43-28Q47-29 44-33", TRIM, 2.6))
    planks = "".join(path(f"M{-42 + 9 * index}-44h9v29l-4.5 1.5-4.5-1.5z", tone, stroke="#3a2230", stroke_width=0.7)
                     for index, tone in enumerate(("#b07c46", "#9c6a3c", "#b8844c", "#a2703e", "#94623a", "#a8743e",
                                                   "#8a5c38", "#7c5034")))
    glance = 1.2 * pose.wave()
    slit = (flat("M-6-39H25v8H-6z", INK)
            + "".join(glare(x + glance, -35, 0.75, "#ffee60") for x in (2.5, 17)))
    walls = (planks + path("M-42-44H30v5H-42z", INK, opacity=0.35) + line("M-42-22H30", "#555c78", 3) + slit
             + dots("#e4e8f0", 0.8, *((x, -22) for x in range(-38, 30, 9)))
             + part(oval(-32, -32, 7), "#c83c30") + flat(oval(-32, -32, 2), STEEL)
             + part(oval(-17, -32, 7), "#e0c890") + flat(oval(-17, -32, 2), STEEL))
    hides = (part("M22-66L36-42H20z", "#6c4630")
             + part("M-35-66H22L27-43l-7 2-6-3-7 3-7-3-7 3-7-3-7 3-7-3-8 3-6-3-5 2z", "#a83c30", 4.5)
             + path("M-18-65H2L3-43l-3-1-7 3-7-3-7 3-2-1z", "#d8b884")
             + line("M-18-64L-23-44M2-64L3-45", "#3a2230", 2, stroke_dasharray=".6 2.6", stroke_linecap="butt")
             + place(skull(), -9, -54, 0.7) + teeth((-33, -66), (21, -66), 7, -7, STEEL)
             + rod("M-38-66H25", "#8a5c38", 3))
    flag = (rod("M-34-66V-84", "#8a5c38", 1.4)
            + flat(f"M-34-84q-7 {2 * pose.wave():.1f}-16 {1 + 2 * pose.wave(0.3):.1f}l5 3-4 4q8-2 15 0z", "#e0c890")
            + place(letter(3, "#a8282c", 1.4), -39, -79.6, 0.6))
    cart = place(ram, pose.strike(1.5 * pose.sway(0.2), -7, 13)) + walls + flag + hides
    return (feet + place(turn(cart, 1.4 * pose.sway() + 2 * pose.swing, 0, -14), 0, 0.6 * pose.sway(0.25))
            + place(_wheel(pose, 13.5), -24, -12) + place(_wheel(pose, 12), 20, -10.5))
