import shutil
import unittest
from pathlib import Path

from player import Playing
from systems import ROOT, eventually, package, wine

SCHEME = r"HKCU\Software\Classes\leyline"
ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Leyline"
VERSION = package(".zip").name.split("-")[1]


def files_in(folder: Path) -> dict[Path, int]:
    return {path.relative_to(folder): path.stat().st_size for path in folder.rglob("*") if path.is_file()}


class Zip(unittest.TestCase):
    def test_each_program_has_an_icon_and_a_version_and_only_the_game_has_no_console(self) -> None:
        for name in ("leyline", "leyline-server", "leyline-admin", "leyline-sim", "leyline-bot"):
            program = wine().unpacked / f"bin/{name}.exe"
            self.assertEqual(wine().run(name, "--version"), f"{name} {VERSION}\n")
            self.assertIn("type=group_icon", wine().tool("wrestool", "--list", program))
            self.assertIn(f"FileVersion\0\0{VERSION}".encode("utf-16-le"), program.read_bytes())
            headers = wine().tool("x86_64-w64-mingw32-objdump", "--private-headers", program)
            self.assertIn("(Windows GUI)" if name == "leyline" else "(Windows CUI)", headers)

    def test_each_library_and_font_has_its_notice(self) -> None:
        sources = (ROOT / "deploy/windows/sources.txt").read_text().splitlines()[1:]
        libraries = {line.split()[0] for line in sources} - {"googletest", "rapidcheck"}
        for name in libraries | {"fonts-vollkorn", "fonts-linuxlibertine", "libcli11-dev", "mingw-w64-common",
                                 "gcc-mingw-w64-base", "libstb-dev", "libtomlplusplus-dev", "nlohmann-json3-dev"}:
            self.assertGreater((wine().unpacked / f"share/doc/leyline/notices/{name}.txt").stat().st_size, 500, name)


class Installer(Playing):
    def test_it_installs_what_the_zip_holds_a_link_reaches_the_game_and_the_uninstaller_keeps_saves(self) -> None:
        folder = self.wine.home / "AppData/Local/Programs/Leyline"
        shortcut = self.wine.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Leyline.lnk"
        self.wine.run(str(package("-setup.exe")), "/S")
        installed = files_in(folder)
        del installed[Path("uninstall.exe")]
        self.assertEqual(installed, files_in(self.wine.unpacked))
        self.assertTrue(shortcut.exists())
        self.assertIn(f'"DisplayVersion"="{VERSION}"', self.wine.registry(ENTRY))

        host, guest = self.launch(self.linux), self.launch(self.wine)
        # Windows shows the user's classes under this key by itself, and Wine does not.
        self.wine.run("reg", "copy", SCHEME, r"HKCR\leyline", "/s", "/f")
        self.wine.run("start", "/wait", host.invite())
        guest.wait_for("members", 2)
        self.assertEqual(guest.close(), 0)
        saved = files_in(self.wine.data)
        self.assertIn(Path("leyline.db"), saved)
        self.addCleanup(shutil.rmtree, folder)
        (folder / "own.txt").touch()
        self.wine.run(str(folder / "uninstall.exe"), "/S")
        # It goes on from a copy of itself, and removes this key last.
        eventually("the uninstaller", lambda: not self.wine.registry(SCHEME))
        self.assertEqual([path.name for path in folder.iterdir()], ["own.txt"])
        self.assertFalse(shortcut.exists() or self.wine.registry(ENTRY))
        self.assertEqual(files_in(self.wine.data), saved)
