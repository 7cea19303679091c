"""The icons of the heroes, and of the figures on the sheet `arcanum_bestiary`."""

from collections.abc import Callable, Iterator

from art.kit.paint import inked, radial
from art.kit.palette import INK, mix
from art.kit.svg import clipped, oval, path, place
from art.sheets.arcanum.creatures.roster import ALLIES, ENEMIES, HEROES
from art.sheets.arcanum.hero import archmage
from art.sheets.arcanum.rig import Pose
from art.sprite import Sprite

# Where a face is in its figure, and how much to enlarge it.
_Face = tuple[float, float, float]

_ENEMY_FACES: dict[str, _Face] = {
    "shieldbearer": (2, -44, 1.3), "shaman": (4, -37, 1.4), "sapper": (4, -39, 1.25), "cutpurse": (6, -33, 1.2),
    "imp": (1, -25, 1.65), "war_wagon": (4, -40, 0.6), "drummer": (7, -47, 1.05), "berserker": (11, -52, 1.35),
    "yeti": (18, -57, 1.2), "mirror_knight": (0, -58, 1.25), "delver": (19, -24, 1.2), "salamander": (18, -23, 1.3),
    "stalker": (23, -26, 1.7), "ooze": (1, -21, 1.1), "oozeling": (1, -12, 2), "ley_leech": (21, -27, 1.35),
    "broodmother": (2, -32, 0.8), "spiderling": (0, -11, 1.7), "harpy": (5, -30, 1.5), "gargoyle": (9, -45, 1.35),
    "rune_moth": (2, -35, 0.95), "ogre_warlord": (8, -94, 0.95), "mire_hydra": (27, -82, 0.53),
}
_ALLY_FACES: dict[str, _Face] = {"bone_giant": (5, -68, 1.2), "wolf": (19, -29, 1.7)}
_HERO_FACES: dict[str, _Face] = {"knight": (0, -55, 1.45), "druid": (3, -60, 1.25)}


def _portrait(name: str, colour: str, drawing: Callable[[Pose], str], face: _Face, scale: float = 2) -> Sprite:
    x, y, zoom = face
    disc = oval(0, 0, 31)
    body = (path(disc, radial(colour, mix(colour, INK, 0.4), mix(colour, INK, 0.8)))
            + clipped(place(inked(drawing(Pose())), -x * zoom, -y * zoom, zoom), disc))
    return Sprite(f"icon/{name}", (-32, -32, 64, 64), body, scale)


def sprites() -> Iterator[Sprite]:
    for kind, face in _ENEMY_FACES.items():
        yield _portrait(f"enemy/{kind}", "#8a78a4", ENEMIES[kind].drawing, face)
    for kind, face in _ALLY_FACES.items():
        yield _portrait(f"ally/{kind}", "#4f8a6a", ALLIES[kind].drawing, face)
    yield _portrait("hero/archmage", "#3f8fb4", archmage, (3, -56, 1.2), scale=3)
    for kind, face in _HERO_FACES.items():
        yield _portrait(f"hero/{kind}", "#3f8fb4", HEROES[kind].drawing, face, scale=3)
