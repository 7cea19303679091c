"""Pictures for the interface: each is 64 x 64 about its middle, and named after a content id."""

from collections.abc import Iterator

from art.kit.motifs import flame, sparkle
from art.kit.paint import glow, inked, part, radial, vertical
from art.kit.palette import GOLD, INK, WHITE, mix
from art.kit.svg import circle, clipped, ellipse, group, line, oval, path, place
from art.sheets.arcanum import towers
from art.sheets.arcanum.common import STEEL, skull
from art.sheets.arcanum.figures import ENEMIES, elite_crown
from art.sheets.arcanum.hero import archmage
from art.sheets.arcanum.landmarks import wall
from art.sheets.arcanum.rig import Pose
from art.sheets.arcanum.runes import LIGHTNING, RUNES, STAR, glyph
from art.sheets.arcanum.undead import skeleton
from art.sprite import Sprite

_DISC = oval(0, 0, 31)
# Where each face is in its figure, and how much to enlarge it.
_FACES = {
    "goblin": (1, -29, 1.65), "orc": (5, -50, 1.45), "warg": (13, -32, 1.15), "wraith": (3, -44, 1.6),
    "troll": (15, -58, 1.25), "golem": (7, -60, 1.25), "necromancer": (6, -49, 1.5), "dragon": (51, -60, 1.05),
    "lich_king": (3, -94, 0.9),
}


def _icon(name: str, body: str, scale: float = 2) -> Sprite:
    return Sprite(f"icon/{name}", (-32, -32, 64, 64), body, scale)


def _disc(colour: str, body: str) -> str:
    return path(_DISC, radial(colour, mix(colour, INK, 0.4), mix(colour, INK, 0.8))) + clipped(body, _DISC)


def _portrait(colour: str, figure: str, x: float, y: float, zoom: float) -> str:
    return _disc(colour, place(inked(figure), -x * zoom, -y * zoom, zoom))


def _tower_card(kind: str, tier: int) -> str:
    zoom = 62 / (towers.CROWN_HEIGHT[tier] + 48 + 8 * tier)
    return place(inked(towers.tower(kind, tier)) + towers.still_crown(kind, tier), 0, 31 - 22 * zoom, zoom)


def snowflake(colour: str, width: float) -> str:
    """20 in radius."""
    return group(*(place(line("M0 0v-20M-5-17L0-12l5-5", colour, width), angle=arm * 60) for arm in range(6)))


def _spells() -> dict[str, str]:
    spiral = "M1 1C5-3-2-7-6-2C-11 6 1 13 8 6C17-4 4-18-8-13C-13-11-16-6-16-2"
    hourglass = (part("M-8-12H8C8-3 2-3 2 0S8 3 8 12H-8C-8 3-2 3-2 0S-8-3-8-12z", "#cfeaf0")
                 + path("M-5-6H5L0-1zM-6 11L0 5 6 11z", "#f0b040") + line("M-10-13h20M-10 13h20", GOLD, 3))
    return {
        "fireball": _disc("#c8481c", circle(-4, 6, 28, glow("#ffc060")) + place(flame(), -11, 17, 1.05, 35)),
        "blizzard": _disc("#2f86c0", snowflake("#16386c", 5.5) + snowflake("#e4fcff", 2.8)),
        "blink": _disc("#7a48d0", place(line(spiral, "#2a1460", 4.4) + line(spiral, "#f0e2ff", 2.4), 1, 2, 1.3)
                       + place(sparkle(7), 16, -15) + place(sparkle(4), -17, 15)),
        "time_warp": _disc("#9a8238", line(oval(0, 0, 25), "#ffe9a0", 2.4, stroke_dasharray="1 12.09")
                           + place(inked(hourglass), scale=1.3, angle=14)),
    }


def status_symbols() -> dict[str, str]:
    """Statuses and elite affixes, each within 14 of the origin and with a shape of its own."""
    shield = "M-10-11H10V1Q9 9 0 13Q-9 9-10 1z"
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
        "ironclad": part(shield, STEEL) + line("M0-10V12M-9-2H9", "#4b4c6b", 1.6),
    }


def _resources() -> dict[str, str]:
    return {
        "heart": part("M0 10C-16-1-10-14 0-6C10-14 16-1 0 10z", "#e04438", 3) + ellipse(-5, -4, 2, 1.4, "#ffd8c8"),
        "mana": part("M0-12C4-5 8-2 8 3A8 8 0 0 1-8 3C-8-2-4-5 0-12z", "#5cc8ea", 3) + ellipse(-3, 2, 1.5, 2.6, WHITE),
        "gold": (part(oval(0, 0, 10), "#eec050") + line(oval(0, 0, 7), "#9a6a22", 0.9)
                 + path("M-4 3v-6l2.3 2.5L0-4l1.7 3.5L4-3v6z", "#9a6a22")),
        "elite": place(elite_crown(), 0, 7, 0.85),
    }


def sprites() -> Iterator[Sprite]:
    for kind in towers.TOWERS:
        for tier in towers.TIERS:
            yield _icon(f"tower/{kind}/{tier}", _tower_card(kind, tier))
    yield _icon("wall", place(inked(wall(0)), 0, 11, 0.74))
    for kind, face in _FACES.items():
        yield _icon(f"enemy/{kind}", _portrait("#8a78a4", ENEMIES[kind][0](Pose()), *face))
    yield _icon("archmage", _portrait("#3f8fb4", archmage(Pose()), 3, -56, 1.2), scale=3)
    yield _icon("skeleton", _portrait("#4f8a6a", skeleton(Pose()), 2, -33, 1.6))
    for name, body in _spells().items():
        yield _icon(f"spell/{name}", body)
    for name, rune in RUNES.items():
        yield _icon(f"rune/{name}", _disc(mix(rune.colour, INK, 0.35), place(glyph(rune), scale=1.9)))
    for name, body in status_symbols().items():
        yield _icon(f"status/{name}", place(inked(body, outline=1.1), scale=2), scale=0.75)
    for name, body in _resources().items():
        yield _icon(name, place(inked(body), scale=2.3), scale=1.25)
