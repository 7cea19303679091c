"""The Archmage."""

from art.kit.paint import part
from art.kit.palette import INK, WHITE, mix
from art.kit.svg import circle, ellipse, line, oval, place, turn
from art.sheets.arcanum.common import LEATHER, TRIM
from art.sheets.arcanum.rig import Pose

# A robe and a cloak for each seat of a party.
COSTUMES = (("#3a5cb8", "#c8442c"), ("#b8384a", "#e8c468"), ("#2f9460", "#e9dcc0"), ("#8a4ac0", "#3fb4b8"))


def archmage(pose: Pose, seat: int = 0) -> str:
    cloth, lining = COSTUMES[seat]
    billow, kick = 2 * pose.wave(0.2) * (1 + pose.pace), 2.5 * pose.wave() * pose.pace
    cloak = part(f"M-5-40C-14-34-18-18 {-29 - 3 * pose.pace} {-9 - 4 * pose.pace + billow:.1f}Q-23-6-19-8"
                 f"Q-15 {-2 - billow:.1f}-8-4L4-20z", lining, 4.5)
    robe = (part(f"M-7-38H7C9-26 10-12 {14 + kick:.1f}-3Q1 2 {-12 + kick:.1f}-3C-9-14-9-26-7-38z", cloth, 4.5)
            + line(f"M{-11 + kick:.1f}-5Q1 0 {13 + kick:.1f}-5M4-22L{6 + kick:.1f}-2", TRIM, 1.7)
            + line("M-8-21q8 3 17 0", TRIM, 2.3))
    staff = (line("M21-1L23-52", "#9a6a3c", 2.4) + line("M23-51C15-54 16-63 20-66M23-51C31-54 30-63 27-66", TRIM, 1.8)
             + circle(23.3, -59, 4, "#d8ffff"))
    arm = (turn(staff, 24 * abs(pose.swing) + 14 * pose.swing, 22, -31)
           + part("M2-38l17 4-1 11Q8-25 1-30z", mix(cloth, WHITE, 0.12))
           + line("M18.5-34l-1 10", TRIM, 1.5) + part(oval(22, -31, 2.8), "#f0c49c"))
    head = (part(oval(2, -43, 7.5), "#f3c9a2")
            + part("M-6-45Q-3-40 2-40Q6-42 10-40C11-33 7-27 3-21C0-27-8-32-6-45z", "#f6f2ea")
            + ellipse(3, -43.5, 0.9, 1.1, INK) + ellipse(7.5, -43.5, 0.8, 1.1, INK)
            + part("M-15-46Q0-57 17-49Q4-43-15-46z", mix(cloth, INK, 0.15))
            + part(f"M-7-50C-5-58-5-63-15 {-65 + billow / 2:.1f}C-5-73 3-66 9-51Q1-48-7-50z", mix(cloth, WHITE, 0.07))
            + line("M-6.5-51Q1-49.5 8.5-52", TRIM, 2.2))
    boots = "".join(pose.leg(part(f"M{x}-14h5v11l4 1v3h-9z", LEATHER), (x + 2, -18), lag, 22)
                    for x, lag in ((1, 0.5), (-6, 0)))
    raised = turn(arm, 7 * pose.wave() * pose.pace - 20 * abs(pose.swing), 3, -35)
    return place(boots + pose.trunk(cloak + robe + raised + head, 6, 0.9), scale=1.2)
