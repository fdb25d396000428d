"""Headless Chromium, driven through ChromeDriver, on a server of the working directory."""

import base64
import http.server
import json
import os
import re
import subprocess
import threading
import time
import urllib.request
from pathlib import Path
from typing import Any

KEYS = {"Enter": "\ue006", "Escape": "\ue00c", "Space": "\ue00d", "Left": "\ue012", "Up": "\ue013", "Right": "\ue014",
        "Down": "\ue015", "F1": "\ue031", "F11": "\ue03b"}


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass


class Browser:
    def __init__(self) -> None:
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), QuietHandler)
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True)
        started = (re.search(r"successfully on port (\d+)", line) for line in self.driver.stdout or [])
        self.address = f"http://127.0.0.1:{next(filter(None, started))[1]}/session"
        flags = ["--headless", "--window-size=800,600", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
                 "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update",
                 "--disable-sync", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        wanted = {"goog:chromeOptions": {"args": flags}, "goog:loggingPrefs": {"browser": "ALL"},
                  "timeouts": {"script": 300_000}}
        self.address += "/" + self.call("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

    def close(self) -> None:
        self.call("", method="DELETE")
        self.driver.terminate()
        self.driver.communicate()
        self.server.shutdown()
        self.server.server_close()

    def call(self, path: str, body: Any = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.urlopen(urllib.request.Request(self.address + path, data, method=method)) as reply:
            return json.load(reply)["value"]

    def devtools(self, command: str, **parameters: Any) -> Any:
        return self.call("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def value_of(self, expression: str) -> Any:
        return self.call("/execute/sync", {"script": f"return {expression}", "args": []})

    def wait_for(self, expression: str, seconds: float = 120) -> None:
        deadline = time.monotonic() + seconds
        while not self.value_of(expression):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{expression}; the console has {self.console()}")
            time.sleep(0.1)

    def play(self, seconds: float = 0.1) -> None:
        """Waits for that much play. A slow frame counts for less than it took, as it may in the game."""
        self.value_of(f"""(async () => {{
            for (let left = {1000 * seconds}, last = performance.now(); left > 0;) {{
                const now = await new Promise(requestAnimationFrame);
                left -= Math.min(now - last, 50);
                last = now;
            }}
        }})()""")

    def open(self, page: str, *arguments: str) -> None:
        script = self.devtools("Page.addScriptToEvaluateOnNewDocument", source=f"gameArguments = {json.dumps(arguments)}")
        self.call("/url", {"url": f"http://127.0.0.1:{self.server.server_port}/{page}"})
        self.devtools("Page.removeScriptToEvaluateOnNewDocument", **script)

    def key(self, kind: str, name: str) -> None:
        actions = [{"type": kind, "value": KEYS[name]}]
        self.call("/actions", {"actions": [{"type": "key", "id": "keyboard", "actions": actions}]})

    def press(self, *names: str, seconds: float = 0.1) -> None:
        for name in names:
            for kind in ("keyDown", "keyUp"):
                self.key(kind, name)
                self.play(seconds)

    def path_of(self, element_id: str) -> str:
        found = self.call("/element", {"using": "css selector", "value": f"#{element_id}"})
        return f"/element/{next(iter(found.values()))}"

    def click(self, element_id: str) -> None:
        self.call(f"{self.path_of(element_id)}/click", {})

    def click_at(self, x: float, y: float) -> None:
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
            self.play()

    def touch(self, element_id: str, across: float = 0.5, seconds: float = 0) -> None:
        """Holds a finger on an element, a fraction of the way across it."""
        box = self.value_of(f"document.getElementById('{element_id}').getBoundingClientRect()")
        finger = {"x": box["x"] + across * box["width"], "y": box["y"] + 0.5 * box["height"]}
        self.devtools("Input.dispatchTouchEvent", type="touchStart", touchPoints=[finger])
        self.play(seconds)
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def screenshot(self, file: str, element_id: str = "") -> bytes:
        png = base64.b64decode(self.call(f"{self.path_of(element_id) if element_id else ''}/screenshot"))
        Path(file).write_bytes(png)
        return png

    def console(self) -> list[dict[str, str]]:
        """What has been logged since the last call."""
        return list(self.call("/se/log", {"type": "browser"}))
