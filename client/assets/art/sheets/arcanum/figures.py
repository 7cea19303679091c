"""Bakes every figure's animations, as `<figure>/<motion>/<frame>`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from art.kit.paint import part
from art.kit.svg import circle
from art.sheets.arcanum import horde, undead
from art.sheets.arcanum.common import painted
from art.sheets.arcanum.dragon import dragon
from art.sheets.arcanum.hero import COSTUMES, archmage
from art.sheets.arcanum.rig import ATTACK, IDLE, WALK, Pose
from art.sprite import Box, Sprite

Drawing = Callable[[Pose], str]

_LICH_BOX: Box = (-70, -146, 140, 156)
# Each box holds the figure's walk. The renderer hangs the health bar from its top.
ENEMIES: dict[str, tuple[Drawing, Box]] = {
    "goblin": (horde.goblin, (-23, -47, 52, 53)),
    "orc": (horde.orc, (-34, -74, 88, 81)),
    "warg": (horde.warg, (-40, -57, 80, 63)),
    "wraith": (undead.wraith, (-31, -69, 62, 72)),
    "troll": (horde.troll, (-40, -89, 100, 96)),
    "golem": (horde.golem, (-52, -82, 108, 90)),
    "necromancer": (undead.necromancer, (-23, -82, 62, 88)),
    "dragon": (dragon, (-94, -112, 178, 130)),
    "lich_king": (partial(undead.lich_king, phase=1), _LICH_BOX),
    "lich_king/2": (partial(undead.lich_king, phase=2), _LICH_BOX),
    "lich_king/3": (partial(undead.lich_king, phase=3), _LICH_BOX),
}


def _frames(name: str, drawing: Drawing, poses: Sequence[Pose], box: Box) -> Iterator[Sprite]:
    if poses is ATTACK:
        left, top, width, height = box
        box = (left - width * 0.18, top - height * 0.16, width * 1.42, height * 1.2)
    for frame, pose in enumerate(poses):
        yield painted(f"{name}/{frame}", box, drawing(pose))


def _page_group(name: str) -> str:
    """Most battles have neither these bosses nor a second player, whose frames would be a third of the page."""
    return next((group for group in ("enemy/dragon", "enemy/lich_king", "archmage/") if name.startswith(group)), "")


def elite_crown() -> str:
    return (part("M-9 0L-12-13-5-7 0-16 5-7 12-13 9 0Q0 3-9 0z", "#ffd24a", 1.5) + circle(0, -4, 2, "#e03048")
            + "".join(circle(x, y, 1.6, "#fff6c8") for x, y in ((-12, -13), (0, -16), (12, -13))))


def sprites() -> Iterator[Sprite]:
    fighters = {f"enemy/{kind}": entry for kind, entry in ENEMIES.items()}
    fighters["skeleton"] = (undead.skeleton, (-17, -52, 48, 57))
    for seat in range(len(COSTUMES)):
        fighters[f"archmage/{seat + 1}" if seat else "archmage"] = (partial(archmage, seat=seat), (-42, -88, 88, 94))
    for name, (drawing, box) in fighters.items():
        motions = {"walk": WALK, "attack": ATTACK} | ({} if name.startswith("enemy/") else {"idle": IDLE})
        for motion, poses in motions.items():
            for sprite in _frames(f"{name}/{motion}", drawing, poses, box):
                yield replace(sprite, page_group=_page_group(name))
    yield painted("elite_crown", (-16, -20, 32, 25), elite_crown())
