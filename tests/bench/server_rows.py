"""What a server costs: in the siege beside the floor and two peers, in an evening's mix, and in races."""
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from google_benchmark import benchmarks
from rows import Row, json_from

HERE = Path(__file__).resolve().parent
CPU = "cpu_us_per_match_second"
VOID_UNDER = 19  # snapshots a second
PEER_TRIES = 3
ON_TIME = 0.995
LEAST_BOT_TURNS = 5  # a second; bots that wait for a core send fewer commands


def peer_run(peer: str) -> Any:
    """The peer's first run that is not void, or else its last."""
    for _ in range(PEER_TRIES):
        run = json_from(HERE / peer / "run", "--matches", 200, "--seconds", 30)
        if run["snapshots_per_client_second"] >= VOID_UNDER:
            break
        print(f"Void: {peer} sent {run['snapshots_per_client_second']} snapshots a second.", file=sys.stderr)
    return run


def ratio(what: str, ours: float, other: float, unit: str, limit: float | None = None) -> Row:
    def shown(value: float, digits: str) -> str:
        return f"1/{1 / value:{digits}}" if value <= 0.5 else f"{value:{digits}}"

    return (what, f"{ours:,.0f} / {other:,.0f} {unit} = {shown(ours / other, '.2g' if ours < other else '.2f')}",
            f"at most {shown(limit, 'g')}" if limit else "", ours <= other * limit if limit else None)


def server() -> Iterator[Row]:
    colyseus, bun = peer_run("colyseus"), peer_run("bun")
    runs = benchmarks("server")
    ours, sent, memory = runs["siege/200/1"], "bytes_per_client_second", "rss_kib_per_match"
    floor = benchmarks("floor", BYTES_PER_CLIENT_SECOND=f"{ours[sent]:.0f}")["records/200"]
    yield ratio("Siege: CPU per match-second against the floor", ours[CPU], floor[CPU], "µs", 1.4)
    for what, key, unit, of_colyseus, of_bun in (("CPU per match-second", CPU, "µs", 1 / 8, 1 / 2),
                                                 ("bytes per client-second", sent, "B", 1 / 2, None),
                                                 ("memory per match", memory, "KiB", 1 / 5, None)):
        yield ratio(f"Siege: {what} against Colyseus", ours[key], colyseus[key], unit, of_colyseus)
        yield ratio(f"Siege: {what} against Bun", ours[key], bun[key], unit, of_bun)
    rates = [run["snapshots_per_client_second"] for run in (ours, colyseus, bun)]
    yield ("Siege: snapshots a second", "{:.1f}; Colyseus {:.1f}; Bun {:.1f}".format(*rates),
           f"at least {VOID_UNDER}, or the run is void", min(rates) >= VOID_UNDER)
    one, two = runs["siege/400/1"][CPU], runs["siege/400/2"][CPU]
    yield ("Two workers against one, matches per CPU-second in 400 sieges",
           f"{1e6 / two:,.0f} / {1e6 / one:,.0f} = {one / two:.3f}", "at least 0.9", one / two >= 0.9)
    yield "CPU per match-second, paused", f"{runs['paused'][CPU]:.0f} µs", "", None
    yield "CPU per match-second, before the first wave", f"{runs['idle'][CPU]:.0f} µs", "", None


def mix() -> Iterator[Row]:
    runs = benchmarks("mix")

    def figures(run: str, size: int) -> dict[str, float]:
        return {key.split("/")[1]: value for key, value in runs[run].items() if key.startswith(f"{size}/")}

    def described(run: dict[str, float]) -> str:
        return (f"{run[CPU]:,.0f} µs a match-second; {run['bytes_per_client_second']:,.0f} B a client-second; "
                f"{run['rss_mib']:.0f} MiB; a command's p99 {run['command_ms_p99']:.0f} ms; "
                f"{run['ticks_on_time']:.2%} on time")

    for size in (50, 200, 500, 1000):
        run = figures("sizes", size)
        yield f"Mix of {size:,} ({run['matches']:,.0f} live, {run['clients']:,.0f} clients)", described(run), "", None
    full = figures("full", 7000)
    yield (f"Mix, one worker filled until it refuses ({full['matches']:,.0f} live)", described(full),
           f"at least {ON_TIME:.1%} on time", full["refused"] > 0 and full["ticks_on_time"] >= ON_TIME)
    for where, run in (("in the mix of 1,000", figures("sizes", 1000)), ("with the full worker", full)):
        turns = run["bot_turns_a_second"]
        yield (f"A bot's turns a second {where}", f"{turns:.1f}", f"at least {LEAST_BOT_TURNS}, or that row is void",
               turns >= LEAST_BOT_TURNS)


def versus() -> Iterator[Row]:
    runs = benchmarks("versus")
    for mode in ("arcanum", "tanabata", "fishing"):
        yield ratio(f"CPU of a race of 8 against 8 solos, {mode}", runs[f"{mode}/8"][CPU], 8 * runs[f"{mode}/1"][CPU],
                    "µs", 1.2)
