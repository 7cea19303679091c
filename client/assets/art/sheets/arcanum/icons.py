"""Pictures for the interface: each is 64 x 64 about its middle, and named after a content id."""

from collections.abc import Iterator

from art.kit.paint import inked, part, radial
from art.kit.palette import INK, WHITE, mix
from art.kit.svg import clipped, ellipse, line, oval, path, place
from art.sheets.arcanum import towers
from art.sheets.arcanum.figures import ENEMIES, elite_crown
from art.sheets.arcanum.hero import archmage
from art.sheets.arcanum.landmarks import wall
from art.sheets.arcanum.rig import Pose
from art.sheets.arcanum.runes import RUNES, glyph
from art.sheets.arcanum.undead import skeleton
from art.sprite import Sprite

_DISC = oval(0, 0, 31)
# Where each face is in its figure, and how much to enlarge it.
_FACES = {
    "goblin": (1, -29, 1.65), "orc": (5, -50, 1.45), "warg": (13, -32, 1.15), "wraith": (3, -44, 1.6),
    "troll": (15, -58, 1.25), "golem": (7, -60, 1.25), "necromancer": (6, -49, 1.5), "dragon": (51, -60, 1.05),
    "lich_king": (3, -94, 0.9),
}


def icon(name: str, body: str, scale: float = 2) -> Sprite:
    return Sprite(f"icon/{name}", (-32, -32, 64, 64), body, scale)


def disc(colour: str, body: str) -> str:
    return path(_DISC, radial(colour, mix(colour, INK, 0.4), mix(colour, INK, 0.8))) + clipped(body, _DISC)


def _portrait(colour: str, figure: str, x: float, y: float, zoom: float) -> str:
    return disc(colour, place(inked(figure), -x * zoom, -y * zoom, zoom))


def _tower_card(kind: str, tier: int) -> str:
    zoom = 62 / (towers.CROWN_HEIGHT[tier] + 48 + 8 * tier)
    return place(inked(towers.tower(kind, tier)) + towers.still_crown(kind, tier), 0, 31 - 22 * zoom, zoom)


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
            yield icon(f"tower/{kind}/{tier}", _tower_card(kind, tier))
    yield icon("wall", place(inked(wall(0)), 0, 11, 0.74))
    for kind, face in _FACES.items():
        yield icon(f"enemy/{kind}", _portrait("#8a78a4", ENEMIES[kind][0](Pose()), *face))
    yield icon("archmage", _portrait("#3f8fb4", archmage(Pose()), 3, -56, 1.2), scale=3)
    yield icon("skeleton", _portrait("#4f8a6a", skeleton(Pose()), 2, -33, 1.6))
    for name, rune in RUNES.items():
        yield icon(f"rune/{name}", disc(mix(rune.colour, INK, 0.35), place(glyph(rune), scale=1.9)))
    for name, body in _resources().items():
        yield icon(name, place(inked(body), scale=2.3), scale=1.25)
