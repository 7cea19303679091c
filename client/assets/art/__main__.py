"""Bakes sprite sheets into atlases: DIR/<sheet>.json and DIR/<sheet>-<page>.png."""

import argparse
import importlib
import pkgutil
import sys
from pathlib import Path

from art import sheets
from art.atlas import write_atlas
from art.raster import Rasteriser
from art.sprite import ArtError


def main() -> int:
    known = sorted(module.name for module in pkgutil.iter_modules(sheets.__path__))
    parser = argparse.ArgumentParser(prog="python3 -m art", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where the atlases go")
    parser.add_argument("--cache", type=Path, required=True, metavar="DIR", help="where rasterised pictures are kept")
    parser.add_argument("--sheet", action="append", choices=known, help="bake only this sheet; may be repeated")
    arguments = parser.parse_args()
    try:
        rasteriser = Rasteriser(arguments.cache.expanduser())
        arguments.out.mkdir(parents=True, exist_ok=True)
        for name in arguments.sheet or known:
            sheet = importlib.import_module(f"{sheets.__name__}.{name}")
            write_atlas(name, list(sheet.sprites()), rasteriser, arguments.out)
    except (ArtError, OSError) as error:
        print(f"art: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
