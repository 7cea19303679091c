"""Keep what knows the operating system in the two platform folders, and check that their Windows half compiles."""
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from project import ROOT

# C++'s own headers have no ending. Any other must belong to one of these libraries.
LIBRARIES = (r"absl|boost|CLI|fmt|freetype|google|miniupnpc|nlohmann|openssl|prometheus|SFML|spdlog|SQLiteCpp"
             r"|toml\+\+|unicode")
PORTABLE = re.compile(rf"({LIBRARIES})/.*|(hb|png|sodium|sqlite3|zip|zstd)\.h|(?!csignal)\w+")
SYSTEM_WORDS = re.compile(r'\b(_WIN32|__linux__)\b|"/(proc|dev)/')

WINDOWS_COMPILER = ["x86_64-w64-mingw32-g++-posix", "-std=c++20", "-fsyntax-only", "-Wall", "-Wextra", "-Werror",
                    "-Wno-missing-field-initializers", "-D_WIN32_WINNT=0x0a00", "-DNOMINMAX", "-DWIN32_LEAN_AND_MEAN"]


def is_for_windows(name: str) -> bool:
    return "windows" in Path(name).parts


def faults_of(name: str) -> list[str]:
    text = (ROOT / name).read_text()
    included = re.findall(r"^#include <(.+)>", text, re.MULTILINE)
    headers = [header for header in included if not PORTABLE.fullmatch(header)]
    return [f"{name}: {found} belongs in a platform folder"
            for found in headers + [word[0] for word in SYSTEM_WORDS.finditer(text)]]


def none_knows_the_system(files: list[str]) -> bool:
    source = [name for name in files if not name.startswith(("tests/", "shared/platform/", "client/platform/"))]
    faults = [fault for name in source for fault in faults_of(name)]
    print(f"system headers: {len(source)} files", *faults, sep="\n", flush=True)
    return not faults


def platform_compiles_for_windows(files: list[str]) -> bool:
    """Against this machine's headers of the three libraries that it uses, so that none has to be cross-built."""
    chosen = [name for name in files if is_for_windows(name) and "/platform/" in name and name.endswith(".cpp")]
    print(f"compiling for Windows: {len(chosen)} files", flush=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        for library in ("fmt", "SFML"):
            (Path(folder) / library).symlink_to(f"/usr/include/{library}")
        # Debian keeps a few of OpenSSL's in a folder for each architecture.
        (Path(folder) / "openssl").mkdir()
        for header in (*Path("/usr/include").glob("openssl/*.h"), *Path("/usr/include").glob("*-gnu/openssl/*.h")):
            (Path(folder) / "openssl" / header.name).symlink_to(header)
        command = [*WINDOWS_COMPILER, f"-I{ROOT}", "-isystem", folder]
        return not any(list(pool.map(lambda name: subprocess.run([*command, ROOT / name]).returncode, chosen)))
