#!/usr/bin/env python3
"""Makes the manual's pictures of the camera. `./run pictures` builds what this needs, and runs it under Xvfb."""

import cmath
import csv
import math
import os
import subprocess
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

IMAGES = Path(__file__).resolve().parent
ROOT = IMAGES.parent.parent
BIN = ROOT / "build" / "bin"


def run(*words: object) -> str:
    return subprocess.run([str(word) for word in words], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def play_gif(scratch: Path) -> None:
    """Six seconds of the first level's replay, as the view draws back for the vista."""
    run(BIN / "film_replay", "assets/replays/playthrough.replay", scratch, *range(3560, 3920, 3))
    frames = sorted(scratch.glob("*.png"))
    palette = scratch / "palette.gif"
    run("convert", *frames[::20], "-append", "+dither", "-colors", 96, "-unique-colors", palette)
    run("convert", "-delay", 5, *frames, "+dither", "-remap", palette, IMAGES / "play.gif")


def works_png(scratch: Path) -> None:
    """The workshop, the foundry, the hall of lamps and the boss."""
    run(BIN / "film_replay", "assets/replays/works.replay", scratch, 680, 2520, 5440, 10660)
    run("montage", *sorted(scratch.glob("*.png")), "-tile", "2x", "-geometry", "+0+0", "-depth", 8, IMAGES / "works.png")


def tuning_png(scratch: Path) -> None:
    """The platformer with the panel and the overlay open, running at a step in its bounds."""
    command = [str(BIN / "platformer"), "--level", "levels/hills.tmx", "--start", "4180,960"]
    environment = os.environ | {"XDG_DATA_HOME": str(scratch), "SDL_AUDIODRIVER": "dummy"}
    with subprocess.Popen(command, cwd=ROOT, env=environment) as game:
        try:
            window = run("xdotool", "search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
            run("xdotool", "windowfocus", "--sync", window, "sleep", 1, "key", "F1", "F2")
            time.sleep(4)  # the level's title fades
            run("xdotool", "keydown", "Right", "sleep", 0.6)
            run("import", "-window", window, IMAGES / "tuning.png")
            run("xdotool", "keyup", "Right")
        finally:
            game.terminate()


def points(corners: Iterable[complex]) -> str:
    return " ".join(f"{corner.real:.1f},{corner.imag:.1f}" for corner in corners)


def view_corners(row: dict[str, float]) -> list[complex]:
    turn = cmath.rect(1 / row["zoom"], math.radians(row["angle"]))
    return [complex(row["x"], row["y"]) + turn * half for half in (-320 - 180j, 320 - 180j, 320 + 180j, -320 + 180j)]


def camera_png(scratch: Path) -> None:
    """What `hooke trace` does with a walk down a step, through a door and a tunnel, and into a room where it turns."""
    rooms = [(0, 0, 800, 560), (800, 0, 700, 656), (1500, 528, 48, 128), (1548, 368, 1152, 288), (2700, 0, 1000, 800)]
    walk = [(0, 200, 500, 0), (3, 800, 500, 0), (3.5, 900, 610, 0), (12.5, 2700, 610, 0), (16, 3400, 400, -25)]
    boxes = "".join(f'<object type="camera_bounds" x="{x}" y="{y}" width="{w}" height="{h}"/>' for x, y, w, h in rooms)
    level, path = scratch / "rooms.tmx", scratch / "walk.csv"
    level.write_text(f'<map orientation="orthogonal" width="232" height="50" tilewidth="16" tileheight="16">'
                     f"<objectgroup>{boxes}</objectgroup></map>")
    path.write_text("t,x,y,angle\n" + "".join(",".join(map(str, row)) + "\n" for row in walk))
    trace = csv.DictReader(run(BIN / "hooke", "trace", level, "--path", path).splitlines())
    rows = [{name: float(cell) for name, cell in row.items()} for row in trace]
    stills = [rows[frame] for frame in (0, 400, 610, -1)]

    drawing = ["translate 24,24 scale 0.37,0.37 fill #2b3050"]
    drawing += [f"rectangle {x},{y} {x + w + 2},{y + h}" for x, y, w, h in rooms]
    drawing += ["fill none stroke #4fd0ff28 stroke-width 3"]
    drawing += [f"polygon {points(view_corners(row))}" for row in rows[::15]]
    drawing += ["stroke #4fd0ff", f"polyline {points(complex(row['x'], row['y']) for row in rows[::4])}"]
    drawing += ["fill #4fd0ff30 stroke-width 5", *(f"polygon {points(view_corners(row))}" for row in stills)]
    drawing += ["fill none stroke #ffd060", f"polyline {points(complex(x, y) for _, x, y, _ in walk)}", "fill #ffd060"]
    drawing += [f"ellipse {row['target_x']},{row['target_y']} 10,10 0,360" for row in stills]
    drawing += ["stroke none font-size 44 text-anchor middle", 'text 2100,120 "the path of the target"']
    drawing += ['fill #4fd0ff text 2100,190 "the view and its centre" fill #e0e4f0']
    captions = {400: "rests against a wall", 1400: "lets a door post pass", 2200: "pulls in for a tunnel",
                3200: "turned, keeps its corners in"}
    drawing += [f'text {x},880 "{caption}"' for x, caption in captions.items()]
    run("convert", "-size", "1418x372", "xc:#151822", "-font", "DejaVu-Sans", "-draw", "\n".join(drawing), "-depth", 8,
        "-strip", IMAGES / "camera.png")


def main() -> None:
    for picture in (camera_png, play_gif, tuning_png, works_png):
        with tempfile.TemporaryDirectory() as scratch:
            picture(Path(scratch))


if __name__ == "__main__":
    main()
