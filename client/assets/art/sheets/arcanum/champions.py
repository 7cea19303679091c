"""The Knight and the Druid."""

from art.kit.motifs import sparkle
from art.kit.paint import vertical
from art.kit.palette import INK, WHITE, mix
from art.kit.svg import circle, ellipse, line, oval, path, place, stretch
from art.sheets.arcanum.anatomy import Legs, boot, dots, fist, flat, limb, lit, part, rod, shaded, shag, tube
from art.sheets.arcanum.common import LEATHER, TRIM
from art.sheets.arcanum.hero import COSTUMES
from art.sheets.arcanum.rig import Pose

_PLATE = vertical("#f4f4f0", "#b8c0d0")
# The Druid's leaves, for each seat of a party. His robe is the seat's colour, dulled.
_FOLIAGE = ("#6cbc48", "#f09830", "#d8dc58", "#f0a0c8")


def knight(pose: Pose, seat: int = 0) -> str:
    cloth, lining = COSTUMES[seat]
    skin, hair = "#f6cca8", "#e07c30"
    billow = 1.6 * pose.wave(0.2) * (1 + pose.pace)
    cape = part(f"M-4-43C-13-38-15-24 {-22 - 4 * pose.pace} {-11 - 3 * pose.pace + billow:.1f}Q-16-8-12-10"
                f"Q-8 {-6 - billow:.1f}-2-10z", lining, 4)
    armour = (flat("M-7-27H8L11-18H-10zM-3-47H5L6-41H-4z", "#a4acc4")
              + part("M-8-42H8Q12-35 6-27H-6Q-9-34-8-42z", _PLATE)
              + flat(f"M-1-27H7L{8 + pose.sway():.1f}-12l-4 2-4-2z", cloth) + line("M-6.5-27H7", LEATHER, 2.2)
              + circle(3, -27, 1.5, TRIM) + line("M-3-41q6 4 11 0", TRIM, 1.2))
    head = (flat(tube((-5, -6, 2.6), (-11, -6, 3.4), (-14, 2 + billow / 2, 2.8), (-19, 8 + billow, 0.5)), hair)
            + part("M-6-3C-6-10 8-10 8-2Q8 6 2.6 7.4Q-6 6-6-3z", skin)
            + flat("M-7 4C-11-12 10-14 9-2Q5-3 3-6Q0-2-3-2L-4 5z", hair)
            + ellipse(1.4, 0.4, 0.95, 1.3, INK) + ellipse(6, 0.4, 0.8, 1.3, INK)
            + line("M-.8-1.9l3.6 1M5-.9l2.4-.9", "#5c2820", 0.8) + line("M1.8 3.9q1.8 1.4 3.6 .1", "#b04040", 0.8)
            + circle(-0.6, 3, 1.3, "#f09c8c", opacity=0.6) + line("M-7-4Q0-8 8.4-5.6", TRIM, 1.6)
            + flat("M-4-4L-13-13-7-12-8-16-2-9z", WHITE) + circle(4, -6.2, 1.2, cloth))
    hand = pose.reach((16, -29 + 1.5 * pose.wave()), (18, -47), (19, -31))
    sword = (part("M-2-4V-28L0-33 2-28V-4z", "#f0f6fc", 1) + line("M0-5V-27", "#8c9cc0", 0.6)
             + rod("M0-3V4", LEATHER, 1.6) + rod("M-5.4-4H5.4", TRIM, 1.7) + circle(0, 5, 1.5, TRIM))
    shield = (part("M-9-10Q0-13 9-10C10 2 6 9 0 14C-6 9-10 2-9-10z", TRIM)
              + path("M-7.2-8.6Q0-11 7.2-8.6C8 1 5 7 0 11.6C-5 7-8 1-7.2-8.6z", vertical(lit(cloth, 0.15), cloth))
              + place(sparkle(7.5, "#fff6d8") + circle(0, 0, 2, "#fff6d8"), 0, -1))
    upper = (cape + limb((6, -38), hand, 2.5, 3, "#a4acc4") + place(sword, *hand, angle=pose.strike(14, -14, 104))
             + fist(hand, 2.6, "#dce0e8") + armour + place(head, 1, -49.4)
             + part("M-13-37C-13-46-2-46-2-39z", _PLATE) + line("M-12.6-37L-2.4-39", TRIM, 1.2)
             + place(shield, pose.strike(-7 + 1.5 * pose.sway(), -2, -10), -26, 0.92, -4))
    legs = Legs("#d0d6e2", 3.6, boot("#98a0b8"), 8, 4).pair(pose, 21, 3)
    return place(legs + pose.trunk(upper, 20, 0.9), scale=1.2)


def _leaf(colour: str) -> str:
    """Hangs from its origin."""
    return flat("M0 0Q-5 5 0 11Q5 5 0 0z", colour) + line("M0 2V8", shaded(colour, 0.4), 0.5)


def druid(pose: Pose, seat: int = 0) -> str:
    cloth, leaves = mix(COSTUMES[seat][0], "#5c6c48", 0.3), _FOLIAGE[seat]
    skin, light = "#c88c5c", "#d8ff98"
    rustle, kick = 7 * pose.wave(0.2), 2.5 * pose.sway()
    cloak = "".join(place(_leaf(shaded(leaves, dim)), x - pose.pace * dim * 8, y, 1.25, angle + rustle)
                    for x, y, angle, dim in ((-13, -18, 34, 0.4), (-8, -17, 10, 0.3), (-12, -26, 38, 0.15),
                                             (-7, -26, 12, 0.35), (-9, -34, 36, 0.25)))
    robe = (part(f"M-7-38H7Q9-22 {12 + kick:.1f}-6L7-8 4-4 0-8-4-4-7-8 {-11 + kick:.1f}-6Q-8-22-7-38z", cloth, 4)
            + flat(f"M0-24H6L{7 + kick:.1f}-10l-3 2-3-2z", "#e9dcc0") + rod("M-8-23q8 3 16 0", "#94623a", 1.6)
            + dots("#e8443c", 1.2, (-3, -20), (-5, -19)))
    mantle = "".join(place(_leaf(lit(leaves, tone)), x, -40, 1.05, angle + rustle / 3)
                     for x, angle, tone in ((-6, 62, 0), (6, -48, 0), (-5, 28, 0.25), (4, -18, 0.15), (-1, 4, 0)))
    antler = rod("M2-6Q9-10 10-21M6-9L14-12 16-17M9-15L4-20", "#f0e0bc", 1.7)
    head = (place(antler, 1) + place(stretch(antler, -1, 1), -1) + part(shag(-1, 0, 8, 8.4, 10), "#5c3c30")
            + part("M-4-4Q2-7 8-4Q9 5 3 7Q-4 6-4-4z", skin)
            + flat("M-4 1Q0 5 3 3.4Q6 3.6 8.4 2Q8 10 3 13Q-4 9-4 1z", "#7c5038") + line("M2 5.6h3", "#e8b090", 0.8)
            + line("M-.6-2.6l3.4 .7M5-1.9l2.6-.6", "#4a2c24", 0.9) + flat("M3.6 0L5.4 2.8 3 3.2z", lit(skin, 0.15))
            + ellipse(1.4, -0.6, 0.9, 1.2, INK) + ellipse(6, -0.6, 0.8, 1.2, INK) + line("M-2 1l2 .8", light, 0.7)
            + "".join(place(_leaf(leaves), x, -5, 0.6, angle) for x, angle in ((-2, 80), (3, 100), (3, -100)))
            + circle(3, -5.4, 1.3, "#e8443c"))
    hand = pose.reach((19, -29 + 1.5 * pose.sway()), (21, -38), (22, -31))
    staff = (rod("M-1 28Q2 10 0-4T1-18C-8-22-5-34 3-33C10-32 10-24 5-23", "#94623a", 2.3)
             + flat(oval(1.4, -26.4, 3.3 + 1.6 * abs(pose.swing)), light) + circle(0.6, -27.2, 1.3, WHITE)
             + place(_leaf(leaves), 7, -31, 0.7, -110 + rustle) + place(_leaf(leaves), 1, -15, 0.7, -60 + rustle))
    upper = (cloak + robe + limb((4, -35), hand, 3, 3.6, lit(cloth, 0.1), 0.8)
             + place(staff, *hand, angle=pose.strike(3 + 4 * pose.sway(), 2, 22)) + fist(hand, 2.6, skin) + mantle
             + place(head, 1, -47))
    return place(Legs(skin, 2.9, boot(LEATHER), 7, 3).pair(pose, 14, 3) + pose.trunk(upper, 8, 0.9), scale=1.2)
