"""Icons for planning and for views of the board, and the statuses that the festival's towers cause."""

from art.kit.motifs import flame
from art.kit.paint import part, radial
from art.kit.palette import PARCHMENT, WHITE
from art.kit.svg import circle, line, oval, place, through, turn
from art.sheets.tanabata import gems
from art.sheets.tanabata.common import LEAF_GOLD, PAPER
from art.sheets.tanabata.pieces import ORE_COLOUR, beetle, cord, flat
from art.sheets.ui import sign, solid_sign


def arrow(colour: str) -> str:
    """Points down."""
    return flat("M0 11L-7 2h4V-10h6V2h4z", colour, 1.8)


def die() -> str:
    return (flat("M-3.6-5H3.6L5-3.6V3.6L3.6 5H-3.6L-5 3.6V-3.6z", WHITE, 1.4)
            + "".join(circle(x, y, 1.05, "#282050") for x, y in ((0, 0), *gems.ring_of(4, 3.7, start=0.5))))


def _reroll() -> str:
    turning = sign("M-10.4-2A10.6 10.6 0 0 1 6-8.6", 2.2) + solid_sign("M10.4-4.6L3.4-5.6 8.4-11.4z")
    return turning + turn(turning, 180) + turn(die(), 15)


def icons() -> dict[str, str]:
    nodes = "".join(flat(oval(x, y, 3), ORE_COLOUR, 1.6) for x, y in ((-9, 8), (9, 8), (0, -9)))
    bars = "".join(part(f"M{x} 11v{-height}h6v{height}z", colour, 1.2)
                   for x, height, colour in ((-11, 21, "#6ab4f5"), (-3, 13, "#c792f0"), (5, 6, "#ffd45a")))
    return {
        "blueprint": (part("M-11-10H11V11H-11z", "#3870d0", 1.4)
                      + line("M-7 7V-6H2V-2M-2.5 7V-1M2 3V7H7V-6", WHITE, 1.5)
                      + cord("M-11.4-11V11", "#b8d8ff", 2)),
        "reroll": _reroll(),
        "downgrade": place(gems.FAMILIES["to"], -3.4, -3, 0.6) + place(arrow("#ff9a60"), 6.4, 3, 0.82),
        "view_power": (sign("M-9 8H9L0-9z", 1.6, "#28b0a8") + nodes
                       + place(flat("M3-12L-7 2h6l-2 10L8-3H1z", "#fff0a0", 2.6), 0, 2, 0.66)),
        "view_range": (circle(0, 0, 11, "#6ab4f5", opacity=0.35) + sign(oval(0, 0, 11), 1.8) + sign("M0 0L5-5", 1.8)
                       + solid_sign("M7-7L2-6 6-2z") + flat(oval(0, 0, 2.8), "#6ab4f5", 1.6)),
        "view_route": (sign("M-9 9H4C11 9 11 1 4 1H-4C-11 1-11-7-4-7H6", 2.4, LEAF_GOLD)
                       + flat("M12-7L5-11.6v9.2z", LEAF_GOLD, 1.6) + flat(oval(-9, 9, 2.8), PARCHMENT, 1.6)),
        "endless": sign("M0 0C4-8 11-7 11 0S4 8 0 0-11-7-11 0-4 8 0 0z", 3, LEAF_GOLD),
        "odds": bars + sign("M3-3L11-11", 1.4) + sign(oval(4, -10, 1.4) + oval(10, -4, 1.4), 1.2),
        "resin": (part(through(gems.ring_of(6, 12)) + "z", radial("#ffe880", "#f89010"), 1.6)
                  + place(beetle(), 0, 0.6, 0.85, 30) + line("M-7.6-1v-3.6l4-2.4", WHITE, 1.4)),
        "silenced": (part("M-11-9H11V6H0L-6 12V6H-11z", "#c8f4f4", 1.4)
                     + line("M-4-5.4l8 8M4-5.4l-8 8", "#d02838", 2.8)),
        "burning": place(flame(0.2), -0.5, 11, 0.52),
        "grounded": (place(part("M-11 8Q-9-9 12-10 10-4 5-3 8 0 1 2 3 6-11 8z", "#cfe4ff", 1.4), -3, -4, 0.82)
                     + sign("M-11 11H11", 2.2, PAPER) + place(arrow("#ff7060"), 6, 1, 0.8)),
    }
