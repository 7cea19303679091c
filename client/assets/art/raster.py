"""Runs rsvg-convert behind a cache that is keyed by content and safe to share between concurrent builds."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from art.sprite import ArtError


class Rasteriser:
    def __init__(self, cache: Path) -> None:
        if shutil.which("rsvg-convert") is None:
            raise ArtError("rsvg-convert is missing: install librsvg2-bin")
        cache.mkdir(parents=True, exist_ok=True)
        self._cache = cache

    def location(self, document: str) -> Path:
        """Where the picture of `document` is kept. Other documents can embed it by its bare file name."""
        return self._cache / f"{hashlib.sha256(document.encode()).hexdigest()[:32]}.png"

    def render(self, name: str, document: str) -> Path:
        picture = self.location(document)
        if picture.exists():
            return picture
        # The source lies in the cache because rsvg-convert embeds only pictures that are beside it.
        with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=self._cache, suffix=".svg") as source:
            source.write(document)
            source.flush()
            result = subprocess.run(["rsvg-convert", source.name], capture_output=True, check=False)
        if result.returncode != 0:
            raise ArtError(f"cannot rasterise {name}: {result.stderr.decode(errors='replace').strip()}")
        write_atomically(picture, result.stdout)
        return picture

    def render_all(self, names: Sequence[str], documents: Sequence[str]) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(self.render, names, documents))


def write_atomically(target: Path, content: bytes) -> None:
    """Leaves an identical file alone, so that nothing which depends on it is rebuilt."""
    if target.exists() and target.read_bytes() == content:
        return
    with tempfile.NamedTemporaryFile(dir=target.parent, suffix=".part", delete=False) as part:
        part.write(content)
    os.chmod(part.name, 0o644)
    os.replace(part.name, target)
