"""Writes tilesets, and the parts of a map, as Tiled saves them."""

import base64
import struct
import xml.etree.ElementTree as xml
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from masonry import COUNT, FLOOR_MASK, FLOORS, MASKS, PLANKS, Material
from paint import Picture, Pixel

TILE = 16
COLUMNS = 12
VERSION = {"version": "1.8", "tiledversion": "1.8.2"}
FRAME_TIME = 120  # ms


@dataclass(frozen=True)
class Tint:
    rgb: int


@dataclass(frozen=True)
class Link:
    """Another object of the same map."""

    id: int


Value = str | bool | int | float | Tint | Link


def add(parent: xml.Element, tag: str, **attributes: object) -> xml.Element:
    texts = {key: f"{value:g}" if isinstance(value, float) else str(value) for key, value in attributes.items()}
    return xml.SubElement(parent, tag, {key: text for key, text in texts.items() if text})


def add_properties(owner: xml.Element, values: Mapping[str, Value]) -> None:
    if not values:
        return
    holder = add(owner, "properties")
    for name, value in sorted(values.items()):
        if isinstance(value, Tint):
            add(holder, "property", name=name, type="color", value=f"#ff{value.rgb:06x}")
        elif isinstance(value, Link):
            add(holder, "property", name=name, type="object", value=value.id)
        elif isinstance(value, str) and "\n" in value:
            add(holder, "property", name=name).text = value
        elif isinstance(value, str):
            add(holder, "property", name=name, value=value)
        elif isinstance(value, bool):
            add(holder, "property", name=name, type="bool", value=str(value).lower())
        else:
            add(holder, "property", name=name, type="float", value=float(value))


def add_cells(layer: xml.Element, cells: Mapping[Pixel, int], width: int, height: int) -> None:
    gids = struct.pack(f"<{width * height}I", *(cells.get((x, y), 0) for y in range(height) for x in range(width)))
    text = base64.b64encode(zlib.compress(gids, 9)).decode()
    add(layer, "data", encoding="base64", compression="zlib").text = f"\n   {text}\n  "


def write(root: xml.Element, path: Path) -> None:
    xml.indent(root, " ")
    text = xml.tostring(root, encoding="unicode").replace(" />", "/>")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")


def _sheet(path: Path, tiles: Sequence[Picture], count: int) -> xml.Element:
    art = Picture(COLUMNS * TILE, count // COLUMNS * TILE)
    for index, tile in enumerate(tiles):
        art.paste(tile, index % COLUMNS * TILE, index // COLUMNS * TILE)
    art.save(path.with_suffix(".png"))
    root = _tileset(path, TILE, TILE, count, COLUMNS)
    add(root, "image", source=path.stem + ".png", width=art.width, height=art.height)
    return root


def _tileset(path: Path, width: int, height: int, count: int, columns: int) -> xml.Element:
    sizes = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    return xml.Element("tileset", VERSION | {"name": path.stem} | {key: str(size) for key, size in sizes.items()})


def _animate(tile: xml.Element, first: int, frames: int) -> None:
    animation = add(tile, "animation")
    for frame in range(frames):
        add(animation, "frame", tileid=first + frame, duration=FRAME_TIME)


def first_ids(named: Mapping[str, Sequence[Picture]]) -> dict[str, int]:
    counts = [len(frames) for frames in named.values()]
    return {name: sum(counts[:index]) for index, name in enumerate(named)}


def write_material(material: Material, path: Path) -> None:
    """With a terrain set, so that Tiled's terrain brush paints it."""
    root = _sheet(path, material.tiles(), COUNT)
    for part in range(3):
        add(root, "tile", id=PLANKS + part, type="one_way")
    brush = add(add(root, "wangsets"), "wangset", name="Terrain", type="mixed", tile=0)
    add(brush, "wangcolor", name="Terrain", color="#ffd34e", tile=0, probability=1)
    for tile, mask in [*enumerate(MASKS), *((FLOORS + wear, FLOOR_MASK) for wear in range(4))]:
        if mask:
            add(brush, "wangtile", tileid=tile, wangid=",".join(str(mask >> bit & 1) for bit in range(8)))
    write(root, path)


def write_fittings(named: Mapping[str, Sequence[Picture]], path: Path) -> None:
    tiles = [frame for frames in named.values() for frame in frames]
    root = _sheet(path, tiles, -(-len(tiles) // COLUMNS) * COLUMNS)
    for name, first in first_ids(named).items():
        hurts = name in ("spikes", "melt_top")
        if hurts or len(named[name]) > 1:
            tile = add(root, "tile", id=first, type="spikes" if hurts else "")
            if hurts:
                shapes = add(tile, "objectgroup", draworder="index", id=2)
                add(shapes, "object", id=1, type="spikes", x=1, y=9, width=14, height=7)
            if len(named[name]) > 1:
                _animate(tile, first, len(named[name]))
    write(root, path)


def write_collection(named: Mapping[str, Sequence[Picture]], path: Path) -> None:
    pictures = [frame for frames in named.values() for frame in frames]
    root = _tileset(path, max(art.width for art in pictures), max(art.height for art in pictures), len(pictures), 0)
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    for name, first in first_ids(named).items():
        frames = named[name]
        for index, art in enumerate(frames):
            file = f"{path.stem}/{name}_{index + 1}.png" if len(frames) > 1 else f"{path.stem}/{name}.png"
            art.save(path.parent / file)
            tile = add(root, "tile", id=first + index)
            add(tile, "image", width=art.width, height=art.height, source=file)
            if index == 0 and len(frames) > 1:
                _animate(tile, first, len(frames))
    write(root, path)
