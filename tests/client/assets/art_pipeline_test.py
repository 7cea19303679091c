"""Bakes small sheets with the real rsvg-convert."""

import json
import struct
import tempfile
import unittest
from itertools import combinations
from pathlib import Path
from random import Random

from art.atlas import write_atlas
from art.kit.svg import circle
from art.packing import PADDING, PAGE_LIMIT, pack
from art.raster import Rasteriser
from art.sprite import ArtError, Sprite

DOT = Sprite("dot", (-10, -20, 30, 25), circle(0, 0, 5, "#ff0000"))


class Packing(unittest.TestCase):
    def test_sprites_keep_apart_and_spill_onto_further_pages(self) -> None:
        rng = Random(1)
        sprites = [Sprite(str(index), (0, 0, rng.randint(1, 400), rng.randint(1, 400)), "") for index in range(200)]

        pages = pack(sprites)

        self.assertGreater(len(pages), 1)
        self.assertCountEqual([each.sprite for page in pages for each in page.placements], sprites)
        for page in pages:
            self.assertLessEqual(max(page.width, page.height), PAGE_LIMIT)
            for one, other in combinations(page.placements, 2):
                gaps = [gap for a, b in ((one, other), (other, one))
                        for gap in (b.x - a.x - a.sprite.pixels[0], b.y - a.y - a.sprite.pixels[1])]
                self.assertGreaterEqual(max(gaps), PADDING)


class Baking(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def bake(self, *sprites: Sprite) -> None:
        write_atlas("test", sprites, Rasteriser(self.folder / "cache"), self.folder)

    def test_the_index_gives_each_sprite_in_page_pixels(self) -> None:
        self.bake(DOT, Sprite("tile", (0, 0, 16, 8), "", scale=1, own_page=True))

        index = json.loads((self.folder / "test.json").read_text())
        self.assertEqual(index["pages"], ["test-0.png", "test-1.png"])
        self.assertEqual(index["sprites"]["dot"], {"page": 0, "x": PADDING, "y": PADDING, "w": 60, "h": 50,
                                                   "origin_x": 20, "origin_y": 40, "scale": 2})
        self.assertEqual(struct.unpack(">II", (self.folder / "test-1.png").read_bytes()[16:24]), (16, 8))

    def test_a_page_group_shares_a_page_with_no_other_sprite(self) -> None:
        self.bake(DOT, *(Sprite(name, (0, 0, 8, 8), "", page_group=name[0]) for name in ("a1", "b1", "a2")))

        index = json.loads((self.folder / "test.json").read_text())["sprites"]
        self.assertEqual({name: entry["page"] for name, entry in index.items()}, {"dot": 0, "a1": 1, "a2": 1, "b1": 2})

    def test_baking_again_writes_only_what_changed(self) -> None:
        def files() -> dict[Path, int]:
            return {file: file.stat().st_ino for file in self.folder.rglob("*.*")}

        self.bake(DOT)
        before, page = files(), (self.folder / "test-0.png").read_bytes()
        self.bake(DOT)
        self.assertEqual(files(), before)

        self.bake(Sprite(DOT.name, DOT.box, circle(0, 0, 5, "#0000ff")))
        self.assertNotEqual((self.folder / "test-0.png").read_bytes(), page)

    def test_a_bad_sprite_is_named_and_nothing_is_written(self) -> None:
        for bad in (DOT, Sprite("huge", (0, 0, 3000, 10), ""), Sprite("broken", (0, 0, 9, 9), "<g>")):
            with self.subTest(bad.name), self.assertRaisesRegex(ArtError, bad.name):
                self.bake(DOT, bad)
        self.assertFalse((self.folder / "test.json").exists())


if __name__ == "__main__":
    unittest.main()
