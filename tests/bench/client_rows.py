"""The client's figures: the real program under Xvfb, with Mesa's software renderer."""
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rows import BUILD, Row, at_most, json_from

GAME = (str(BUILD / "bin/leyline"), "--size", "1280x720")
REDUCED = 1  # as `last_detail` has it
STARTS = 5
PATIENCE_SECONDS = 60

# Each round is ten minutes. A new save may enter a later map of Arcanum only with a scenario.
OUTER_ROUND = ("arcanum,kings_road,120", "tanabata,standard,100", "fishing,lake,80",
               "arcanum,obsidian_keep,120,wave:1", "tanabata,riverbank,100", "fishing,reef,80")
INNER_ROUND = ("arcanum,hydra_delta,120,wave:1", "tanabata,bamboo_grove,100", "fishing,bayou,80",
               "arcanum,frostfall_pass,120,wave:1", "tanabata,moon_pond,100", "fishing,fjord,80")
CLOCK_RATE = 10
LEVEL_WITHIN_MIB = 5


def scene_run(scene: str, environment: dict[str, str], *flags: str) -> Any:
    return json_from(*GAME, "--scene", scene, "--frames", 600, "--json", *flags, environment=environment)


def sieges(environment: dict[str, str]) -> Iterator[Row]:
    for scene in ("arcanum-siege", "arcanum-siege-300"):
        run = scene_run(scene, environment)
        yield at_most(f"{scene}: update and build a frame, p99", run["frame_cpu_ms_p99"], 4, "ms")
        yield at_most(f"{scene}: draw calls", run["draw_calls_max"], 60)
        yield at_most(f"{scene}: first frame", run["first_frame_ms"] / 1000, 2, "s")
        yield at_most(f"{scene}: memory", run["peak_memory_mib"], 300, "MiB")
        yield f"{scene}: software rendering", f"{run['fps']:.0f} fps", "at least 30 fps", run["fps"] >= 30
    run = scene_run("arcanum-siege", environment, "--detail", "reduced")
    yield ("arcanum-siege: software rendering at reduced detail",
           f"{run['fps']:.0f} fps; {run['process_cpu_ms_per_frame']:.1f} ms of CPU a frame", "at least 55 fps",
           run["fps"] >= 55 and run["last_detail"] == REDUCED)


def seconds_to_the_hub(environment: dict[str, str]) -> float:
    """From starting the program, on a new data folder, until it has shown its first frame."""
    with tempfile.TemporaryDirectory() as home:
        probe = Path(home, "probe.json")
        began = time.monotonic()
        with subprocess.Popen([*GAME, "--testing", "--probe", probe],
                              env=environment | {"XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}) as game:
            try:
                while not probe.exists():
                    if game.poll() is not None or time.monotonic() > began + PATIENCE_SECONDS:
                        raise RuntimeError("the game showed no frame")
                    time.sleep(0.005)
                seconds = time.monotonic() - began
                if json.loads(probe.read_text())["screen"] != "hub":
                    raise RuntimeError("the game did not start on the hub")
                return seconds
            finally:
                game.terminate()


def first_frame(environment: dict[str, str]) -> Iterator[Row]:
    starts = [seconds_to_the_hub(environment) for _ in range(STARTS)]
    usual = statistics.median(starts)
    yield ("From starting the game to the hub's first frame",
           f"{usual:.2f} s; {max(starts):.2f} s for the slowest of {STARTS}", "at most 1.5 s", usual <= 1.5)


def long_play(environment: dict[str, str]) -> Iterator[Row]:
    # Pinned, so that the figure does not depend on the machine's speed. Full detail has mipmaps.
    stops = json_from(*GAME, "--detail", "full", "--clock-rate", CLOCK_RATE, "--fps", 10,
                      "--tour", *OUTER_ROUND, *INNER_ROUND, *OUTER_ROUND, environment=environment)
    played = all(stop["commands"] > 0 and stop["frames"] > 0 for stop in stops)
    minutes, most = sum(stop["seconds"] for stop in stops) / 60, max(stop["memory_mib"] for stop in stops)
    yield (f"Memory over {minutes:.0f} minutes of all three games",
           f"{most:.0f} MiB after the heaviest match; {stops[-1]['memory_in_hub_mib']:.0f} MiB in the hub at the end",
           "at most 300 MiB", played and most <= 300)
    yield "Memory at its highest instant then", f"{stops[-1]['peak_memory_mib']:.0f} MiB", "", None
    first, middle, last = (statistics.mean(stop["memory_in_hub_mib"] for stop in stops[start:start + len(OUTER_ROUND)])
                           for start in range(0, len(stops), len(OUTER_ROUND)))
    yield ("Memory between matches, in each ten minutes", f"{first:.0f}, {middle:.0f} and {last:.0f} MiB",
           f"the last at most {LEVEL_WITHIN_MIB} MiB over the one before", played and last <= middle + LEVEL_WITHIN_MIB)


def client() -> Iterator[Row]:
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as display:
        try:
            assert display.stdout is not None
            environment = os.environ | {"DISPLAY": ":" + display.stdout.readline().strip(), "ALSOFT_DRIVERS": "null"}
            for part in (sieges, first_frame, long_play):
                yield from part(environment)
        finally:
            display.terminate()
