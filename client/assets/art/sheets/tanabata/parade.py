"""Bakes each enemy's loop, as `enemy/<id>/<frame>`."""

from collections.abc import Callable, Iterator

from art.kit.paint import inked
from art.sheets.tanabata import flyers, spirits
from art.sprite import Box, Sprite

FRAMES = 6

# The client hangs the health bar from the top of the box.
ENEMIES: dict[str, tuple[Callable[[float], str], Box]] = {
    "weak_1": (spirits.sprout, (-20, -47, 40, 51)),
    "weak_2": (spirits.lantern_ghost, (-18, -50, 39, 52)),
    "normal_1": (spirits.umbrella, (-22, -59, 44, 62)),
    "normal_2": (spirits.kappa, (-20, -47, 44, 51)),
    "tough_1": (spirits.tanuki, (-30, -55, 57, 60)),
    "tough_2": (spirits.blue_oni, (-25, -62, 62, 67)),
    "magic_shield": (spirits.mirror, (-22, -50, 44, 54)),
    "physical_shield": (spirits.crab, (-33, -47, 66, 52)),
    "fast_1": (spirits.fox, (-36, -44, 68, 48)),
    "fast_2": (spirits.fire_wheel, (-35, -48, 56, 51)),
    "boss": (spirits.oni_lord, (-48, -103, 101, 109)),
    "flyer": (flyers.magpie, (-33, -47, 62, 50)),
    "weak_flyer": (flyers.paper_crane, (-27, -43, 56, 46)),
    "tough_flyer": (flyers.dragon, (-37, -46, 75, 44)),
    "fast_flyer": (flyers.carp_streamer, (-27, -34, 53, 34)),
    "healer": (spirits.moon_rabbit, (-19, -62, 47, 65)),
    "tank": (spirits.daruma, (-30, -59, 60, 63)),
}


def sprites() -> Iterator[Sprite]:
    for kind, (drawing, box) in ENEMIES.items():
        for frame in range(FRAMES):
            yield Sprite(f"enemy/{kind}/{frame}", box, inked(drawing(frame / FRAMES)))
