"""Run the benchmarks, and print each figure beside its target. Started by `./run bench [PART...]`."""
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from client_rows import client
from google_benchmark import benchmarks
from rows import BUILD, Row, at_most
from server_rows import mix, server, versus


def rules() -> Iterator[Row]:
    runs = benchmarks("rules")
    siege, wave = runs["siege_tick/80"], runs["tanabata_tick"]
    yield at_most("A siege tick", siege["real_time"], 5, "µs")
    yield at_most("Allocations in 100,000 warm siege ticks", siege["allocations"], 0)
    yield at_most("With ten times the enemies", runs["siege_tick/800"]["real_time"] / siege["real_time"], 12, "times")
    yield at_most(f"A tick of Tanabata's heaviest wave ({wave['wave']:.0f}) under {wave['towers']:.0f} towers",
                  wave["real_time"], 20, "µs")
    yield at_most("A placement on that board", runs["tanabata_placement"]["real_time"], 300, "µs")


def database() -> Iterator[Row]:
    runs = benchmarks("database")
    times = runs["requests"]
    for what, name in (("Signing in by token", "sign_in"), ("Signing in as a new guest", "guest"),
                       ("A leaderboard of weights", "weights"), ("A leaderboard of perfect wins", "perfect_wins"),
                       ("A history", "history"), ("Starting and leaving a run", "start_and_leave")):
        few, many = times[f"{name}/few"], times[f"{name}/many"]
        yield (f"{what}, 100,000 players against 10,000", f"{many:.1f} / {few:.1f} ms = {many / few:.2f}", "at most 2",
               many <= 2 * few)
    beside_boards = runs["beside_leaderboards"]["median"]
    yield "Signing in while 20 clients ask for leaderboards", f"{beside_boards:.1f} ms", "", None
    admin = runs["beside_admin"]
    verbs = {name.removeprefix("verb/"): slowest for name, slowest in admin.items() if name.startswith("verb/")}
    worst = max(verbs, key=lambda verb: verbs[verb])
    yield at_most(f"The slowest sign-in during any admin verb ({worst})", verbs[worst], 100, "ms")
    yield at_most(f"The slowest during an import of {admin['import_bytes'] / 1e6:.0f} MB", verbs["import"], 100, "ms")


def build() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", BUILD.parent, f"{folder}/leyline"], check=True)
        empty_caches = {"XDG_CACHE_HOME": f"{folder}/cache", "CCACHE_DIR": f"{folder}/cache/ccache"}
        began = time.monotonic()
        subprocess.run([f"{folder}/leyline/run", "build"], check=True, env=os.environ | empty_caches,
                       stderr=subprocess.DEVNULL)
        yield at_most(f"`./run` from cold on {os.cpu_count()} cores", (time.monotonic() - began) / 60, 10, "minutes")


def main() -> None:
    parts = {part.__name__: part for part in (server, mix, versus, rules, client, database, build)}
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts):
        print(f"Usage: ./run bench [{' | '.join(parts)}]...", file=sys.stderr)
        sys.exit(2)
    print("| Figure | Measured | Target | Holds |\n|---|---|---|---|", flush=True)
    for name in chosen:
        for what, measured, target, holds in parts[name]():
            verdict = {True: "yes", False: "NO", None: ""}[holds]
            print(f"| {what} | {measured.strip()} | {target.strip()} | {verdict} |", flush=True)


if __name__ == "__main__":
    main()
