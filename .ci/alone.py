"""Check that every file compiles alone. The build's batches would let one lean on its neighbours' includes."""
import hashlib
import json
import os
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from project import CACHE, ROOT, includes_of, output_of, reached_from

BUILD = ROOT / "build-alone"


def flags_by_folder() -> dict[Path, list[str]]:
    output_of("cmake", "--preset", "alone")
    output_of("cmake", "--build", "--preset", "alone")
    flags = {}
    for unit in json.loads((BUILD / "compile_commands.json").read_text()):
        arguments = shlex.split(unit["command"])
        flags[Path(unit["file"])] = flags[Path(unit["file"]).parent] = arguments[:arguments.index("-o")]
    return flags


def compiles_alone(name: str, flags: list[str]) -> bool:
    reached = reached_from(name)
    folders = {Path(header).parent for file in reached for header in includes_of(file) if header.endswith(".pb.h")}
    messages = {str(path) for folder in folders for path in (ROOT / "proto" / folder).glob("*.proto")}
    digest = hashlib.sha256(" ".join(flags).replace(str(ROOT), "").encode())
    for included in sorted(reached | messages):
        digest.update(included.replace(str(ROOT), "").encode() + (ROOT / included).read_bytes())
    passed = CACHE / digest.hexdigest()
    if not passed.exists():
        if subprocess.run([*flags, "-w", "-fsyntax-only", "-x", "c++", str(ROOT / name)], cwd=BUILD).returncode != 0:
            return False
        passed.touch()
    return True


def all_compile_alone(files: list[str]) -> bool:
    # A header that some file includes first is checked with that file.
    covered = {includes_of(name)[0] for name in files if name.endswith(".cpp") and includes_of(name)
               and Path(includes_of(name)[0]) == Path(name).with_suffix(".hpp")}
    chosen = [name for name in files if name not in covered]
    if not chosen:
        return True
    print(f"compiling alone: {len(chosen)} files", flush=True)
    flags = flags_by_folder()

    def check(name: str) -> bool:
        # A folder of headers alone has no flags of its own, and needs no more than the core's.
        nearest = next((path for path in (ROOT / name, *(ROOT / name).parents) if path in flags), ROOT / "shared/core")
        return compiles_alone(name, flags[nearest])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(check, chosen)))
