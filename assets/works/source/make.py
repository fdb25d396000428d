#!/usr/bin/env python3
"""Replaces the art and the rooms in the folder above. Give `art` or `rooms` to make only those."""

import json
import sys
from pathlib import Path

import tiled
from backdrops import backdrops
from masonry import MATERIALS
from props import parts
from room import FITTINGS, PARALLAX, SCENERY
from rooms import ROOMS

WORKS = Path(__file__).resolve().parent.parent


def make_art() -> None:
    for material in MATERIALS:
        tiled.write_material(material, WORKS / f"art/{material.name}.tsx")
    tiled.write_fittings(FITTINGS, WORKS / "art/fittings.tsx")
    tiled.write_collection(SCENERY, WORKS / "art/props.tsx")
    for name, picture in parts().items():
        picture.save(WORKS / f"art/parts/{name}.png")
    for name, pictures in backdrops().items():
        for depth, picture in zip(PARALLAX, pictures):
            picture.save(WORKS / f"art/backdrops/{name}_{depth}.png")


def make_rooms() -> None:
    maps: list[dict[str, object]] = []
    for room in (lay_out() for lay_out in ROOMS):
        file = f"rooms/{room.name}.tmx"
        tiled.write(room.to_xml(), WORKS / file)
        area = {"height": room.height, "width": room.width, "x": room.x, "y": room.y}
        maps.append({"fileName": file} | {key: tiles * tiled.TILE for key, tiles in area.items()})
    world = {"maps": maps, "onlyShowAdjacentMaps": False, "type": "world"}
    (WORKS / "works.world").write_text(json.dumps(world, indent=4) + "\n", encoding="utf-8")


if __name__ == "__main__":
    for job in sys.argv[1:] or ["art", "rooms"]:
        {"art": make_art, "rooms": make_rooms}[job]()
