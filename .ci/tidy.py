"""Run clang-tidy. It reads each target as one unit, because most of its time goes to reading library headers.

A unit that passed is remembered by the content of everything it includes.
"""
import hashlib
import json
import os
import shlex
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from project import CACHE, ROOT, output_of

BUILD = ROOT / "build-lint"
TIDY = os.environ.get("CLANG_TIDY", "clang-tidy")


def fingerprint(command: str, tidy_version: str) -> str:
    """Covers the linter, its settings, the flags and every included file, wherever the checkout stands."""
    arguments = shlex.split(command)
    output_at = arguments.index("-o")
    del arguments[output_at:output_at + 2]
    included = shlex.split(output_of(*arguments, "-M").replace("\\\n", " "))[1:]
    digest = hashlib.sha256()
    for text in (tidy_version.encode(), command.encode(), (ROOT / ".clang-tidy").read_bytes(),
                 *(Path(name).read_bytes() for name in included)):
        digest.update(text.replace(bytes(ROOT), b""))
    return digest.hexdigest()


def unit_is_tidy(unit: dict[str, str], tidy_version: str) -> bool:
    name = Path(unit["file"]).parts[-3].removesuffix(".dir") if "/Unity/" in unit["file"] else Path(unit["file"]).name
    try:
        passed = CACHE / fingerprint(unit["command"], tidy_version)
    except subprocess.CalledProcessError:
        return False
    if passed.exists():
        print(f"clang-tidy: {name} is unchanged", flush=True)
        return True
    started = time.monotonic()
    # Clang reports the deprecated call inside GCC 12's own std::stable_sort. GCC still reports ours.
    result = subprocess.run([TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "-p", BUILD,
                             "--extra-arg=-Wno-deprecated-declarations", unit["file"]], capture_output=True, text=True)
    if result.returncode != 0:
        print(f"clang-tidy: {name} FAILED\n{result.stdout or result.stderr}", flush=True)
        return False
    print(f"clang-tidy: {name} passed in {time.monotonic() - started:.0f} s", flush=True)
    passed.touch()
    return True


def all_tidy(sources: list[str]) -> bool:
    if not sources:
        return True
    output_of("cmake", "--preset", "lint")
    output_of("cmake", "--build", str(BUILD), "--target", "leyline_proto_headers")
    database = json.loads((BUILD / "compile_commands.json").read_text())
    units = {unit["file"]: unit for unit in database if "/Unity/" in unit["file"]}
    texts = {name: Path(name).read_text() for name in units}
    chosen = [units[name] for name, text in texts.items() if any(f'"{ROOT / source}"' in text for source in sources)]
    chosen += [unit for unit in database if unit["file"] in {str(ROOT / source) for source in sources}]
    version = output_of(TIDY, "--version")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(lambda unit: unit_is_tidy(unit, version), chosen)))
