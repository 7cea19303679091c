"""The rods of the far waters, as the shop shows them."""

from collections.abc import Iterator

from art.kit.motifs import sparkle
from art.kit.paint import GILT, inked, part
from art.kit.palette import WHITE
from art.kit.svg import Point, circle, line, oval, path, place
from art.sheets.fishing.baits import dry_fly, frog, pilker, popper
from art.sheets.fishing.curves import limb, spline
from art.sheets.fishing.reels import REELS
from art.sheets.fishing.tackle import STEEL, wire
from art.sprite import Sprite

_THREAD = "#f6f2e0"


def _blank(knots: tuple[Point, ...], half_width: float, colour: str, whipping: str, guide: str) -> str:
    curve = spline(knots, 6)
    guides = "".join(place(line("M0-2v4", whipping, 2.4) + guide, x, y, 1, -42) for x, y in curve[7:-1:3])
    return part(limb(knots, half_width, half_width * 0.35), colour, 1.2) + guides


def _willow_fly() -> str:
    leaf = part("M0 0Q-5-7 0-15Q4-7 0 0z", "#90c858", 1)
    return (line("M28-31C44-18 6-14 14-2S36 2 28 14", "#e8f878", 1) + place(leaf, -13, 3, 1, -50)
            + place(leaf, -12, 2, 0.8, -5) + _blank(((-31, 31), (-13, 4), (6, -19), (28, -31)), 1.8,
                                                    "#b8b858", "#b04030", line(oval(0, 4, 1.4), STEEL))
            + wire("M-27 25L-17 10", "#e8c490", 5.4) + place(REELS["clicker"], -21, 28, 0.62)
            + place(dry_fly(), 25, 22, 0.45))


def _jungle_pole() -> str:
    knots = ((-30, 31), (-12, 7), (8, -14), (32, -31))
    joints = "".join(place(line("M0-2.6v5.2", "#f0e8a0", 1.6), x, y, 1, -46) for x, y in spline(knots, 6)[2::3])
    feathers = "".join(place(part("M0 0Q-4 8 0 17Q4 8 0 0z", colour, 1), 4, -9, 1, angle)
                       for colour, angle in (("#38a0e8", 8), ("#f04830", -24)))
    return (line("M32-31L36 13", _THREAD, 0.7) + feathers + part(limb(knots, 4, 1.4), "#68a838", 1.6) + joints
            + wire("M-29 30L-19 16", "#7c4828", 7.4) + line("M-31 25l7 4M-28 21l7 4M-25 17l7 4", "#d8b070", 1.1)
            + place(REELS["quickwind"], -8, 21, 0.72) + place(frog(), 24, 17, 0.42))


def _boat_rod() -> str:
    return (line("M-9 8L29-27V2", _THREAD, 0.7)
            + _blank(((-30, 31), (-14, 8), (6, -14), (29, -27)), 3.2, "#e85830", WHITE, line(oval(0, 5, 2.2), STEEL))
            + wire("M-30 31L-12 6", "#283458", 6.4) + line("M-33 28l6 5M-16 5l5 4", STEEL, 2.2)
            + place(REELS["winch"], -10, 22, 0.9) + place(pilker(), 29, 17, 0.5, -24))


def _big_game() -> str:
    roller = path("M-3-1L0-7l3 6z", GILT) + circle(0, -6, 1.9, GILT)
    return (line("M-20 0L-8-14 8-27 32-26 30 4", "#a0f8e0", 0.8)
            + _blank(((-20, 18), (-8, -4), (9, -21), (32, -24)), 3.8, "#2858b8", "#f8d060", roller)
            + wire("M-35 30Q-24 29-20 18", "#e8b848", 5.6) + wire("M-19 16L-10-1", "#20203c", 7.4)
            + place(REELS["deep_spool"], -24, 5, 1.05) + place(popper(), 25, 13, 0.42, -50))


def sprites() -> Iterator[Sprite]:
    for name, rod in (("willow_fly", inked(_willow_fly())), ("jungle_pole", inked(_jungle_pole())),
                      ("boat_rod", inked(_boat_rod())), ("big_game", inked(_big_game()) + place(sparkle(7), 14, -27))):
        yield Sprite(f"rod/{name}", (-40, -38, 80, 76), rod, scale=2.5, page_group="goods")
