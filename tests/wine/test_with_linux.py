import json
import shutil
from pathlib import Path

from player import Playing
from systems import Linux, Wine


def write_short_road(pack: Path) -> None:
    """King's Road with its first wave alone."""
    road = {"id": "kings_road",
            "challenges": [{"id": name, "remove": True} for name in ("bows_alone", "kings_purse")],
            "waves": [{"id": str(wave), "remove": True} for wave in range(2, 13)]}
    (pack / "arcanum").mkdir(parents=True, exist_ok=True)
    (pack / "arcanum/short.json").write_text(json.dumps({"maps": [road]}))


class BetweenSystems(Playing):
    def play_together(self, hosting: Linux | Wine, joining: Linux | Wine) -> None:
        write_short_road(hosting.home / "Короткий путь")
        host = self.launch(hosting, "--content", hosting.home / "Короткий путь")
        guest = self.launch(joining, host.invite())
        guest.click("party.line")
        joining.tool("setxkbmap", "ru")
        self.addCleanup(joining.tool, "setxkbmap", "us")
        guest.do("type", "привет")
        guest.do("key", "Return")
        host.wait_for_text("привет")
        for player in (guest, host):
            player.click("lobby.ready")

        host.wait_for("towers", 0)
        host.build_archer(3, 4)
        guest.wait_for("towers", 1)
        guest.build_archer(5, 4)
        host.wait_for("towers", 2)
        for player in (guest, host):
            player.click("call")
        for player in (guest, host):
            player.wait("a kill", lambda now: now["facts"]["slain"] > 0)
            player.picture("host" if player is host else "guest")
        for player in (guest, host):
            player.wait_for_text("Victory")
        for player in (guest, host):
            player.click("result.back")
        guest.click("hub.go_home")
        guest.wait("earnings at home", lambda now: not now["facts"].get("server") and now["facts"].get("essence"))
        self.assertEqual((guest.close(), host.close()), (0, 0))

    def move_save_and_replay(self, source: Linux | Wine, target: Linux | Wine) -> None:
        player = self.launch(source)
        player.begin_arcanum()
        player.build_archer(3, 4)
        player.click("call")
        player.wait("enemies", lambda now: now["facts"]["enemies"] > 0)
        tick = player.fact("tick")
        self.assertEqual(player.close(), 0)
        shutil.copytree(source.data, target.data)
        replay, = target.data.rglob("*.leyreplay")

        player = self.launch(target)
        player.click("hub.arcanum", "continue")
        self.assertGreaterEqual(player.wait_for("towers", 1)["facts"]["tick"], tick)
        player.click("resume")
        player.wait("a kill", lambda now: now["facts"]["slain"] > 0)
        self.assertEqual(player.close(), 0)

        viewer = self.launch(target, "--replay", replay)
        viewer.click("replay.speed", "replay.speed")
        facts = viewer.wait("the end", lambda now: now["facts"]["position"] == now["facts"]["length"])["facts"]
        self.assertEqual((facts["towers"], facts["wave"]), (1, 1))

    def move_pack(self, source: Linux | Wine, target: Linux | Wine) -> None:
        author = self.launch(source)
        author.click("editor.title", "editor.copy.kings_road", "editor.share")
        shared = author.wait("the zip", lambda now: now["facts"].get("shared_as"))["facts"]["shared_as"]
        self.assertEqual(author.close(), 0)
        (target.home / "Downloads").mkdir(exist_ok=True)
        source.path_of(shared).rename(target.home / "Downloads/Карта.zip")

        player = self.launch(target)
        player.click("packs.title", "packs.install", "files.item.Карта.zip")
        player.place("packs.on.0")
        player.picture("packs")
        player.click("packs.back", "gathering.title", "gathering.create", "new_lobby.offer.1", "new_lobby.go")
        player.click("lobby.ready")
        player.wait_for("towers", 0)

    def test_coop_with_windows_as_host(self) -> None:
        self.play_together(self.wine, self.linux)

    def test_coop_with_linux_as_host(self) -> None:
        self.play_together(self.linux, self.wine)

    def test_a_save_and_a_replay_move_to_linux(self) -> None:
        self.move_save_and_replay(self.wine, self.linux)

    def test_a_save_and_a_replay_move_to_windows(self) -> None:
        self.move_save_and_replay(self.linux, self.wine)

    def test_a_pack_moves_to_linux(self) -> None:
        self.move_pack(self.wine, self.linux)

    def test_a_pack_moves_to_windows(self) -> None:
        self.move_pack(self.linux, self.wine)
