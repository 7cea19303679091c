"""Wine with the zip unpacked in it, and Linux with its own build. Each has a display, and runs programs by name."""
import atexit
import functools
import os
import shutil
import struct
import subprocess
import time
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
SCRATCH = ROOT / "build-windows" / "wine"
SCREEN = (1600, 900)
PATIENCE_SECONDS = 120
PICTURES = bool(os.environ.get("LEYLINE_PICTURES"))


def eventually(what: str, find: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.03)
    return found


def package(ending: str) -> Path:
    return max((ROOT / "build/packages").glob(f"leyline-*-windows-x86_64{ending}"), key=os.path.getmtime)


def end(process: subprocess.Popen[Any]) -> None:
    process.terminate()
    process.wait()


class System:
    data: Path

    def __init__(self, name: str) -> None:
        self.folder = SCRATCH / name
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        screen = ["-screen", "0", "{}x{}x24".format(*SCREEN), "-fbdir", str(self.folder)]
        display = subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen],
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        atexit.register(end, display)
        assert display.stdout
        self.environment = dict(os.environ, DISPLAY=":" + display.stdout.readline().strip(), LC_ALL="C.UTF-8",
                                LP_NUM_THREADS="0", **({} if PICTURES else {"LP_NO_RAST": "1"}))

    def command(self, program: str, *arguments: str | Path) -> list[str]:
        raise NotImplementedError

    def start(self, program: str, *arguments: str | Path, **options: Any) -> subprocess.Popen[str]:
        return subprocess.Popen(self.command(program, *arguments), env=self.environment, text=True, **options)

    def run(self, program: str, *arguments: str | Path) -> str:
        return self.tool(*self.command(program, *arguments))

    def tool(self, *command: object) -> str:
        return subprocess.run([str(word) for word in command], env=self.environment, stdout=subprocess.PIPE, check=True,
                              encoding="utf-8", errors="replace", timeout=PATIENCE_SECONDS).stdout

    def save_picture(self, name: str, width: int, height: int) -> None:
        """Of the display's upper left corner."""
        if not PICTURES:
            return
        pixels = (self.folder / "Xvfb_screen0").read_bytes()[-4 * SCREEN[0] * SCREEN[1]:]
        rgb = bytearray(len(pixels) // 4 * 3)
        rgb[0::3], rgb[1::3], rgb[2::3] = pixels[2::4], pixels[1::4], pixels[0::4]
        rows = b"".join(b"\0" + rgb[3 * SCREEN[0] * y:3 * (SCREEN[0] * y + width)] for y in range(height))
        chunks = (b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(rows), b"IEND")
        (self.folder / f"{name}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks))


class Linux(System):
    def __init__(self) -> None:
        super().__init__("linux")
        self.home = self.folder
        self.data = self.folder / "leyline"
        self.environment.update(XDG_DATA_HOME=str(self.folder), XDG_CONFIG_HOME=str(self.folder), HOME=str(self.folder),
                                ALSOFT_DRIVERS="null")

    def command(self, program: str, *arguments: str | Path) -> list[str]:
        return [str(ROOT / "build/bin" / program), *map(str, arguments)]

    def name_of(self, path: Path) -> str:
        return str(path)

    def path_of(self, name: str) -> Path:
        return Path(name)

    def ask_to_close(self, game: subprocess.Popen[str]) -> None:
        game.terminate()


class Wine(System):
    """The user's name and the game's folder have letters that no one code page holds."""

    def __init__(self) -> None:
        super().__init__("windows")
        self.drive = self.folder / "prefix/drive_c"
        self.home = self.drive / "users/Игрок 遊"
        self.data = self.home / "AppData/Roaming/Leyline"
        self.sound = self.folder / "sound.raw"
        sound_card = self.folder / "alsa.conf"
        sound_card.write_text(f'pcm.default {{ type file; slave.pcm {{ type null }}; file "{self.sound}" }}\n')
        self.environment.update(WINEPREFIX=str(self.drive.parent), WINEDEBUG="-all", USER=self.home.name,
                                WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winepulse.drv,winedbg.exe=",
                                HOME=str(self.folder), ALSA_CONFIG_PATH=str(sound_card))
        self.drive.parent.mkdir()
        # Kept running, and started apart from any program whose output is read to its end.
        quiet: dict[str, Any] = {"env": self.environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wineserver", "--persistent=600"], check=True, **quiet)
        atexit.register(subprocess.run, ["wineserver", "--kill"], **quiet)
        subprocess.run(["wine", "wineboot"], check=True, **quiet)
        with zipfile.ZipFile(package(".zip")) as archive:
            archive.extractall(self.drive / "Мои игры é")
        self.unpacked = self.drive / "Мои игры é" / package(".zip").stem

    def command(self, program: str, *arguments: str | Path) -> list[str]:
        own = self.unpacked / f"bin/{program}.exe"
        words: tuple[str | Path, ...] = (own if program.startswith("leyline") else program, *arguments)
        return ["wine", *(self.name_of(word) if isinstance(word, Path) else word for word in words)]

    def name_of(self, path: Path) -> str:
        inside = path.is_relative_to(self.drive)
        return (f"C:/{path.relative_to(self.drive)}" if inside else f"Z:{path}").replace("/", "\\")

    def path_of(self, name: str) -> Path:
        return self.drive.parent / "dosdevices" / name[:2].lower() / name[3:].replace("\\", "/")

    def ask_to_close(self, game: subprocess.Popen[str]) -> None:
        self.tool("xdotool", "key", "alt+F4")

    def log_off(self) -> None:
        self.run("wineboot", "--end-session")

    def registry(self, key: str) -> str:
        """Its values and those below it; nothing if it is not there."""
        exported = self.folder / "exported.reg"
        exported.unlink(missing_ok=True)
        self.start("reg", "export", key, exported, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL).wait()
        return exported.read_text("utf-16").replace("\\\\", "\\").replace('\\"', '"') if exported.exists() else ""


wine = functools.cache(Wine)
linux = functools.cache(Linux)
