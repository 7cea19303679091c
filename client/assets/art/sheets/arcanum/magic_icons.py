"""The icons of spells, statuses and elite affixes. Each is 64 x 64 about its middle."""

from collections.abc import Iterator
from random import Random

from art.kit.motifs import flame, letter, sparkle
from art.kit.paint import glow, inked, part, vertical
from art.kit.palette import GOLD, INK, WHITE
from art.kit.svg import circle, ellipse, line, mirrored, oval, path, place
from art.sheets.arcanum.common import BONE, STEEL, TRIM, rays, skull, snowflake, sword
from art.sheets.arcanum.fixtures import bramble, ley_flower, war_banner
from art.sheets.arcanum.icons import disc, icon
from art.sheets.arcanum.runes import LIGHTNING, RUNES, STAR
from art.sprite import Sprite

_SHIELD = "M-10-11H10V1Q9 9 0 13Q-9 9-10 1z"
_DROP = "M0-13C4-6 9-2 9 4A9 9 0 0 1-9 4C-9-2-4-6 0-13z"


def _archmage_spells() -> dict[str, str]:
    spiral = "M1 1C5-3-2-7-6-2C-11 6 1 13 8 6C17-4 4-18-8-13C-13-11-16-6-16-2"
    hourglass = (part("M-8-12H8C8-3 2-3 2 0S8 3 8 12H-8C-8 3-2 3-2 0S-8-3-8-12z", "#cfeaf0")
                 + path("M-5-6H5L0-1zM-6 11L0 5 6 11z", "#f0b040") + line("M-10-13h20M-10 13h20", GOLD, 3))
    return {
        "fireball": disc("#c8481c", circle(-4, 6, 28, glow("#ffc060")) + place(flame(), -11, 17, 1.05, 35)),
        "blizzard": disc("#2f86c0", snowflake("#16386c", 5.5) + snowflake("#e4fcff", 2.8)),
        "blink": disc("#7a48d0", place(line(spiral, "#2a1460", 4.4) + line(spiral, "#f0e2ff", 2.4), 1, 2, 1.3)
                      + place(sparkle(7), 16, -15) + place(sparkle(4), -17, 15)),
        "time_warp": disc("#9a8238", line(oval(0, 0, 25), "#ffe9a0", 2.4, stroke_dasharray="1 12.09")
                          + place(inked(hourglass), scale=1.3, angle=14)),
    }


def _knight_spells() -> dict[str, str]:
    shield = (part(_SHIELD, STEEL, 1) + place(path(_SHIELD, "#2f62a8"), scale=0.8)
              + rays(8, 2, 7, 1.6, "#ffe9a0") + circle(0, 0, 2.6, TRIM))
    helmet = (part("M-2-12C-8-25-24-20-28-8Q-18-14-10-6z", "#d8483a")
              + part("M-11 14V-3C-11-17 11-17 12-4L19 3 11 14Q0 18-11 14z", "#d0d8e8", 3)
              + line("M1-2H13", INK, 2.6) + line("M6 5v5M10 5v3", INK, 1.2) + circle(-4, 1, 2.4, TRIM))
    return {
        "shield_bash": disc("#4878b8", place(rays(9, 0, 21, 8, "#ffe070") + sparkle(13), 11, -6)
                            + place(inked(place(shield, scale=1.6)), -6, 2, angle=-14)),
        "war_banner": disc("#d09838", rays(12, 0, 44, 5, "#e8b850") + place(inked(war_banner()), 0, 52, 0.8)),
        "charge": disc("#c85830", line("M-30 2h16M-26 10h14M-22 18h14", "#ffe9c0", 2.2)
                       + place(inked(helmet), 6, 3, 1.1, 12)),
        "consecrate": disc("#b89040", ellipse(0, 0, 18, 40, glow("#fffbe0")) + ellipse(0, 17, 23, 9, glow(WHITE))
                           + line(oval(0, 17, 21, 8), "#fff6c8", 2) + place(inked(sword()), 0, -4, 1.2, 180)
                           + mirrored(place(sparkle(5), 17, -4))),
    }


def _wolf_head() -> str:
    return (mirrored(part("M4-12L15-24 17-6z", "#8890a8") + path("M9-12l5-6 1 9z", "#3a3050"))
            + part("M0-15L13-11 22 4 15 5 17 11 6 16 0 22-6 16-17 11-15 5-22 4-13-11z", "#a8b0c4", 3)
            + part("M0-2L7 10 5 19 0 22-5 19-7 10z", BONE, 1) + path("M-4 12h8L0 17z", INK)
            + mirrored(path("M4 1L13-4 10 2z", "#b8ff70", stroke=INK, stroke_width=1)))


def _druid_spells() -> dict[str, str]:
    rng = Random("thorns")
    coil = "M-14 30C-30 8-18-20 4-19C24-17 24 10 6 12C-8 13-11-4 0-6Q7-6 6 1"
    leaves = "".join(place(part("M0 0Q6-7 14 0Q6 6 0 0z", "#b8e070", 1), x, y, angle=angle)
                     for x, y, angle in ((-19, 2, -140), (-8, -16, -115), (16, -13, -35), (14, 8, 40)))
    hedge = "".join(place(bramble(rng, height), x, 30) for x, height in ((-18, 42), (17, 44), (-1, 54)))
    return {
        "entangle": disc("#2f7848", inked(leaves + line(coil, "#68b048", 5.5) + line(coil, "#c0e880", 1.4))),
        "thornwall": disc("#78a858", circle(0, 0, 40, glow("#f0f8b0"))
                          + inked(hedge + part(oval(8, 2, 4.5), "#e04060", 1))),
        "ley_bloom": disc("#2878a0", circle(0, -4, 30, glow("#a8f4ff")) + place(inked(ley_flower()), 0, 31, 0.96)),
        "wolf_pack": disc("#388078", circle(10, -12, 17, "#f0f4d0") + place(inked(_wolf_head()), 0, 3, 1.05)),
    }


def _statuses() -> dict[str, str]:
    """Statuses and elite affixes, each within 14 of the origin and with a shape of its own."""
    return {
        "burn": place(flame(), 0, 12, 0.56),
        "chill": place(snowflake("#a8ecff", 4), scale=0.6),
        "frozen": (part("M0-13L11-6V7L0 13-11 7V-6z", vertical("#e9fdff", "#58b0e0"))
                   + line("M-11-6L0 0 11-6M0 0V13", WHITE)),
        "shock": part(LIGHTNING, "#ffe860", 1.5),
        "curse": place(skull(INK, "#e090f4"), scale=1.25),
        "hex": part(STAR, "#7cf068", 1.5),
        "fracture": RUNES["fracture"].marker,
        "stun": "".join(place(sparkle(8, "#ffe070"), x, y) for x, y in ((-6, 4), (6, 5), (0, -5))),
        "swift": line("M-10-9l8 9-8 9M1-9l8 9-8 9", "#a8f4c0", 4.4),
        "warded": part(oval(0, 0, 11), "#8a68e8") + sparkle(10),
        "ironclad": part(_SHIELD, STEEL) + line("M0-10V12M-9-2H9", "#4b4c6b", 1.6),
        "barrier": (part("M-13 9A13 19 0 0 1 13 9Q0 15-13 9z", "#f0c860", 1.5)
                    + line("M-4-3h8l3 5-3 5h-8l-3-5zM-4-3l-2-5M4-3l2-5M7 2h5M-7 2h-5", "#fffbe6", 1.2)),
        "haste": (part("M-2-11H7V2Q13 4 13 10H-2z", "#e8a048", 1.5)
                  + part("M1-3Q-10-2-13-12Q-6-8 1-9zM0 3Q-9 4-12-3Q-6-1 0-3z", WHITE, 1)),
        "burrowed": (part("M-13 11Q-10-1 0-1T13 11z", "#a8743e", 1.5)
                     + part("M-3-13h6v8h5L0 5-8-5h5z", "#f8ecc8", 1)),
        "unseen": (part("M-13 0Q0-15 13 0Q0 15-13 0z", "#c8c0e8", 1.5) + circle(0, 0, 4.6, "#3a2a68")
                   + line("M-9 10L9-10", INK, 4.6) + line("M-9 10L9-10", WHITE, 2.2)),
        "silenced": (circle(0, 0, 11, "#3a2a58") + place(letter(2, "#e8dcff", 1.3), scale=1.7)
                     + line(oval(0, 0, 11) + "M-8-8L8 8", "#f05868", 2.6)),
        "rooted": (line("M0-6V3Q-1 8-1 12M0 1Q-8 3-11 10M0 1Q8 3 11 10M-6 4l-6-2M6 4l6-2", "#c89050", 3)
                   + mirrored(part("M0-4Q0-14 11-12Q10-3 0-4z", "#70c858", 1))),
        "plague": ("".join(part(oval(x, y, size), "#a8e030", 1.5)
                           for x, y, size in ((9, -6, 3.4), (4, -11, 2.2), (0, 3, 10)))
                   + mirrored(circle(4, 1, 2.5, INK)) + line("M-3 7v3M0 7v3M3 7v3", INK, 1.1)),
        "enraged": "".join(place(line("M3-11Q3-3 11-3", "#ff4838", 4), angle=turn * 90) for turn in range(4)),
        "adapted": (part("M0-13L11 0 0 13-11 0z", "#e6ecf4", 1.5) + path("M0-9L7.5 0H0z", "#f0702a")
                    + path("M0 9L7.5 0H0z", "#a070ff") + path("M0 9L-7.5 0H0z", "#38b8f0")),
        "healing": part("M-4-12h8v8h8v8H4v8h-8V4h-8v-8h8z", "#70e888", 1.5),
        "drained": (path(_DROP, "#2a1c50", stroke="#c090ff", stroke_width=2)
                    + line("M0-3V8M-4 4L0 8 4 4", "#f0e2ff", 2)),
        "flooded": "".join(line(f"M-11 {y}q3.7-5 7.3 0t7.3 0t7.3 0", colour, 3.4)
                           for y, colour in ((-7, "#c8f4fc"), (1, "#6ec8f0"), (9, "#3c90d8"))),
    }


def sprites() -> Iterator[Sprite]:
    for name, body in (_archmage_spells() | _knight_spells() | _druid_spells()).items():
        yield icon(f"spell/{name}", body)
    for name, body in _statuses().items():
        yield icon(f"status/{name}", place(inked(body, outline=1.1), scale=2), scale=0.75)
