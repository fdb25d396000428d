#!/usr/bin/env python3
"""Lays out the examples' maps, and writes them beside this script."""

import json

from art import HERE
from tiled import WALL, Box, Cell, Map, cells


def countryside(name: str, land: set[Cell], width: int) -> Map:
    """Ground at row 41 between two banks, under a sky that scrolls."""
    banks = cells((0, 41, width, 5), (0, 35, 5, 6), (5, 38, 4, 3), (width - 10, 38, 10, 3), (width - 5, 35, 5, 3))
    it = Map(name, "hills", banks | land, (width, 46))
    depths = (("far", -360, 0.1, 0.05), ("mid", -332, 0.25, 0.1), ("near", -280, 0.5, 0.2))
    it.backdrops = [
        (f"backdrop_{depth}", f' offsety="{top}" parallaxx="{x}" parallaxy="{y}" repeatx="1"')
        for depth, top, x, y in depths
    ]
    it.props(
        cloud=[(x, 24 - 7 * x % 17) for x in range(8, width, 13)], pine=[(2, 35), (35, 41), (54, 41), (width - 3, 35)]
    )
    it.props(
        oak=[(13, 41), (50, 41)], apple_tree=[(19, 41)], autumn_tree=[(43, 41)], flowering_bush=[(22, 41), (39, 41)]
    )
    it.points("start", (25, 40))
    it.fence((-1, 0, 1, 46), (width, 0, 1, 46), (0, -1, width, 1))
    return it


def meadow() -> Map:
    islands = cells((12, 28, 7, 2), (13, 30, 4, 1), (43, 23, 8, 2), (45, 25, 5, 1), (96, 28, 9, 2), (98, 30, 5, 1))
    it = countryside("meadow", islands, 128)
    it.props(windmill_1=[(81, 41)], oak=[(108, 41)], autumn_tree=[(70, 41), (100, 28)], pine=[(74, 41), (113, 41)])
    it.props(
        apple_tree=[(47, 23), (63, 41), (99, 41)],
        flowering_bush=[(15, 28), (66, 41), (86, 41)],
        boulder=[(32, 41), (104, 41)],
    )
    return it


def orchard() -> Map:
    it = countryside("orchard", cells((11, 29, 7, 2), (12, 31, 4, 1), (43, 27, 8, 2), (45, 29, 5, 1)), 68)
    it.planks((28, 38, 4), (22, 35, 4), (19, 32, 3), (33, 35, 4), (37, 32, 4), (39, 29, 3))
    it.props(apple_tree=[(47, 27), (14, 29)])
    for x, y in ((29, 37), (23, 34), (34, 34), (38, 31), (13, 28), (44, 26), (48, 26), (45, 40), (59, 37)):
        it.points("coin", *((x + step, y) for step in range(3)))
    return it


def garden() -> Map:
    land = cells(
        (0, 19, 40, 4), (0, 16, 9, 3), (33, 17, 7, 2), (3, 7, 9, 2), (5, 9, 5, 1), (27, 9, 9, 2), (29, 11, 4, 1)
    )
    it = Map("garden", "hills", land - cells((19, 19, 10, 2)))
    it.pond(19, 19, 10, 2)
    it.props(
        windmill_1=[(14, 19)],
        apple_tree=[(32, 9)],
        pine=[(37, 17)],
        flowering_bush=[(6, 7), (31, 19)],
        boulder=[(3, 16)],
    )
    it.points("beetle", (7, 6), (4, 15), (14, 18), (23, 20), (30, 8), (36, 16))
    it.fence((-1, 0, 1, 23), (40, 0, 1, 23))
    return it


def quarry() -> Map:
    hill = cells((0, 14, 40, 9), (4, 12, 32, 2), (9, 10, 22, 2), (12, 9, 16, 1))
    it = Map(
        "quarry",
        "hills",
        hill - cells((15, 9, 10, 1), (17, 10, 6, 1), (5, 17, 9, 3), (7, 16, 5, 1), (26, 16, 9, 4), (24, 18, 2, 2)),
    )
    it.back = {cell: WALL + it.luck.randrange(4) for cell in sorted(hill - cells((15, 9, 10, 1), (17, 10, 6, 1)))}
    it.props(apple_tree=[(6, 12)], pine=[(33, 12), (38, 14)], glow_mushroom=[(31, 20)], violet_mushroom=[(9, 20)])
    return it


def hollow(*boxes: Box) -> set[Cell]:
    return cells((0, 0, 40, 23)) - cells(*boxes)


def cave() -> Map:
    rocks = cells(
        (11, 8, 2, 2), (27, 7, 2, 3), (13, 14, 3, 1), (24, 14, 2, 2), (19, 5, 2, 1), (19, 18, 2, 2), (32, 19, 6, 1)
    )
    it = Map("cave", "cave", hollow((2, 4, 36, 16), (6, 2, 26, 2)) | rocks)
    it.props(glow_mushroom=[(11, 20), (29, 20)], violet_mushroom=[(15, 20)], stalagmite=[(24, 20)])
    return it


def workshop() -> Map:
    it = Map("workshop", "tower", hollow((1, 2, 38, 19)) | cells((1, 13, 5, 8), (20, 13, 4, 8)))
    it.props(red_banner=[(4, 6), (22, 6)], clock=[(13, 8)])
    it.points(
        "crate",
        *((10 + 1.2 * step, 11 - step) for step in range(5)),
        *((29.5 + 0.7 * step, 14 - 1.5 * step) for step in range(4)),
    )
    it.points("crate", (3, 12.5), (4.1, 12.5), (3.5, 11.5))
    return it


def rooms() -> list[Map]:
    """Two rooms above two others, each open to both of its neighbours."""
    yard = Map("rooms/Yard", "hills", cells((0, 19, 40, 4), (0, 16, 5, 3), (38, 0, 2, 11)) - cells((8, 19, 6, 4)))
    yard.props(windmill_1=[(28, 19)], pine=[(2, 16)], apple_tree=[(18, 19)], flowering_bush=[(34, 19)])
    yard.points("start", (22, 15))
    yard.fence((-1, 0, 1, 23), (0, -1, 40, 1))
    hall = Map("rooms/Hall", "tower", hollow((2, 2, 36, 17), (0, 11, 2, 8), (27, 19, 6, 4)) | cells((14, 16, 6, 3)))
    hall.props(clock=[(17, 16)], red_banner=[(7, 6), (27, 6)])
    cellar = Map(
        "rooms/Cellar",
        "cave",
        hollow((8, 0, 6, 4), (3, 4, 32, 16), (35, 11, 5, 7)) | cells((18, 10, 4, 2), (26, 18, 9, 2)),
    )
    cellar.props(glow_mushroom=[(7, 20), (20, 10)], violet_mushroom=[(11, 20), (30, 18)], stalagmite=[(21, 20)])
    cellar.torches((15, 15), (29, 9))
    well = Map(
        "rooms/Well",
        "cave",
        hollow((27, 0, 6, 4), (6, 4, 31, 14), (0, 11, 6, 7), (13, 18, 18, 3)) | cells((20, 15, 4, 6)),
    )
    well.pond(13, 18, 18, 3)
    well.props(glow_mushroom=[(22, 15)], violet_mushroom=[(34, 18), (9, 18)])
    well.torches((13, 9), (31, 11))
    for room in (cellar, well):
        room.properties.append('<property name="ambient_light" type="color" value="#ffa0a8d0"/>')
    for room in (yard, hall, cellar, well):
        room.properties.append('<property name="rooms.passing" value="slide"/>')
    return [yard, hall, cellar, well]


if __name__ == "__main__":
    (HERE / "rooms").mkdir(exist_ok=True)
    keep = rooms()
    for level in (meadow(), orchard(), garden(), cave(), workshop(), *keep):
        level.plant()
        level.write()
    quarry().write()  # with no plants, which digging would leave in the air
    places = [
        {
            "fileName": f"{room.name.removeprefix('rooms/')}.tmx",
            "x": 640 * (index % 2),
            "y": 368 * (index // 2),
            "width": 640,
            "height": 368,
        }
        for index, room in enumerate(keep)
    ]
    (HERE / "rooms/keep.world").write_text(json.dumps({"maps": places, "type": "world"}, indent=4) + "\n")
