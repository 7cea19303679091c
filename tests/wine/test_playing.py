import json
import time

from player import Playing


class Alone(Playing):
    def test_a_wave_of_arcanum(self) -> None:
        player = self.launch(self.wine)
        player.picture("hub")
        player.begin_arcanum()
        player.build_archer(3, 4)
        player.build_archer(5, 4)
        player.click("call")
        player.wait("a kill", lambda now: now["facts"]["slain"] > 0)
        player.picture("arcanum")
        player.click("speed", "speed")
        player.wait("the wave's end", lambda now: now["facts"]["enemies"] == 0 or now["facts"]["wave"] > 1)
        self.assertEqual(player.close(), 0)

    def test_a_wave_of_tanabata(self) -> None:
        player = self.launch(self.wine)
        player.click("hub.tanabata", "lesson.walls")
        player.wait_for("phase_name", "build")
        while player.fact("phase_name") != "wave":
            player.click("hint.target")
        player.click("speed.4")
        player.picture("tanabata")
        facts = player.wait_for("phase_name", "build")["facts"]
        self.assertGreater(facts["towers"], 0)
        self.assertEqual(facts["wave"], 1)
        self.assertEqual(player.close(), 0)

    def test_a_catch(self) -> None:
        pack = self.wine.home / "Быстрый клёв"
        (pack / "fishing").mkdir(parents=True)
        soon = {"low": 1, "high": 2}
        waits = {"first_seconds": soon, "retry_seconds": soon, "after_loss_seconds": soon}
        (pack / "fishing/waits.json").write_text(json.dumps({"biting": waits}))
        player = self.launch(self.wine, "--content", pack, size="640x360")
        player.click("hub.fishing", "fishing.play")
        player.point_at(player.place("water"))

        held, deadline = False, time.monotonic() + 300
        while (activity := (now := player.frame())["facts"]["activity"]) != "card":
            self.assertLess(time.monotonic(), deadline, "no fish was landed")
            told = {text.split()[0].rstrip(",") for text in now["texts"] if 0 < len(text) < 17}
            pulse = time.monotonic() % 0.4 < 0.2
            reeling = pulse if "Tap" in told else bool(told & {"Hold", "Watch"})
            if (wanted := {"idle": pulse, "bite": pulse, "reel": reeling}.get(activity, False)) != held:
                self.wine.tool("xdotool", "mousedown" if (held := wanted) else "mouseup", 1)
            time.sleep(0.03)
        player.do("mouseup", 1, "sleep", 1)
        player.picture("catch")
        player.wait_for_text("New species")
        self.assertEqual(player.close(), 0)
