"""Plays the gallery of examples, which web.sh has unpacked in the working directory."""

import csv
import unittest
from pathlib import Path

from browser import Browser

SOURCES = Path(__file__).resolve().parents[2] / "game/examples"
GAME = "document.querySelector('iframe').contentWindow"
EMPTY_SCREENSHOT = 30_000  # bytes; a stage without a scene takes fewer


class Gallery(unittest.TestCase):
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.browser = Browser()
        cls.addClassCleanup(cls.browser.close)

    def setUp(self) -> None:
        self.use_screen(1366, 768)

    def tearDown(self) -> None:
        self.assertEqual([line for line in self.browser.console() if line["level"] == "SEVERE"], [])
        self.browser.call("/url", {"url": "about:blank"})

    def use_screen(self, width: int, height: int, touch: bool = False) -> None:
        self.browser.devtools(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=touch
        )
        self.browser.devtools("Emulation.setTouchEmulationEnabled", enabled=touch)

    def wait_for_game(self) -> None:
        self.browser.wait_for(f"{GAME}.document.getElementById('cover')?.hidden")
        self.browser.play(0.2)

    def start_traced(self, name: str) -> None:
        self.browser.open(f"examples/index.html#{name}", name, "--trace", "/trace.csv")
        self.wait_for_game()

    def trace(self) -> list[dict[str, str]]:
        size = f"{GAME}.Module.FS.stat('/trace.csv').size"
        self.browser.wait_for(f"{size} > {self.browser.value_of(size)}")  # it is written in blocks
        text = self.browser.value_of(f"{GAME}.Module.FS.readFile('/trace.csv', {{encoding: 'utf8'}})")
        return list(csv.DictReader(text.splitlines()[:-1]))

    def stage(self) -> dict[str, float]:
        return dict(self.browser.value_of("document.getElementById('stage').getBoundingClientRect()"))

    def drag(self, *points: tuple[float, float], touch: bool = False) -> None:
        """Goes through points of the game's 640 x 360 screen, with the mouse or a finger."""
        box = self.stage()
        path = [{"x": box["x"] + x * box["width"] / 640, "y": box["y"] + y * box["height"] / 360} for x, y in points]
        steps = [("touchStart", "mousePressed", path[0]), *(("touchMove", "mouseMoved", place) for place in path[1:])]
        for finger, mouse, place in [*steps, ("touchEnd", "mouseReleased", path[-1])]:
            if touch:
                self.browser.devtools(
                    "Input.dispatchTouchEvent", type=finger, touchPoints=[] if finger == "touchEnd" else [place]
                )
            else:
                self.browser.devtools("Input.dispatchMouseEvent", type="mouseMoved", **place)
                self.browser.devtools("Input.dispatchMouseEvent", type=mouse, button="left", clickCount=1, **place)
            self.browser.play()

    def overshoot(self) -> float:
        """How far the view swings past the drone's stops, at 600 and 740, as it next darts."""
        before = len(self.trace())
        self.browser.play(3)
        return max(abs(float(row["x"]) - 670) - 70 for row in self.trace()[before:])

    def assert_damping_can_be_dragged(self, touch: bool) -> None:
        self.start_traced("feel")
        self.assertGreater(self.overshoot(), 20)
        self.drag((278, 336), (330, 330), (400, 340), touch=touch)
        self.assertLess(self.overshoot(), 2)

    def test_the_mouse_drags_the_damping(self) -> None:
        self.assert_damping_can_be_dragged(touch=False)
        self.browser.screenshot("gallery.png")

    def test_a_finger_drags_it_on_a_phone(self) -> None:
        self.use_screen(390, 780, touch=True)
        self.assert_damping_can_be_dragged(touch=True)
        self.assertEqual(self.browser.value_of("[document.documentElement.scrollWidth, scrollY]"), [390, 0])
        self.browser.screenshot("gallery-phone.png")

    def test_keys_reach_an_example_with_no_click_and_scroll_nothing(self) -> None:
        self.start_traced("hello")
        self.browser.press("Right", "Down", seconds=0.4)
        self.assertGreater(float(self.trace()[-1]["target_x"]), 450)
        self.assertEqual(self.browser.value_of("scrollY"), 0)

    def test_each_link_plays_its_example_beside_its_exact_source(self) -> None:
        self.browser.call("/url", {"url": f"http://127.0.0.1:{self.browser.server.server_port}/examples/"})
        names = self.browser.value_of("[...document.querySelectorAll('nav a')].map((link) => link.hash.slice(1))")
        self.assertEqual(names[0], "feel")
        self.assertCountEqual(names, [source.stem for source in SOURCES.glob("*.cpp")])
        for name in names:
            with self.subTest(name):
                link = self.browser.value_of(f"document.querySelector('[href=\"#{name}\"]').getBoundingClientRect()")
                self.browser.click_at(link["x"] + 10, link["y"] + 10)
                self.browser.wait_for(f"{GAME}.Module?.arguments.includes('{name}')")
                self.wait_for_game()
                shown = self.browser.value_of(
                    "[...document.querySelectorAll('section:not([hidden]) code')].map((it) => it.textContent)"
                )
                files = [f"{name}.cpp", *(["assets/ripple.glsl"] if name == "shader" else [])]
                self.assertEqual(shown, [(SOURCES / file).read_text() for file in files])
                self.assertGreater(len(self.browser.screenshot(f"gallery-{name}.png", "stage")), EMPTY_SCREENSHOT)
                self.assertFalse(self.browser.value_of(f"'exitStatus' in {GAME}.Module"))


if __name__ == "__main__":
    unittest.main()
