"""Vermilion lacquer, rice paper and the HUD's signs. Frames follow the `ui` sheet's rules for stretching."""

import random
from collections.abc import Iterator

from art.kit.motifs import crystal, sparkle
from art.kit.paint import GILT, blur, noise, part, vertical
from art.kit.palette import INK, WHITE
from art.kit.svg import circle, group, line, oval, path, place, polygon, rect, turn
from art.sheets.tanabata import gems, signs
from art.sheets.tanabata.common import LACQUER, LEAF_GOLD, PAPER, VERMILION
from art.sheets.tanabata.towers import ORE
from art.sheets.ui import SIDE, outside, sign, sliced
from art.sprite import Sprite


def _frame() -> Sprite:
    edge = f"M3 0H{SIDE - 3}q3 0 3 3V{SIDE - 3}q0 3-3 3H3q-3 0-3-3V3q0-3 3-3z"
    shadow = outside(edge, place(path(edge, "#000000", opacity=0.7, filter=blur(3.4)), y=3))
    fitting = (path("M-3-3H11L8 0l3 3H3v8L0 8l-3 3z", GILT, stroke="#2a1a10", stroke_width=0.7)
               + circle(0.2, 0.2, 1.1, "#6a4018"))
    return sliced("hud/frame", 14,
                  shadow + line(edge, "#200a10", 7) + line(edge, vertical("#f4643c", VERMILION, "#a82820"), 4.6)
                  + place(line(edge, "#ffc0a0", 0.7, opacity=0.6), -0.6, -1.1)
                  + rect(4.5, 4.5, SIDE - 9, SIDE - 9, "none", stroke=LEAF_GOLD, stroke_width=0.6, opacity=0.6)
                  + "".join(turn(fitting, angle, SIDE / 2, SIDE / 2) for angle in (0, 90, 180, 270)))


def _rice_paper() -> Sprite:
    rng = random.Random("rice paper")
    box = (0, 0, 300, 300)
    fibres = "".join(place(line(f"M0 0q{rng.uniform(2, 6):.1f} {rng.uniform(-4, 4):.1f} {rng.uniform(5, 13):.1f} 0",
                                rng.choice((WHITE, WHITE, "#c8b088")), 0.4, opacity=0.5),
                           rng.uniform(0, 300), rng.uniform(0, 300), angle=rng.uniform(0, 360)) for _ in range(420))
    return Sprite("hud/paper", box,
                  rect(*box, PAPER) + rect(*box, INK, filter=noise(".02", "#d8b888", 0.7, -0.28, seed=8)) + fibres
                  + line("M0 0h300v300h-300z", "#c89868", 20, opacity=0.35, filter=blur(10)),
                  scale=1.5)


def _waves() -> Sprite:
    """A strip of the traditional pattern of overlapping waves, which repeats every 48."""
    scale = "".join(circle(0, 0, radius, LACQUER, stroke=LEAF_GOLD, stroke_width=0.7) for radius in (12, 8.5, 5))
    rows = "".join(place(scale, column * 24 + row % 2 * 12, 13 + row * 6) for row in range(4)
                   for column in range(-1, 3))
    return Sprite("hud/waves", (0, 0, 48, 24), rows)


def _icons() -> dict[str, str]:
    bolt = "M3-12L-7 2h6l-2 10L8-3H1z"
    return {
        "ore": (place(crystal(4, 15, ORE), -4, 10, angle=-28) + place(crystal(4, 14, ORE), 4, 10, angle=30)
                + place(crystal(6, 23, ORE), y=11)),
        "kills": (part("M-9 11V-2C-9-15 9-15 9-2V11L4.5 7 0 11-4.5 7z", "#dce8ff") + circle(-3.4, -2, 2, INK)
                  + circle(3.4, -2, 2, INK)),
        "level": gems.cut(gems.ring_of(10, 12.5, 6), "#ffd04a", 0.3),
        "hammer": turn(part("M-1.6-4h3.2v17h-3.2z", "#d8a060", 1) + part("M-9-11H9v9H-9z", PAPER, 1.6), 35),
        "keep": (turn(part("M-6-12H6V12H-6z", "#ffd45a", 1.4) + circle(0, -8.5, 1.3, INK)
                      + line("M-3.4 2l2.6 3.4L3.6-3", "#9a2418", 2),
                      12)),
        "swords": sign("M-9-10L8 8M9-10L-8 8M3 9l6-6M-3 9l-6-6", 2.4),
        "unpowered": (circle(0, 0, 12, "#301828", stroke="#ff7060", stroke_width=2)
                      + place(path(bolt, "#ffe0a0"), scale=0.8) + line("M-8-8L8 8", "#ff7060", 2.4)),
        "seal": turn(part("M-6-12H6V12H-6z", PAPER, 1.2) + line("M-3-8h6M0-8V8M-3-3l6 3-6 3 6 3", VERMILION, 1.3), -10),
        "scroll": (part("M-8-9H8V9H-8z", PAPER, 1.2) + line("M-10-10H10M-10 10H10", LEAF_GOLD, 3)
                   + line("M-4-4H4M-4 0H4M-4 4H1", INK, 1.2)),
        "frame": sign("M-9-3v-6h6M9-3v-6H3M-9 3v6h6M9 3v6H3", 2.6),
        "slow": ("".join(turn(sign("M0-11V11M-3-9l3 3 3-3M-3 9l3-3 3 3", 1.8, "#a8f0ff"), angle)
                         for angle in (0, 60, 120))),
        "poison": part("M0-12C4-5 8-2 8 3A8 8 0 0 1-8 3C-8-2-4-5 0-12z", "#94dc28"),
        "bash": ("".join(place(polygon(gems.ring_of(10, 7, 3.2), "#ffe860", stroke=INK), x, y)
                         for x, y in ((-6, 4), (6, 4), (0, -6)))),
        "armour": part("M0-12L10-8C10 3 6 9 0 12-6 9-10 3-10-8z", "#a8b4d0"),
        "shred": part("M-1-12L-10-8C-10 3-7 9-2 12L-4 3 0-2-4-6zM3-12L11-8C11 3 7 9 2 12L0 3 4-2 0-6z", "#ff9a60", 1.4),
        "heal": sign("M-8 0H8M0-8V8", 5, "#80f0a0"),
        "wing": part("M-11 8Q-9-9 12-10 10-4 5-3 8 0 1 2 3 6-11 8z", "#cfe4ff", 1.4),
        "pointer": path("M0 12L-10 0h5v-11H5V0h5z", vertical("#fff4c0", "#ffc040"), stroke=INK, stroke_width=1.4),
        "crown": part("M-9 8L-12-7-5-1 0-10 5-1 12-7 9 8z", "#ffd24a", 1.5),
        "unknown": group(line(oval(0, 0, 10), PAPER, 1.4, stroke_dasharray="3 3"), sparkle(6, PAPER)),
    }


def sprites() -> Iterator[Sprite]:
    yield _frame()
    yield _rice_paper()
    yield _waves()
    for name, body in {**_icons(), **signs.icons()}.items():
        yield Sprite(f"icon/{name}", (-14, -14, 28, 28), body, scale=3)
