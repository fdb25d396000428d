"""Plays the web packages, which web.sh has unpacked in the working directory."""

import csv
import itertools
import math
import shutil
import time
import unittest
from pathlib import Path

from browser import Browser

EMPTY_SCREENSHOT = 8000  # bytes; a screen of one colour takes fewer
IN_THE_HILLS = ("--level", "levels/hills.tmx", "--trace", "/trace.csv")
PLAYER = "/libsdl/platformer"
GAME_IN_A_FRAME = """<!doctype html><link rel="icon" href="platformer/icon.png"><body style="height: 5000px">
<iframe id="game" src="platformer/index.html" width="660" height="380" allow="fullscreen"></iframe>"""


class WebPackage(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def tearDown(self) -> None:
        self.browser.value_of("localStorage.clear()")
        self.assertEqual([line for line in self.browser.console() if line["level"] == "SEVERE"], [])

    def start(self, game: str, *arguments: str) -> None:
        self.browser.open(f"{game}/index.html", *arguments)
        self.browser.wait_for("document.getElementById('cover').hidden")
        self.browser.play(0.4)

    def read(self, file: str) -> str:
        return str(self.browser.value_of(f"Module.FS.readFile('{file}', {{encoding: 'utf8'}})"))

    def wait_for_text(self, file: str, text: str) -> None:
        self.browser.wait_for(f"localStorage.getItem('hooke:{file}')?.includes('{text}')")

    def be_a_phone(self) -> None:
        self.browser.devtools("Emulation.setDeviceMetricsOverride", width=740, height=360, deviceScaleFactor=1, mobile=True)
        self.browser.devtools("Emulation.setTouchEmulationEnabled", enabled=True)
        self.addCleanup(self.browser.devtools, "Emulation.clearDeviceMetricsOverride")
        self.addCleanup(self.browser.devtools, "Emulation.setTouchEmulationEnabled", enabled=False)

    def trace(self) -> list[dict[str, str]]:
        size = "Module.FS.stat('/trace.csv').size"
        self.browser.wait_for(f"{size} > {self.browser.value_of(size)}")  # the trace is written in blocks
        return list(csv.DictReader(self.read("/trace.csv").splitlines()[:-1]))

    def hero_path(self) -> list[tuple[float, float]]:
        return [(float(row["target_x"]), float(row["target_y"])) for row in self.trace() if row["target_x"]]

    def assert_ran_and_jumped(self) -> None:
        path = self.hero_path()
        start = path[0]
        self.assertGreater(path[-1][0], start[0] + 50)
        self.assertLess(min(y for x, y in path if x == start[0]), start[1] - 30)

    def assert_shows_something(self, file: str) -> None:
        self.assertGreater(len(self.browser.screenshot(file)), EMPTY_SCREENSHOT)

    def test_the_title_appears_and_a_press_starts_the_sound(self) -> None:
        for game in ("platformer", "rally"):
            self.start(game)
            self.assert_shows_something(f"{game}-title.png")
            self.browser.press("Enter")
            self.browser.wait_for("Module.SDL2.audioContext.state === 'running'")

    def test_the_hero_runs_and_jumps(self) -> None:
        self.start("platformer", *IN_THE_HILLS)
        self.browser.press("Space", "Right", seconds=0.5)
        self.browser.screenshot("running.png")
        self.assert_ran_and_jumped()

    def test_the_panel_opens_from_its_button_and_tunes_the_spring(self) -> None:
        self.start("platformer", *IN_THE_HILLS)
        self.browser.click("tune")
        self.browser.play(0.2)
        width, height = self.browser.value_of("[innerWidth, innerHeight]")
        self.browser.click_at(width - 130, 40)  # on the slider of stiffness
        self.browser.screenshot("panel.png")
        self.browser.click_at(width - 335, height - 20)  # Save
        self.wait_for_text(f"{PLAYER}/config.ini", "stiffness")

    def test_a_pad_plays(self) -> None:
        self.start("platformer", *IN_THE_HILLS)
        self.browser.value_of("""(pad = {id: 'A pad', index: 0, mapping: 'standard', connected: true, timestamp: 0,
                                         axes: [0, 0, 0, 0], buttons: Array(17).fill({pressed: false, value: 0})},
                                  navigator.getGamepads = () => [pad],
                                  dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad})))""")
        for change in ("", "pad.buttons[0] = {pressed: true, value: 1}", "pad.axes[0] = 0.02", "pad.axes[0] = 1"):
            self.browser.value_of(change)
            self.browser.play(0.5)
        self.assert_ran_and_jumped()

    def test_a_phone_has_controls_on_the_screen(self) -> None:
        self.be_a_phone()
        self.start("platformer", *IN_THE_HILLS)
        self.browser.touch("a", seconds=0.7)
        self.browser.touch("stick", across=0.85, seconds=0.5)
        self.browser.screenshot("phone.png")
        self.assert_ran_and_jumped()
        self.browser.touch("tune")
        self.browser.play(0.2)
        self.browser.screenshot("phone-panel.png")

    def test_a_phone_plays_a_game_that_has_keys_of_its_own(self) -> None:
        self.be_a_phone()
        self.start("rally", "--mode", "solo", "--trace", "/trace.csv")
        self.browser.touch("a", seconds=4.5)  # through the countdown
        self.browser.screenshot("phone-rally.png")
        path = self.hero_path()
        self.assertGreater(math.dist(path[0], path[-1]), 50)

    def test_it_fits_a_frame_and_keys_do_not_scroll_the_page_around_it(self) -> None:
        Path("host.html").write_text(GAME_IN_A_FRAME)
        self.browser.open("host.html")
        self.browser.wait_for("frames[0].document.getElementById('cover')?.hidden")
        self.browser.click("game")
        self.browser.press("Down", "Down", "Space", "Down")
        self.assertEqual(self.browser.value_of("scrollY"), 0)
        self.browser.screenshot("frame.png")
        size = "[frames[0].Module.canvas.width, frames[0].Module.canvas.height].join()"
        self.assertEqual(self.browser.value_of(size), "660,380")
        self.browser.devtools("Emulation.setDeviceMetricsOverride", width=0, height=0, deviceScaleFactor=2, mobile=False)
        self.addCleanup(self.browser.devtools, "Emulation.clearDeviceMetricsOverride")
        self.browser.value_of("document.getElementById('game').width = 400")
        self.browser.wait_for(f"{size} === '800,760'")

    def test_the_button_and_the_option_agree_on_full_screen(self) -> None:
        self.start("platformer")
        self.browser.click("fullscreen")
        self.browser.wait_for("document.fullscreenElement && Module.canvas.width === innerWidth")
        self.wait_for_text(f"{PLAYER}/config.ini", "fullscreen = true")
        self.browser.press("F11")
        self.browser.wait_for("!document.fullscreenElement && Module.canvas.width === innerWidth")

    def test_the_progress_bar_counts_the_program_and_the_assets(self) -> None:
        self.start("rally")
        self.assertEqual(self.browser.value_of("document.getElementById('progress').value"), 1)
        self.assertEqual(int(self.browser.value_of("document.querySelector('[data-bytes]').dataset.bytes")),
                         sum(Path("rally", file).stat().st_size for file in ("rally.wasm", "hooke.assets.data")))

    def test_a_save_survives_a_reload(self) -> None:
        shutil.copytree("platformer", "shortened", dirs_exist_ok=True)
        packed = Path("shortened/hooke.assets.data")
        whole, short = Path("hills.tmx").read_bytes(), Path("reference/assets/levels/hills.tmx").read_bytes()
        packed.write_bytes(packed.read_bytes().replace(whole, short.replace(b"\n ", b"\n").ljust(len(whole))))
        self.start("shortened")
        self.browser.press("Enter")
        self.browser.key("keyDown", "Right")
        self.wait_for_text(f"{PLAYER}/saved.txt", "best")
        self.browser.key("keyUp", "Right")
        saved = self.read(f"{PLAYER}/saved.txt")
        self.start("platformer")
        self.assertEqual(self.read(f"{PLAYER}/saved.txt"), saved)

    def test_an_option_survives_a_reload(self) -> None:
        volumes = []
        for _ in range(2):
            self.start("platformer")
            self.browser.press("Down", "Down", "Down", "Enter", "Left")
            self.browser.wait_for(f"Module.FS.analyzePath('{PLAYER}/config.ini').exists")
            self.browser.play(0.5)
            volumes.append(float(self.read(f"{PLAYER}/config.ini").split("volume =")[1].split()[0]))
        self.browser.screenshot("options.png")
        self.assertLess(volumes[1], volumes[0])

    def test_a_lost_context_is_restored(self) -> None:
        self.start("platformer", "--level", "levels/cave.tmx")
        self.browser.press("F1")
        before = len(self.browser.screenshot("before-loss.png"))
        self.browser.value_of("window.loser = Module.canvas.getContext('webgl2').getExtension('WEBGL_lose_context')")
        self.browser.value_of("loser.loseContext()")
        self.browser.play(0.2)
        self.browser.value_of("loser.restoreContext()")
        self.browser.play(0.4)
        self.assertAlmostEqual(len(self.browser.screenshot("restored.png")) / before, 1, delta=0.1)

    def test_a_hidden_page_is_silent_and_stands_still(self) -> None:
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
        times = [float(row["t"]) for row in self.trace()]
        self.assertLess(max(later - earlier for earlier, later in itertools.pairwise(times)), 1)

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
