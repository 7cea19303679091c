"""Turns one sheet's sprites into page pictures and their index."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from art.packing import Page, Placement, pack
from art.raster import Rasteriser, write_atomically
from art.sprite import ArtError, Sprite


def write_atlas(sheet: str, sprites: Sequence[Sprite], rasteriser: Rasteriser, out: Path) -> None:
    repeated = [name for name, count in Counter(sprite.name for sprite in sprites).items() if count > 1]
    if repeated:
        raise ArtError(f"sheet {sheet} has more than one sprite named {', '.join(repeated)}")
    pages = pack(sprites)
    documents = {sprite.name: sprite.document() for sprite in sprites}
    rasteriser.render_all(list(documents), list(documents.values()))
    pictures = {name: rasteriser.location(document) for name, document in documents.items()}

    files = [f"{sheet}-{number}.png" for number in range(len(pages))]
    for file, page in zip(files, pages):
        first = page.placements[0].sprite
        picture = pictures[first.name] if first.own_page else rasteriser.render(file, _collage(page, pictures))
        write_atomically(out / file, picture.read_bytes())
    entries = {
        placement.sprite.name: _entry(number, placement)
        for number, page in enumerate(pages)
        for placement in page.placements
    }
    write_atomically(out / f"{sheet}.json", json.dumps({"pages": files, "sprites": entries}, sort_keys=True).encode())


def _collage(page: Page, pictures: dict[str, Path]) -> str:
    images = "".join(
        f'<image x="{each.x}" y="{each.y}" width="{each.sprite.pixels[0]}" height="{each.sprite.pixels[1]}" '
        f'href="{pictures[each.sprite.name].name}"/>'
        for each in page.placements
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{page.width}" height="{page.height}">{images}</svg>'


def _entry(page: int, placement: Placement) -> dict[str, float]:
    sprite = placement.sprite
    return {
        "page": page,
        "x": placement.x,
        "y": placement.y,
        "w": sprite.pixels[0],
        "h": sprite.pixels[1],
        "origin_x": sprite.origin[0],
        "origin_y": sprite.origin[1],
        "scale": sprite.scale,
    }
