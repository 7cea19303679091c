"""The figures that Arcanum's campaign brings in as it goes, as `<figure>/<motion>/<frame>`.

They have a sheet of their own so that the towers and the commonest enemies stay together on one page.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from art.sheets.arcanum.common import FIELD_SCALE, painted
from art.sheets.arcanum.creatures.beasts import mound
from art.sheets.arcanum.creatures.roster import ALLIES, ENEMIES, HEROES, Figure
from art.sheets.arcanum.hero import COSTUMES
from art.sheets.arcanum.rig import ATTACK, IDLE, WALK
from art.sprite import Sprite

# An attack's frames are the widest, and each passes in under a tenth of a second, too quickly to look soft.
_ATTACK_SCALE = 1.125


def _frames(name: str, figure: Figure, rests: bool, page_group: str = "") -> Iterator[Sprite]:
    motions = [("walk", WALK, figure.box, FIELD_SCALE), ("attack", ATTACK, figure.attack_box, _ATTACK_SCALE)]
    if rests:
        motions.append(("idle", IDLE, figure.box, FIELD_SCALE))
    for motion, poses, box, scale in motions:
        for frame, pose in enumerate(poses):
            sprite = painted(f"{name}/{motion}/{frame}", box, figure.drawing(pose))
            yield replace(sprite, scale=scale, page_group=page_group)


def sprites() -> Iterator[Sprite]:
    for kind, figure in ENEMIES.items():
        # A boss has a page to itself, with its later phases, as a hero has with the costumes.
        first_phase = kind.split("/")[0]
        is_boss = f"{first_phase}/2" in ENEMIES
        yield from _frames(f"enemy/{kind}", figure, rests=False, page_group=first_phase if is_boss else "")
        # A pack's pictures are laid over both sheets. This blank tells the client whose boxes fit them.
        yield Sprite(f"roster/{kind}", (0, 0, 1, 1), "")
    for frame, pose in enumerate(WALK):
        yield painted(f"enemy/delver/burrowed/{frame}", (-37, -32, 70, 40), mound(pose))
    for kind, figure in ALLIES.items():
        yield from _frames(f"ally/{kind}", figure, rests=True, page_group="allies")
    for kind, figure in HEROES.items():
        for seat in range(len(COSTUMES)):
            dressed = replace(figure, drawing=partial(figure.drawing, seat=seat))
            name = f"hero/{kind}/{seat + 1}" if seat else f"hero/{kind}"
            yield from _frames(name, dressed, rests=True, page_group=kind)
