"""The broodmother and her young."""

from art.kit.paint import vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import Point, circle, line, oval, path, place, through, turn
from art.sheets.arcanum.anatomy import dots, flat, part, rod, shaded, shag, tube
from art.sheets.arcanum.common import BONE
from art.sheets.arcanum.rig import Pose

_CHITIN = "#84508c"
_MARKING = "#ff9c38"
_PALE = "#f4e4f0"


def _great_leg(hip: Point, knee: Point, foot: Point, colour: str) -> str:
    shin = ((knee[0] + foot[0] * 2) / 3 + (foot[0] - hip[0]) * 0.1, (knee[1] + foot[1]) / 2)
    return (rod(through([hip, knee]), colour, 3.8) + flat(tube((*knee, 2.5), (*shin, 2), (*foot, 0.4)), colour)
            + circle(*shin, 1.8, _MARKING) + flat(oval(*knee, 2.7), _MARKING))


def _great_legs(pose: Pose, far: bool) -> list[str]:
    """From the hindmost."""
    legs = []
    for index, (knee_x, knee_y, rest) in enumerate(((-26, -26, -42), (-11, -25, -20), (8, -29, 6), (32, -46, 47))):
        x, y = pose.step(rest + 7 * far, (index + far) % 2 / 2 + index * 0.06, 6, 7)
        foot, knee = (x, y + (-4 if far else 2)), (knee_x + (x - rest) / 2 + 2 * far, knee_y + y * 0.6 - 6 * far)
        if index == 3:
            foot, knee = pose.reach(foot, (42, -52), (56, -2)), pose.reach(knee, (24, -52), (40, -34))
        legs.append(_great_leg((4 * index - 2, -17), knee, foot, shaded(_CHITIN) if far else "#b478b0"))
    return legs


def broodmother(pose: Pose) -> str:
    eggs = "".join(flat(oval(x, y, radius + 0.3 * pose.wave(x / 9)), _PALE) + circle(x + 0.8, y + 0.6, 1.5, "#d890c0")
                   for x, y, radius in ((-38, -50, 4.4), (-31, -57, 5), (-22, -60, 4.6), (-14, -58, 4), (-25, -53, 4)))
    abdomen = (flat("M-39-34L-49-27-37-26z", BONE)
               + part(oval(-19, -37, 23, 20), vertical("#a45ca0", _CHITIN, "#4c306c"), 5.5)
               + path("M-26-49H-12L-17-42-12-35H-26L-21-42z", "#f03c3c", stroke=_MARKING, stroke_width=1.2)
               + line("M-34-44q-3 7 0 14M-3-46q3 6 1 12", _MARKING, 1.4, stroke_dasharray="2 3") + eggs)
    bite = pose.strike(5 * pose.wave(), -35, 12)
    fangs = "".join(turn(flat(f"M{x}-17q7 3 1 13q0-6-5-9z", tone), bite, x, -17)
                    for x, tone in ((30, "#c4b49c"), (23, "#fff4dc")))
    head = (part(shag(7, -23, 12, 9, 11, (0, 0)), "#5c3c74", 3) + fangs + part(oval(23, -23, 11.5, 9.5), "#b878b0", 3)
            + flat(oval(23, -23, 3.2) + oval(30, -23, 2.6), "#ff4030")
            + flat(oval(18, -27, 1.5) + oval(23, -29, 1.6) + oval(28, -28.4, 1.4), "#ffb040")
            + dots(WHITE, 0.9, (22, -24), (29.4, -24)))
    body = turn(abdomen, 3 * pose.wave(0.2), 0, -26) + head
    *flank, foreleg = _great_legs(pose, far=False)
    return ("".join(_great_legs(pose, far=True)) + foreleg
            + place(turn(body, pose.strike(0, -12, 5), -10, -22), 4 * pose.swing, pose.sway() * pose.sway(0.25) * 2)
            + "".join(flank))


def spiderling(pose: Pose) -> str:
    def legs(far: bool) -> str:
        data = ""
        for index, rest in enumerate((-19, -9, 7, 17)):
            x, y = pose.step(rest * (1 - 0.3 * far), (index + far) % 2 / 2, 2.6, 4)
            data += through([(rest * 0.15, -8), (rest * 0.5 + x * 0.25, -7 - abs(rest) * 0.45 + y / 2), (x, y - far)])
        return rod(data, shaded(_CHITIN, 0.2) if far else "#dc98c8", 1.4)

    body = (part(shag(-5, -14, 7, 6.4, 10, (0, 0)), _PALE) + path("M-9-16l3-2 3 2-3 4z", "#f03c3c")
            + flat("M4-6l1 4 1.6-4zM8-6l1 3.6 1.2-4z", WHITE) + part(oval(5, -10, 6, 5.2), "#e8b8dc")
            + flat(oval(4.4, -10.6, 2.3) + oval(9, -10.6, 1.8), "#e02c3c")
            + dots(WHITE, 0.7, (3.8, -11.4), (8.6, -11.3)) + dots(INK, 0.6, (3, -14), (6.6, -14)))
    whole = legs(far=True) + legs(far=False) + place(body, 0, 0.9 * pose.sway(0.1))
    return place(whole, pose.strike(0, -3, 8), pose.strike(0, 1, -6), angle=pose.strike(0, -14, 10))
