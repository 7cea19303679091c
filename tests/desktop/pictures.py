"""Remake docs/screenshots: a still of each game, and a film of a bot playing each. Needs Xvfb and ImageMagick."""
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent.parent
GAME = ROOT / "build/bin/leyline"
OUT = ROOT / "docs/screenshots"
STILLS = {"arcanum": "arcanum-runes", "tanabata": "tanabata-close", "fishing": "fishing-dawn"}

Facts = dict[str, Any]
# The stop of a tour, and when to begin filming it. A tour zooms in halfway, so each is long enough not to.
TAKES: dict[str, tuple[str, Callable[[Facts], Any]]] = {
    "arcanum": ("arcanum,kings_road,3600", lambda facts: facts.get("wave", 0) >= 5 and facts["enemies"] >= 12),
    "tanabata": ("tanabata,riverbank,3600", lambda facts: facts.get("wave", 0) >= 14 and facts["phase_name"] == "wave"),
    "fishing": ("fishing,reef,3600", lambda facts: facts.get("activity") == "bite"),
}
FILM_SIZE = "640x360"
FILM_FPS = 12
TAKE_SECONDS = 5


@contextmanager
def running(*command: object, **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen([str(word) for word in command], text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display(size: str, folder: Path) -> Iterator[dict[str, str]]:
    """The environment of a new display, whose pixels are in the folder's file Xvfb_screen0."""
    with running("Xvfb", "-displayfd", 1, "-screen", 0, f"{size}x24", "-fbdir", folder, "-nocursor", "-nolisten", "tcp",
                 "-noreset", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout is not None
        yield os.environ | {"DISPLAY": ":" + server.stdout.readline().strip(), "ALSOFT_DRIVERS": "null"}


def shoot_stills(folder: Path) -> None:
    with display("1600x900", folder) as environment:
        for name, scene in STILLS.items():
            shot = folder / "shot.png"
            subprocess.run([GAME, "--scene", scene, "--size", "1600x900", "--screenshot", shot], check=True,
                           env=environment)
            subprocess.run(["convert", shot, "-strip", "-quality", "82", OUT / f"{name}.jpg"], check=True)


def frames_shown(probe: Path, game: "subprocess.Popen[str]") -> Iterator[Facts]:
    """The facts of each frame, as soon as it is in the window."""
    seen = 0
    while game.poll() is None:
        if probe.exists() and (written := probe.stat().st_mtime_ns) != seen:
            seen = written
            yield json.loads(probe.read_text())["facts"]
        time.sleep(0.005)
    raise RuntimeError("the tour ended before it was filmed")


def film_take(name: str, folder: Path) -> list[str]:
    """Returns the frames as ImageMagick's arguments, each shown for as long as it was in the window."""
    stop, worth_filming = TAKES[name]
    folder.mkdir()
    probe = folder / "probe.json"
    grabs: list[tuple[float, bytes]] = []
    with (display(FILM_SIZE, folder) as environment,
          running(GAME, "--size", FILM_SIZE, "--detail", "full", "--fps", FILM_FPS, "--probe", probe, "--tour", stop,
                  env=environment, stderr=subprocess.DEVNULL) as game):
        for facts in frames_shown(probe, game):
            if grabs or worth_filming(facts):
                grabs.append((time.monotonic(), (folder / "Xvfb_screen0").read_bytes()))
                if grabs[-1][0] - grabs[0][0] > TAKE_SECONDS:
                    break
    arguments = []
    for number, ((shown, pixels), (replaced, _)) in enumerate(zip(grabs, grabs[1:])):
        (folder / f"{number}.xwd").write_bytes(pixels)
        arguments += ["-delay", str(round(100 * (replaced - shown))), str(folder / f"{number}.xwd")]
    return arguments


def main() -> None:
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
        folder = Path(name)
        shoot_stills(folder)
        takes = pool.map(lambda game: film_take(game, folder / game), TAKES)
        frames = [argument for take in takes for argument in take]
        subprocess.run(["convert", "-loop", "0", *frames, "-quality", "60", OUT / "play.webp"], check=True)


if __name__ == "__main__":
    main()
