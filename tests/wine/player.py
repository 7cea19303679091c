"""The real game on either system, worked by a real pointer and keyboard, and read through --probe."""
import json
import math
import shutil
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from systems import PATIENCE_SECONDS, Linux, Wine, end, eventually, linux, wine

Frame = dict[str, Any]
Pixel = tuple[int, int]
OVER_DOUBLE_CLICK_SECONDS = 0.45


class Player:
    def __init__(self, system: Linux | Wine, *flags: str | Path) -> None:
        self.system = system
        self.probe = system.folder / "probe.json"
        self.probe.unlink(missing_ok=True)
        self.game = system.start("leyline", "--testing", "--probe", self.probe, *flags)
        self.last_click = ((0, 0), 0.0)

    def find_window(self) -> None:
        eventually("the first frame", lambda: self.probe.exists() or self.game.poll() is not None)
        self.frames()
        self.window = self.system.tool("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Leyline$").split()[0]
        self.do("windowmove", self.window, 0, 0, "windowfocus", self.window)

    def frame(self) -> Frame:
        if self.game.poll() is not None:
            raise ChildProcessError(f"the game has ended with {self.game.returncode}")
        return json.loads(self.probe.read_bytes())

    def fact(self, name: str) -> Any:
        return self.frame()["facts"].get(name)

    def wait(self, what: str, holds: Callable[[Frame], Any]) -> Frame:
        try:
            return eventually(what, lambda: not (now := self.frame())["busy"] and holds(now) and now)
        except TimeoutError as error:
            raise TimeoutError(f"{error}; the last frame: {self.frame()}") from None

    def wait_for(self, fact: str, *values: object) -> Frame:
        return self.wait(f"{fact} in {values}", lambda now: now["facts"].get(fact) in values)

    def wait_for_text(self, text: str) -> Frame:
        return self.wait(text, lambda now: any(text in shown for shown in now["texts"]))

    def frames(self) -> None:
        wanted = self.frame()["frame"] + 4
        self.wait("frames", lambda now: now["frame"] >= wanted)

    def do(self, *words: object) -> None:
        self.system.tool("xdotool", *words)
        self.frames()

    def place(self, name: str) -> Pixel:
        """Of a widget or a published point, once it is enabled and stands still."""
        def middle() -> Pixel:
            now = self.wait(name, lambda now: now["widgets"].get(name, {}).get("enabled") or name in now["facts"])
            box = now["widgets"].get(name) or now["facts"][name]
            self.frames()
            return round(box["x"] + box.get("w", 0) / 2), round(box["y"] + box.get("h", 0) / 2)
        return eventually(f"{name} to stand still", lambda: (at := middle()) == middle() and at)

    def point_at(self, at: Pixel) -> None:
        self.do("mousemove", "--window", self.window, *at)

    def click(self, *targets: str | Pixel) -> None:
        for target in targets:
            at = self.place(target) if isinstance(target, str) else target
            self.point_at(at)
            if math.dist(at, self.last_click[0]) < 48:
                time.sleep(max(0, self.last_click[1] + OVER_DOUBLE_CLICK_SECONDS - time.monotonic()))
            self.do("click", 1)
            self.last_click = (at, time.monotonic())

    def picture(self, name: str) -> None:
        window = self.frame()["window"]
        self.system.save_picture(name, window["w"], window["h"])

    def close(self) -> int:
        self.system.ask_to_close(self.game)
        return self.game.wait(PATIENCE_SECONDS)

    def invite(self) -> str:
        self.click("gathering.title", "gathering.invite")
        return str(self.wait("an invite", lambda now: now["facts"].get("invite"))["facts"]["invite"])

    def begin_arcanum(self) -> None:
        self.click("hub.arcanum", "story.skip", "start")
        self.wait_for("towers", 0)

    def tile(self, x: int, y: int) -> Pixel:
        origin, east, south = (self.place(name) for name in ("tile.0.0", "tile.20.0", "tile.0.10"))
        across, down = (round(o + (e - o) * x / 20 + (s - o) * y / 10) for o, e, s in zip(origin, east, south))
        return across, down

    def build_archer(self, x: int, y: int) -> None:
        towers = self.fact("towers")
        self.click(self.tile(x, y), "ring.archer")
        self.wait_for("towers", towers + 1)


class Playing(unittest.TestCase):
    """Each test begins with no save on either system."""

    def setUp(self) -> None:
        self.wine, self.linux = wine(), linux()
        self.forget_saves()

    def forget_saves(self) -> None:
        for system in (self.wine, self.linux):
            shutil.rmtree(system.data, ignore_errors=True)

    def launch(self, system: Linux | Wine, *flags: str | Path, size: str = "960x720") -> Player:
        player = Player(system, "--lang", "en", *(["--size", size] if size else []), *flags)
        self.addCleanup(end, player.game)
        player.find_window()
        return player
