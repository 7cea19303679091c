"""Run the benchmarks, and print each figure beside its target. Started by `./run bench [PART...]`."""
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent.parent / "build"
VOID_UNDER = 19  # snapshots a second
PEER_TRIES = 3
Row = tuple[str, str, str, bool | None]  # what, measured, target, whether it holds


def json_from(*command: object, environment: dict[str, str] | None = None) -> Any:
    finished = subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, env=environment)
    return json.loads(finished.stdout)


def benchmarks(part: str, **variables: str) -> dict[str, Any]:
    """The results by name, without the part before it and Google Benchmark's suffixes after it."""
    results = {}
    for result in json_from(BUILD / "tests/bin/leyline_bench", f"--benchmark_filter=^{part}/",
                            "--benchmark_format=json", environment=os.environ | variables)["benchmarks"]:
        if result.get("error_occurred"):
            sys.exit(f"{result['name']}: {result['error_message']}")
        words = result["name"].split("/")[1:]
        results["/".join(words[:1] + [word for word in words if word.isdigit()])] = result
    return results


def at_most(what: str, value: float, limit: float, unit: str = "") -> Row:
    return what, f"{value:.3g} {unit}", f"at most {limit:g} {unit}", value <= limit


def on_time(what: str, run: dict[str, float]) -> Row:
    return what, f"{run['ticks_on_time']:.2%}", "at least 99%", run["ticks_on_time"] >= 0.99


def peer_run() -> Any:
    """The peer's first run that is not void, or else its last."""
    for _ in range(PEER_TRIES):
        run = json_from(HERE / "colyseus/run", "--matches", 200, "--seconds", 30)
        if run["snapshots_per_client_second"] >= VOID_UNDER:
            break
        print(f"Void: Colyseus sent {run['snapshots_per_client_second']} snapshots a second.", file=sys.stderr)
    return run


def server() -> Iterator[Row]:
    peer = peer_run()
    runs = benchmarks("server")
    ours, cpu = runs["siege/200"], "cpu_us_per_match_second"
    for what, key, unit, divisor in (("CPU per match-second", cpu, "µs", 4),
                                     ("Bytes per client-second", "bytes_per_client_second", "B", 2),
                                     ("Memory per match", "rss_kib_per_match", "KiB", 3)):
        yield (f"{what}, 200 matches", f"{ours[key]:,.0f} {unit}; Colyseus {peer[key]:,.0f} {unit}; "
               f"1/{peer[key] / ours[key]:.1f}", f"at most 1/{divisor} of Colyseus", ours[key] * divisor <= peer[key])
    floor = benchmarks("floor", BYTES_PER_CLIENT_SECOND=f"{ours['bytes_per_client_second']:.0f}")["records/200"][cpu]
    yield ("CPU per match-second against the floor", f"{ours[cpu]:.0f} / {floor:.0f} µs = {ours[cpu] / floor:.2f}",
           "at most 1.4", ours[cpu] <= 1.4 * floor)
    rates = [run["snapshots_per_client_second"] for run in (ours, peer, runs["siege/100"], runs["siege/1000"])]
    yield ("Snapshots a second", "{:.1f}; Colyseus {:.1f}; at 100 and 1,000 matches {:.1f} and {:.1f}".format(*rates),
           f"at least {VOID_UNDER}, or the run is void", min(rates) >= VOID_UNDER)
    yield on_time("Ticks on time, 1,000 matches", runs["siege/1000"])
    many, few = runs["siege/1000"][cpu], runs["siege/100"][cpu]
    yield ("CPU per match-second, 1,000 against 100", f"{many:.0f} / {few:.0f} µs = {many / few:.2f}", "at most 1.3",
           many <= 1.3 * few)
    yield "Matches when new ones were refused", f"{runs['full']['matches']:,.0f}", "", runs["full"]["refused"] == 1
    yield on_time("Ticks on time then", runs["full"])
    yield "Snapshots a second then", f"{runs['full']['snapshots_per_client_second']:.1f}", "", None
    yield "CPU per match-second, paused", f"{runs['paused'][cpu]:.0f} µs", "", None
    yield "CPU per match-second, before the first wave", f"{runs['idle'][cpu]:.0f} µs", "", None


def versus() -> Iterator[Row]:
    runs, cpu = benchmarks("versus"), "cpu_us_per_match_second"
    for mode in ("arcanum", "tanabata", "fishing"):
        race, solos = runs[f"{mode}/8"][cpu], 8 * runs[f"{mode}/1"][cpu]
        yield (f"CPU of a race of 8 against 8 solos, {mode}", f"{race:,.0f} / {solos:,.0f} µs = {race / solos:.2f}",
               "at most 1.2", race <= 1.2 * solos)


def rules() -> Iterator[Row]:
    runs = benchmarks("rules")
    siege, wave = runs["siege_tick/80"], runs["tanabata_tick"]
    yield at_most("A siege tick", siege["real_time"], 5, "µs")
    yield at_most("Allocations in 100,000 warm siege ticks", siege["allocations"], 0)
    yield at_most("With ten times the enemies", runs["siege_tick/800"]["real_time"] / siege["real_time"], 12, "times")
    yield at_most(f"A tick of Tanabata's heaviest wave ({wave['wave']:.0f}) under {wave['towers']:.0f} towers",
                  wave["real_time"], 20, "µs")
    yield at_most("A placement on that board", runs["tanabata_placement"]["real_time"], 300, "µs")


def client() -> Iterator[Row]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            assert display.stdout is not None
            environment = os.environ | {"DISPLAY": ":" + display.stdout.readline().strip(), "ALSOFT_DRIVERS": "null"}
            for scene in ("arcanum-siege", "arcanum-siege-300"):
                run = json_from(BUILD / "bin/leyline", "--scene", scene, "--size", "1280x720", "--frames", 600,
                                "--json", environment=environment)
                yield at_most(f"{scene}: update and build a frame, p99", run["frame_cpu_ms_p99"], 4, "ms")
                yield at_most(f"{scene}: draw calls", run["draw_calls_max"], 60)
                yield at_most(f"{scene}: first frame", run["first_frame_ms"] / 1000, 2, "s")
                yield at_most(f"{scene}: memory", run["peak_memory_mib"], 300, "MiB")
                yield f"{scene}: software rendering", f"{run['fps']:.0f} fps", "at least 30 fps", run["fps"] >= 30
        finally:
            display.terminate()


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


def main() -> None:
    parts = {part.__name__: part for part in (server, versus, rules, client, database)}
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
