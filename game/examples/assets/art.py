#!/usr/bin/env python3
"""Cuts the examples' art from the platformer's. It needs ImageMagick, and build/bin/hooke."""

import re
import shutil
import struct
import subprocess
import tempfile
import zlib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
COIL = ROOT / "assets"

THEMES = ("hills", "cave", "tower")  # tiles.png has 120 tiles of each
PROPS = (*(f"windmill_{frame}" for frame in range(1, 9)), "oak", "apple_tree", "autumn_tree", "pine",
         "flowering_bush", "boulder", "cloud", "glow_mushroom", "violet_mushroom", "stalagmite",
         "red_banner", "clock")  # fmt: skip
PROP_WIDTH, PROP_HEIGHT = 120, 144

Clip = tuple[int, list[bytes]]  # the milliseconds of a frame, and each one's RGBA pixels


def convert(*arguments: object) -> bytes:
    *inputs, output = map(str, arguments)
    command = ["convert", "-background", "none", *inputs, "+repage", "-strip", "-depth", "8", output]
    return subprocess.run(command, cwd=COIL, check=True, stdout=subprocess.PIPE).stdout


def cells(sheet: str, side: int, numbers: range, crop: str = "100%") -> list[bytes]:
    sliced = (sheet, "-crop", f"{side}x{side}", "+repage", "-crop", crop)
    return [convert(*sliced, "(", "-clone", number, ")", "-delete", "0--2", "rgba:-") for number in numbers]


def frames(sprite: str, numbers: range) -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        for number in numbers:
            render = ["render", COIL / sprite, "--frame", number, "--out", f"{folder}/{number}.png"]
            subprocess.run([ROOT / "build/bin/hooke", *map(str, render)], check=True, stdout=subprocess.DEVNULL)
        return [convert(f"{folder}/{number}.png", "rgba:-") for number in numbers]


def sized(body: bytes) -> bytes:
    return struct.pack("<I", len(body) + 4) + body


def text(words: str) -> bytes:
    return struct.pack("<H", len(words)) + words.encode()


def write_aseprite(name: str, size: tuple[int, int], clips: dict[str, Clip], body: tuple[int, ...] = ()) -> None:
    """A sprite with one clip gets no tags, so that it plays by itself. `body` is x, y, width and height."""
    chunks = [struct.pack("<HH10xB3x", 0x2004, 3, 255) + text(name)]
    tags, count = struct.pack("<HH8x", 0x2018, len(clips)), 0
    for tag, (_, pictures) in clips.items():
        tags += struct.pack("<HH13x", count, count + len(pictures) - 1) + text(tag)
        count += len(pictures)
    if len(clips) > 1:
        chunks.append(tags)
    if body:
        chunks.append(struct.pack("<HI8x", 0x2022, 1) + text("body") + struct.pack("<IiiII", 0, *body))
    data = struct.pack("<5HIH12xHBB92x", 0xA5E0, count, *size, 32, 1, 100, 0, 1, 1)
    for milliseconds, pictures in clips.values():
        for pixels in pictures:
            chunks.append(struct.pack("<H6xBH7xHH", 0x2005, 255, 2, *size) + zlib.compress(pixels, 9))
            data += sized(
                struct.pack("<HHH2xI", 0xF1FA, len(chunks), milliseconds, len(chunks)) + b"".join(map(sized, chunks))
            )
            chunks = []
    (HERE / f"{name}.aseprite").write_bytes(sized(data))


def write_sprites() -> None:
    hero = {
        "idle": (180, range(4)),
        "run": (60, range(5, 13)),
        "jump": (90, range(13, 15)),
        "fall": (80, range(15, 17)),
        "cheer": (130, range(19, 23)),
    }
    clips = {tag: (pace, cells("sprites/hero.png", 32, numbers)) for tag, (pace, numbers) in hero.items()}
    write_aseprite("hero", (32, 32), clips, body=(10, 10, 12, 22))
    write_aseprite(
        "beetle", (32, 16), {"": (110, cells("sprites/enemies.png", 32, range(4), "32x16+0+16"))}, (7, 3, 18, 13)
    )
    write_aseprite("bat", (32, 32), {"": (85, cells("sprites/enemies.png", 32, range(5, 9)))})
    write_aseprite("coin", (16, 16), {"": (85, cells("sprites/items.png", 16, range(6)))})
    write_aseprite("drone", (32, 32), {"": (60, frames("sprites/works/drone.aseprite", range(4)))}, (8, 8, 16, 16))
    write_aseprite("lamp", (24, 32), {"": (120, frames("sprites/works/lamp.aseprite", range(1, 5)))})
    for name, crop in {"crate": "16x16+80+96", "plank": "16x6+16+96"}.items():
        convert("tiles/hills.png", "-crop", crop, "-trim", HERE / f"{name}.png")
    pen = ("+antialias", "-fill", "white", "-stroke", "#1b1528")
    convert("-size", "11x11", "xc:none", *pen, "-draw", "circle 5,5 5,1", HERE / "hand.png")
    convert("tiles/props/blue_crystal.png", HERE / "crystal.png")
    convert("tiles/props/big_gear_1.png", HERE / "wheel.png")
    for source in ("sprites/works/tock.aseprite", "sounds/coin.wav", "sounds/works/voice.wav"):
        shutil.copy(COIL / source, HERE)


def animation(tile: int, count: int, milliseconds: int) -> str:
    steps = "".join(f'<frame tileid="{tile + step}" duration="{milliseconds}"/>' for step in range(count))
    return f' <tile id="{tile}"><animation>{steps}</animation></tile>\n'


def write_tileset(name: str, tile: tuple[int, int], columns: int, rows: int, contents: str) -> None:
    (HERE / f"{name}.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.8" name="{name}" tilewidth="{tile[0]}" tileheight="{tile[1]}" '
        f'tilecount="{columns * rows}" columns="{columns}">\n'
        f' <image source="{name}.png" width="{columns * tile[0]}" height="{rows * tile[1]}"/>\n'
        f"{contents}</tileset>\n"
    )


def terrain_tiles() -> list[tuple[int, str]]:
    """Each tile of a theme's terrain, with its neighbours as Tiled writes them: clockwise from the one above."""
    found = re.findall(r'tileid="(\d+)" wangid="(.*?)"', (COIL / "tiles/hills.tsx").read_text())
    return [(int(tile), neighbours) for tile, neighbours in found]


def write_scenery() -> None:
    convert(*(f"tiles/{theme}.png" for theme in THEMES), "-append", HERE / "tiles.png")
    tiles, terrains = ' <tile id="77" type="crate"/>\n', ""
    for index, theme in enumerate(THEMES):
        first = 120 * index
        tiles += "".join(f' <tile id="{first + plank}" type="one_way"/>\n' for plank in (72, 73, 74))
        tiles += animation(first + 80, 4, 110) + animation(first + 112, 4, 180)
        terrains += f'  <wangset name="{theme}" type="mixed" tile="{first + 36}">\n'
        terrains += '   <wangcolor name="Ground" color="#8bc94f" tile="-1" probability="1"/>\n'
        terrains += "".join(
            f'   <wangtile tileid="{first + tile}" wangid="{sides}"/>\n' for tile, sides in terrain_tiles()
        )
        terrains += "  </wangset>\n"
    write_tileset("tiles", (16, 16), 12, 30, f"{tiles} <wangsets>\n{terrains} </wangsets>\n")

    padded = ("-gravity", "south", "-extent", f"{PROP_WIDTH}x{PROP_HEIGHT}")
    convert(*(f"tiles/props/{prop}.png" for prop in PROPS), *padded, "+append", HERE / "props.png")
    write_tileset("props", (PROP_WIDTH, PROP_HEIGHT), len(PROPS), 1, animation(0, 8, 120))

    for theme, top in zip(THEMES, (170, 0, 90)):
        layers = (f"backdrops/{theme}_{depth}.png" for depth in ("far", "mid", "near"))
        convert(*layers, "-flatten", "-crop", f"640x368+0+{top}", HERE / f"backdrop_{theme}.png")
    for depth in ("far", "mid", "near"):
        shutil.copy(COIL / f"backdrops/hills_{depth}.png", HERE / f"backdrop_{depth}.png")


if __name__ == "__main__":
    write_sprites()
    write_scenery()
