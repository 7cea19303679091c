"""The dead, and those who command them."""

from art.kit.motifs import crystal, flame
from art.kit.paint import part, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place, turn
from art.sheets.arcanum.common import BONE, GRAVE_FIRE, GRAVE_LIGHT, OLD_BONE, STEEL, TRIM, skull
from art.sheets.arcanum.rig import Pose


def _bones(data: str, width: float = 2.2, colour: str = BONE) -> str:
    return line(data, "#1a1428", width + 1.3) + line(data, colour, width)


def _ribcage() -> str:
    """About its middle, 14 wide."""
    return _bones("M0-7V9", 1.8) + _bones("M-6-5Q0-8 6-5M-6-1Q0-4 6-1M-4 3Q0 0 4 3", 1.6)


def skeleton(pose: Pose) -> str:
    """The Totem's servant, who wears the realm's blue."""
    sword = (part("M11-21L20-42 23-43 23-39 14-20z", "#dde3ea", 1) + line("M9-23l8 4", TRIM, 1.8)
             + _bones("M3-27l4 6 5 1"))
    shield = part(oval(-7, -20, 6.5, 7.5), "#3a6cc0") + circle(-7, -20, 2, TRIM)
    upper = (pose.arm(sword, (3, -27), 0.5, 50) + place(_ribcage(), 0, -22) + part("M-6-15H6l-2 7-4-3-4 3z", "#3a6cc0")
             + place(skull("#7fe8f4"), 2, -37, 0.9) + part("M-7-40C-7-51 11-51 11-40z", STEEL) + shield)
    return (pose.leg(_bones("M3-13l2 6-1 6h4", colour=OLD_BONE), (3, -13), 0.5, 32)
            + pose.leg(_bones("M-3-13l1 6-1 6h4"), (-3, -13), 0, 32) + pose.trunk(upper, 13))


def _tatters(pose: Pose) -> str:
    """Path data for a shroud that trails in the air, from shoulders 44 high."""
    first, second, third = (3.5 * pose.wave(lag) for lag in (0, 0.25, 0.5))
    return (f"M-6-44C-14-34-12-22-27 {-12 + first:.1f}Q-18-11-14-16Q-14-8 {-20 + second:.1f}-3Q-9-4-5-12"
            f"Q-4-6 {-6 + third:.1f}-1Q4-5 5-14L{9 + first / 2:.1f}-9C14-22 12-34 9-43z")


def wraith(pose: Pose) -> str:
    far_arm = part("M6-38l14 4 3 8-5-2-2 5-3-5-8-2z", "#40387e") + line("M21-33l5-1M22-31l5 2", "#d9f2ee", 1.1)
    shroud = (part(_tatters(pose), vertical("#a99cec", "#6c64c0", ("#7fe6e0", 0.85)), 4.5)
              + line("M-3-34Q-5-22-11-15M4-32q1 9-2 16", "#241c58", 1, stroke_opacity=0.7))
    hood = (part("M-13-58Q-2-63 6-58C14-53 15-44 11-38Q2-33-7-39C-9-46-7-53-13-58z", "#b4a6f0", 4.5)
            + path("M2-53C10-54 13-44 10-40Q4-37 0-41z", "#0a0a1c")
            + path("M3-47l3.2 1-1 2-2-.6zM8.3-46l2.7-1v2.3l-2 .7z", "#b6ffff"))
    arm = part("M-6-37l12 6h8l-2 9-4-4-3 4-3-6-9-2z", "#6a5db4")
    arm += line("M14-30l6-1M14-29l6 2M14-28l4 4", "#d9f2ee", 1.1)
    whole = pose.arm(far_arm, (6, -37), 0.5, -30, 9) + shroud + hood + pose.arm(arm, (-5, -35), 0, -35, 9)
    return place(whole, 4 * pose.swing, -3 + 2.5 * pose.wave())


def _hem(pose: Pose) -> str:
    """Path data for a robe that reaches the ground, from shoulders 42 high."""
    kick = 3 * pose.wave() * pose.pace
    return f"M-9-42H8C11-28 11-14 {15 + kick:.1f}-1L8-3 4 2-1-2-7 2-10-2 {-17 + kick:.1f} 0C-11-14-12-28-9-42z"


def necromancer(pose: Pose) -> str:
    staff = (line("M20 0L22-54", "#4a3440", 2.6) + place(flame(pose.phase, GRAVE_FIRE), 22, -58, 0.45)
             + place(skull(GRAVE_LIGHT), 22, -57, 0.6) + part("M2-40l17 5-2 13Q8-25 1-31z", "#7a2444")
             + part(oval(21, -32, 2.7), "#c4d0b0"))
    robe = (part(_hem(pose), "#4a2a56", 4.5) + part("M0-38h6l3 34-5 4-4-4z", "#a82e48")
            + line("M-10-23q10 4 20 0", BONE, 1.8, stroke_dasharray="1 2.6") + place(skull(), -7, -17, 0.38)
            + part("M-16-38L-19-54-8-46H9L16-53 14-38Q0-31-16-38z", "#7a2444"))
    mask = mirrored(part("M5-8C14-17 21-7 15 1C16-6 12-9 8-3z", "#c9a868", 1)) + skull(GRAVE_LIGHT)
    head = part("M-8-46C-10-62 11-64 11-46Q2-38-8-46z", "#2c1c3c") + place(mask, 3, -49, 0.8)
    return pose.trunk(robe + head + pose.arm(staff, (4, -37), 0, 22, 6), 4, 0.9)


def _lich_crown(metal: str, jewel: str) -> str:
    return (part("M-9-5L-13-22-6-13-4-25 0-15 4-25 6-13 13-22 9-5Q0-8-9-5z", metal, 1.5) + circle(0, -10, 1.9, jewel))


def lich_king(pose: Pose, phase: int) -> str:
    """Robed in his court's purple, then armoured in ice, then a bare spirit."""
    cloth, plate, light = (("#5a2a8c", "#d9b356", GRAVE_LIGHT), ("#27407e", "#b4dcf0", "#8ff4ff"),
                           ("#2a8a80", "#d8fff0", "#ff70e0"))[phase - 1]
    billow = 3 * pose.wave(0.2)
    cape = part(f"M-10-46C-22-36-22-18 {-31 + billow:.1f}-3L-23-6-20 0-13-4 10-8 12-44z",
                ("#8c2438", "#1c2450", "#1c4858")[phase - 1], 4.5)
    blade = (part("M21-34L24-70 27-76 29-69 25-33z", vertical(WHITE, light), 1.5) + line("M26.3-68L23-36", cloth, 0.8)
             + part("M16-37l7 2 8-1-2 4H18z", plate, 1) + line("M23-32l-1 8", "#3a2a40", 2.2)
             + part("M8-43l13 10-3 9-11-8z", cloth) + part(oval(22.5, -29, 2.6), BONE, 1))
    if phase == 3:
        spirit = vertical("#1c4858", "#3fc0a8", ("#c0fff0", 0.8))
        wings = mirrored(_bones("M6-44L20-62 36-56M20-62L33-44M20-62L25-38", 1.3))
        body = (mirrored(path(f"M6-44L20-62 36-56 31-52 33 {-44 + billow:.1f} 27-44 25-38 14-38z", spirit)) + wings
                + part(_tatters(pose), spirit, 4.5) + ellipse(1, -33, 7, 9, INK) + circle(1, -33, 4, light)
                + place(_ribcage(), 1, -33, 1.15))
    else:
        body = cape + part(_hem(pose), cloth, 4.5) + part("M-2-24h8l2 22-5 3-5-3z", plate, 1.5)
        body += place(_ribcage(), 1, -33, 1.1) if phase == 1 else (
            part("M-8-43H9L8-29 1-23-7-29z", plate) + path("M1-39l3.5 5-3.5 5-3.5-5z", "#2f86c0"))
        body += line("M-10-23q10 3 20 0", plate, 2.2)
    spikes = (place(crystal(2.6, 17), 12, -45, angle=22) + place(crystal(2.2, 13), 16, -43, angle=52) if phase == 2
              else part("M11-47l6-10-1 11zM15-45l8-5-5 8z", BONE, 1))
    shoulders = mirrored(spikes + part("M5-44C8-51 20-49 20-38Q11-38 5-44z", plate))
    head = place(skull(light) + _lich_crown("#f0c850" if phase != 2 else "#d6f8ff", light), 2, -51, 0.85)
    claw = _bones("M-15-38l-4 9 5 5", 1.8) + place(flame(pose.phase, (light, WHITE, WHITE)), -13, -25, 0.22)
    upper = pose.arm(blade, (9, -40), 0, 38, 5) + body + turn(claw, 30 * pose.swing, -15, -38) + shoulders + head
    hover = -5 + 2 * pose.wave() if phase == 3 else 0
    return place(pose.trunk(upper, 4, 0.6), 0, hover * 1.7, 1.7)
