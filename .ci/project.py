"""What the linters share: the project's files, what each includes, and the memory of what has passed."""
import functools
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "leyline" / "lint"


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def project_files(paths: list[str]) -> list[str]:
    listed = output_of("git", "ls-files", "--cached", "--others", "--exclude-standard", "--", *paths).splitlines()
    return [name for name in listed if (ROOT / name).is_file()]


@functools.cache
def includes_of(name: str) -> list[str]:
    """The headers that a file names in quotes: the project's own, and those generated under leyline/."""
    return re.findall(r'^#include "([^"]+)"', (ROOT / name).read_text(), re.MULTILINE)


@functools.cache
def reached_from(name: str) -> frozenset[str]:
    """The file, and all of the project's that it includes, however indirectly."""
    own = [header for header in includes_of(name) if (ROOT / header).is_file()]
    return frozenset({name}).union(*map(reached_from, own))
