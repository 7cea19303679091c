"""Every water's fish."""

from collections.abc import Iterator

from art.sheets.fishing import bayou_fish, fjord_fish, lake_fish, reef_fish, river_fish
from art.sheets.fishing.anatomy import fish_from
from art.sprite import Sprite

# Each water's fish share a page, which is read only there. The lake's lie with the boat.
_BY_PAGE = {"": lake_fish.FISH, "river_fish": river_fish.FISH, "bayou_fish": bayou_fish.FISH,
            "fjord_fish": fjord_fish.FISH, "reef_fish": reef_fish.FISH}

FISH = {name: anatomy for fish in _BY_PAGE.values() for name, anatomy in fish.items()}


def sprites() -> Iterator[Sprite]:
    for page_group, fish in _BY_PAGE.items():
        for name, anatomy in fish.items():
            yield Sprite(f"fish/{name}", (-190, -102, 380, 204), fish_from(anatomy()), 1.4 if page_group else 1.6,
                         page_group=page_group)
