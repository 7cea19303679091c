"""Hold the include graph to the arrows of docs/architecture.md. The include path is global, so the compiler cannot."""
import functools
import graphlib
from fnmatch import fnmatch
from pathlib import PurePosixPath

from project import ROOT, includes_of, project_files

MODES = sorted(folder.name for folder in (ROOT / "shared/modes").iterdir() if folder.is_dir())

# A folder may include itself, the folders beside it here, and all that those may. MODE is one mode throughout.
ARROWS: dict[str, list[str]] = {
    "shared/platform": [],
    "shared/platform/posix": ["shared/platform"],
    "shared/platform/windows": ["shared/platform"],
    "shared/core": ["shared/platform"],
    "shared/wire": ["shared/core"],
    "shared/discovery": ["shared/wire"],
    "shared/state": ["shared/core"],
    "shared/content": ["shared/core"],
    "shared/match": ["shared/state", "shared/content"],
    "shared/defence": ["shared/match"],
    "shared/versus": ["shared/match"],
    "shared/cli": ["shared/match"],
    "shared/modes/MODE/model": ["shared/defence"],
    "shared/modes/MODE/view": ["shared/modes/MODE/model"],
    "shared/modes/MODE/sim": ["shared/modes/MODE/model"],
    "shared/modes/MODE/bots": ["shared/modes/MODE/view"],
    "shared/modes/MODE/balance": ["shared/modes/MODE/bots", "shared/modes/MODE/sim"],
    "shared/modes/MODE": ["shared/modes/MODE/balance"],
    "shared/modes": ["shared/versus"],

    "server/metrics": ["shared/core"],
    "server/text": ["shared/core"],
    "server/config": ["shared/wire"],
    "server/tasks": ["server/metrics"],
    "server/store": ["server/tasks", "server/text", "shared/versus"],
    "server/accounts": ["server/store", "server/config"],
    "server/progress": ["server/store"],
    "server/moderation": ["server/accounts"],
    "server/rooms": ["server/moderation", "server/progress"],
    "server/visits": ["server/accounts", "server/progress", "shared/modes"],
    "server/admin": ["server/moderation", "server/progress"],
    "server/net": ["server/rooms", "server/visits", "shared/modes"],
    "server/ops": ["shared/discovery", "server/net", "server/admin"],
    "server/apps": ["server/ops", "shared/cli"],

    "client/platform": ["shared/core"],
    "client/platform/x11": ["client/platform"],
    "client/platform/windows": ["client/platform", "shared/platform/windows"],
    "client/audio": ["client/platform"],
    "client/gfx": ["client/platform", "shared/content"],
    "client/net": ["shared/modes", "shared/wire"],
    "client/hosting": ["client/net", "shared/discovery"],
    "client/ui": ["client/gfx", "shared/match"],
    "client/screens": ["client/ui", "client/hosting", "client/audio"],
    "client/together": ["client/screens"],
    "client/packs": ["client/together"],
    "client/editor": ["client/packs"],
    "client/defence": ["client/together", "shared/defence"],
    "client/versus": ["client/defence"],
    "client/modes/MODE/world": ["client/defence", "shared/modes/MODE/view"],
    "client/modes/MODE/input": ["client/modes/MODE/world"],
    "client/modes/MODE/hud": ["client/modes/MODE/input"],
    "client/modes/MODE/screens": ["client/modes/MODE/hud"],
    "client/modes/MODE/editor": ["client/modes/MODE/screens", "client/editor"],
    "client/modes/MODE": ["client/modes/MODE/editor"],
    "client/modes": ["client/screens"],
    "client/apps/bot": ["client/net", "shared/discovery", "shared/cli"],
    "client/apps/leyline": ["client/modes", "client/editor", "client/versus", "shared/cli"],
}

# Files that join two layers, and the headers that they may include for it.
JOINTS: list[tuple[str, str]] = [
    ("shared/modes/registry.cpp", "shared/modes/MODE/mode.hpp"),
    ("client/modes/registry.cpp", "client/modes/MODE/client_mode.hpp"),
    ("shared/modes/MODE/sim/match.?pp", "shared/modes/MODE/view/*"),
    ("client/modes/MODE/*", "shared/modes/MODE/mode.hpp"),
    ("client/apps/leyline/solo_launcher.?pp", "server/ops/embedded_server.hpp"),
    ("server/progress/*", "leyline/v1/MODE/progress.pb.h"),
    ("server/visits/MODE.cpp", "shared/modes/MODE/*"),
    ("server/visits/*", "shared/defence/achievements.hpp"),
    ("*/modes/MODE/*", "leyline/v1/MODE/*"),
]


@functools.cache
def arrows() -> dict[str, list[str]]:
    return {folder.replace("MODE", mode): [target.replace("MODE", mode) for target in targets]
            for folder, targets in ARROWS.items() for mode in MODES}


@functools.cache
def folders_below(folder: str) -> frozenset[str]:
    return frozenset({folder}).union(*map(folders_below, arrows()[folder]))


def may_include(name: str, header: str) -> bool:
    folder = str(PurePosixPath(header).parent)
    return (folder in ("leyline", "leyline/v1") or folder in folders_below(str(PurePosixPath(name).parent))
            or any(fnmatch(name, file.replace("MODE", mode)) and fnmatch(header, allowed.replace("MODE", mode))
                   for file, allowed in JOINTS for mode in MODES))


def faults_of(name: str) -> list[str]:
    if str(PurePosixPath(name).parent) not in arrows():
        return [f"{name}: its folder has no place among the arrows of .ci/layers.py"]
    return [f"{name}: may not include {header}" for header in includes_of(name) if not may_include(name, header)]


def all_within_layers(files: list[str]) -> bool:
    source = [name for name in files if not name.startswith("tests/")]
    faults = [fault for name in source for fault in faults_of(name)]
    headers = [name for name in project_files([]) if name.endswith(".hpp")]
    try:
        graphlib.TopologicalSorter({name: includes_of(name) for name in headers}).prepare()
    except graphlib.CycleError as cycle:
        faults.append("headers include each other: " + " <- ".join(cycle.args[1]))
    print(f"layers: {len(source)} files", *faults, sep="\n", flush=True)
    return not faults
