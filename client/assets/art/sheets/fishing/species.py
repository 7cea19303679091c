"""Every water's fish."""

from collections.abc import Iterator

from art.sheets.fishing import bayou_fish, fjord_fish, lake_fish, reef_fish, river_fish
from art.sheets.fishing.anatomy import fish_from
from art.sprite import Sprite

FISH = lake_fish.FISH | river_fish.FISH | bayou_fish.FISH | fjord_fish.FISH | reef_fish.FISH

# The journal shows all the fish at once, so they share a page. These few lie with the lake's boat and tackle.
_WITH_THE_LAKE = {"crucian", "perch", "bream", "zander", "pike", "carp", "catfish", "sturgeon", "boss"}


def sprites() -> Iterator[Sprite]:
    for name, anatomy in FISH.items():
        scale, page_group = (1.6, "") if name in _WITH_THE_LAKE else (1.4, "fish")
        yield Sprite(f"fish/{name}", (-190, -102, 380, 204), fish_from(anatomy()), scale, page_group=page_group)
