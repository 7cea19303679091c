"""Run every linter on the given paths, or on the whole project. Started by `./run lint`."""
import subprocess
import sys
from pathlib import Path

from alone import all_compile_alone
from definitions import each_defined_once
from layers import all_within_layers
from platforms import is_for_windows, none_knows_the_system, platform_compiles_for_windows
from project import CACHE, ROOT, project_files
from stock_ids import none_names_stock
from tidy import all_tidy


def passes(command: list[str], files: list[str]) -> bool:
    if not files:
        return True
    print(f"{command[0]}: {len(files)} files", flush=True)
    return subprocess.run(command + files, cwd=ROOT).returncode == 0


def main() -> int:
    files = project_files(sys.argv[1:])
    cpp = [name for name in files if name.endswith((".cpp", ".hpp"))]
    python = [name for name in files if name.endswith(".py")]
    shell = [name for name in files if name.endswith(".sh") or Path(name).name in ("run", "add-to-desktop")]
    CACHE.mkdir(parents=True, exist_ok=True)
    results = [
        passes(["clang-format-19", "--dry-run", "--Werror"], cpp),
        passes(["shellcheck"], shell),
        passes(["flake8"], python),
        passes(["mypy", "--strict"], [name for name in python if not name.startswith("tests/")]),
        each_defined_once([name for name in project_files([]) if name.endswith((".cpp", ".hpp"))]),
        none_names_stock(cpp),
        none_knows_the_system(cpp),
        platform_compiles_for_windows(cpp),
        all_within_layers(cpp) and all_compile_alone([name for name in cpp if not is_for_windows(name)]),
        all_tidy([name for name in cpp if name.endswith(".cpp")]),
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
