"""What a Windows program owes its user."""
import hashlib
import json
import ssl
import struct
import subprocess
from pathlib import Path

from player import Playing
from systems import PATIENCE_SECONDS, Linux, Wine, end, eventually

# Wine shows access rights as modes, and gives a file's group whatever its owner has.
OTHERS = 0o007


class Game(Playing):
    def test_closing_and_logging_off_save_in_appdata(self) -> None:
        player = self.launch(self.wine)
        player.begin_arcanum()
        player.build_archer(3, 4)
        self.assertEqual(player.close(), 0)

        player = self.launch(self.wine)
        player.click("hub.arcanum", "continue", "resume")
        player.wait_for("towers", 1)
        player.build_archer(5, 4)
        self.wine.log_off()
        self.assertEqual(player.game.wait(PATIENCE_SECONDS), 0)
        self.assertFalse((self.wine.data / "leyline.db-wal").exists(), "the database was closed")

        player = self.launch(self.wine)
        player.click("rejoin.go")
        player.wait_for("towers", 2)
        for secret in ("", "leyline.db", "server.key"):
            self.assertEqual((self.wine.data / secret).stat().st_mode & OTHERS, 0, secret)

    def test_the_window_follows_the_systems_scale(self) -> None:
        scale = (r"HKCU\Control Panel\Desktop", "/f", "/v", "LogPixels")
        self.wine.run("reg", "add", *scale, "/t", "REG_DWORD", "/d", "120")
        self.addCleanup(self.wine.run, "reg", "delete", *scale)
        window = self.launch(self.wine, size="").frame()["window"]
        self.assertEqual((window["w"], window["h"]), (1280 * 120 // 96, 720 * 120 // 96))

    def test_keys_go_by_place(self) -> None:
        """In French, since under Dvorak Wine itself reports a key by its letter."""
        self.wine.tool("setxkbmap", "fr")
        self.addCleanup(self.wine.tool, "setxkbmap", "us")
        player = self.launch(self.wine)
        player.begin_arcanum()
        player.build_archer(3, 4)
        player.click(player.tile(3, 4))
        player.do("key", "w")  # where QWERTY has Z, which undoes
        player.wait_for("towers", 0)

    def test_sound_reaches_the_default_device(self) -> None:
        self.wine.sound.unlink(missing_ok=True)
        self.launch(self.wine)
        eventually("sound", lambda: self.wine.sound.exists() and len(set(self.wine.sound.read_bytes())) > 100)


class Server(Playing):
    def serve(self, system: Linux | Wine, *flags: str | Path) -> tuple[subprocess.Popen[str], str]:
        """On loopback, but not at the address where a bot trusts any certificate."""
        server = system.start("leyline-server", "--listen", "127.0.0.2:0", "--testing", "--clock-rate", "20", *flags,
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert server.stdout
        self.addCleanup(server.stdout.close)
        self.addCleanup(end, server)
        return server, server.stdout.readline().split()[-1]

    def test_it_is_administered_while_it_runs_stops_at_logging_off_and_is_restored(self) -> None:
        realm, backup = self.wine.data / "server", self.wine.data / "копия.db"
        server, address = self.serve(self.wine)
        self.linux.run("leyline-bot", "--connect", address, "--mode", "fishing", "--seconds", "2")
        self.assertIn(address, self.wine.run("leyline-admin", "status"))
        self.wine.run("leyline-admin", "say", "Привет")
        self.assertIn("Привет", self.wine.run("leyline-admin", "audit"))
        self.wine.run("leyline-admin", "backup", backup)
        for secret in (realm, realm / "admin.sock", realm / "server.key", realm / "leyline.db", backup):
            self.assertEqual(secret.stat().st_mode & OTHERS, 0, secret)

        self.wine.log_off()
        self.assertEqual(server.wait(PATIENCE_SECONDS), 0)
        self.assertFalse((realm / "admin.sock").exists())
        self.wine.run("leyline-admin", "restore", backup, "--yes")
        self.wine.run("leyline-admin", "check")

    def test_an_authority_in_the_systems_store_vouches_for_a_server(self) -> None:
        certificate, key = self.linux.folder / "own.crt", self.linux.folder / "own.key"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-noenc",
                        "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost", "-out", certificate,
                        "-keyout", key], check=True, capture_output=True)
        _, address = self.serve(self.linux, "--certificate", certificate, "--private-key", key)

        def is_vouched_for() -> bool:
            known = self.wine.data / "servers.json"
            known.unlink(missing_ok=True)
            self.wine.run("leyline-bot", "--connect", address, "--server-name", "localhost", "--mode", "fishing",
                          "--seconds", "1")
            self.assertEqual(known.stat().st_mode & OTHERS, 0)
            return [pin["trust"] for pin in json.loads(known.read_bytes())["pins"].values()] == ["authority"]

        self.assertFalse(is_vouched_for())
        # The store's own format: the certificate's hash, and then itself.
        encoded = ssl.PEM_cert_to_DER_cert(certificate.read_text())
        thumbprint = hashlib.sha1(encoded).digest()
        parts = {3: thumbprint, 32: encoded}
        blob = b"".join(struct.pack("<3I", kind, 1, len(part)) + part for kind, part in parts.items())
        entry = rf"HKLM\Software\Microsoft\SystemCertificates\Root\Certificates\{thumbprint.hex().upper()}"
        self.wine.run("reg", "add", entry, "/f", "/v", "Blob", "/t", "REG_BINARY", "/d", blob.hex())
        self.assertTrue(is_vouched_for())
