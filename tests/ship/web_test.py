"""Plays the web packages, which web.sh has unpacked in the working directory."""

import csv
import time
import unittest
from pathlib import Path

from browser import Browser

EMPTY_SCREENSHOT = 8000  # bytes; a screen of one colour takes fewer
IN_THE_HILLS = ("--level", "levels/hills.tmx", "--trace", "/trace.csv")


class WebPackage(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        self.assertEqual([line for line in self.browser.console() if line["level"] == "SEVERE"], [])

    def start(self, game: str, *arguments: str) -> None:
        self.browser.open(f"{game}/index.html", *arguments)
        self.browser.wait_for("document.getElementById('cover').hidden")
        self.browser.wait_frames(30)

    def read(self, file: str) -> str:
        return str(self.browser.value_of(f"Module.FS.readFile('{file}', {{encoding: 'utf8'}})"))

    def hero_path(self) -> list[tuple[float, float]]:
        self.browser.wait_frames(120)  # the trace is written in blocks
        rows = csv.DictReader(self.read("/trace.csv").splitlines()[:-1])
        return [(float(row["target_x"]), float(row["target_y"])) for row in rows if row["target_x"]]

    def assert_ran_and_jumped(self) -> None:
        path = self.hero_path()
        start = path[20]
        self.assertGreater(path[-1][0], start[0] + 50)
        self.assertLess(min(y for x, y in path[20:] if x == start[0]), start[1] - 30)

    def assert_shows_something(self, file: str) -> None:
        self.assertGreater(len(self.browser.screenshot(file)), EMPTY_SCREENSHOT)

    def test_the_title_appears_and_a_press_starts_the_sound(self) -> None:
        for game in ("platformer", "rally"):
            self.start(game)
            self.assert_shows_something(f"{game}-title.png")
            self.browser.press("Enter")
            self.browser.wait_for("Module.SDL2.audioContext.state === 'running'")

    def test_the_hero_runs_and_jumps_and_the_panel_opens(self) -> None:
        self.start("platformer", *IN_THE_HILLS)
        self.browser.value_of("addEventListener('keydown', (event) => window.scrolled ||= !event.defaultPrevented)")
        self.browser.press("Space", "Right", frames=45)
        self.assertFalse(self.browser.value_of("window.scrolled"))
        self.assert_ran_and_jumped()
        self.browser.press("F1", frames=10)
        self.assert_shows_something("panel.png")

    def test_a_phone_has_controls_on_the_screen(self) -> None:
        self.browser.devtools("Emulation.setTouchEmulationEnabled", enabled=True)
        self.addCleanup(self.browser.devtools, "Emulation.setTouchEmulationEnabled", enabled=False)
        self.start("platformer", *IN_THE_HILLS)
        for control in ("action", "stick"):
            box = self.browser.value_of(f"document.getElementById('{control}').getBoundingClientRect()")
            finger = {"x": box["x"] + 0.85 * box["width"], "y": box["y"] + 0.5 * box["height"]}
            for kind, fingers in (("touchStart", [finger]), ("touchEnd", [])):
                self.browser.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=fingers)
                self.browser.wait_frames(45)
        self.browser.screenshot("phone.png")
        self.assert_ran_and_jumped()

    def test_an_option_survives_a_reload(self) -> None:
        volumes = []
        for _ in range(2):
            self.start("platformer")
            self.browser.press("Down", "Down", "Enter", "Left")
            self.browser.wait_for("Module.FS.analyzePath('/libsdl/platformer/config.ini').exists")
            self.browser.wait_frames(30)
            volumes.append(float(self.read("/libsdl/platformer/config.ini").split("volume =")[1].split()[0]))
        self.browser.screenshot("options.png")
        self.assertLess(volumes[1], volumes[0])

    def test_a_lost_context_is_restored(self) -> None:
        self.start("platformer", "--level", "levels/cave.tmx")
        self.browser.value_of("window.loser = Module.canvas.getContext('webgl2').getExtension('WEBGL_lose_context')")
        self.browser.value_of("loser.loseContext()")
        self.browser.wait_frames(10)
        self.browser.value_of("loser.restoreContext()")
        self.browser.wait_frames(20)
        self.assert_shows_something("restored.png")

    def test_a_hidden_page_is_silent(self) -> None:
        self.start("platformer", *IN_THE_HILLS)
        self.browser.press("Space")
        self.browser.wait_for("Module.SDL2.audioContext.state === 'running'")
        self.browser.value_of("(states = [], Module.SDL2.audioContext.onstatechange = (e) => states.push(e.target.state), 0)")
        game = self.browser.call("/window")
        self.browser.call("/window", {"handle": self.browser.call("/window/new", {"type": "tab"})["handle"]})
        time.sleep(3)
        self.browser.call("/window", method="DELETE")
        self.browser.call("/window", {"handle": game})
        self.browser.wait_for("states.join() === 'suspended,running'", seconds=30)

    def test_a_game_ends_cleanly(self) -> None:
        self.start("platformer", "--frames", "40")
        self.browser.value_of("document.dispatchEvent(new Event('visibilitychange'))")
        self.browser.wait_for("Module.exitStatus === 0 && !document.getElementById('again').hidden")

    def test_a_fault_is_shown_in_the_page(self) -> None:
        self.browser.open("platformer/index.html", "--level", "lost.tmx")
        self.browser.wait_for("document.getElementById('message').textContent.includes('lost.tmx')")

    def test_the_replay_ends_where_it_does_on_linux(self) -> None:
        self.browser.open("platformer/index.html", "--headless", "--replay", "/assets/replays/playthrough.replay",
                          "--trace", "/trace.csv")
        self.browser.wait_for("'exitStatus' in Module")
        self.assertEqual(self.browser.value_of("Module.exitStatus"), 0, self.browser.console())
        Path("web.csv").write_text(self.read("/trace.csv"))
        self.assertEqual(*(Path(file).read_text().splitlines()[-1] for file in ("web.csv", "linux.csv")))


if __name__ == "__main__":
    unittest.main()
