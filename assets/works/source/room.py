"""A room, laid out in tiles: it starts as solid ground, and is dug out and furnished."""

import xml.etree.ElementTree as xml
from dataclasses import dataclass, field

import masonry
from backdrops import HEIGHT, ROOM_HEIGHT, WIDTH
from fittings import fittings
from paint import Pixel, Shape, moved, noise, rect
from props import scenery
from tiled import TILE, VERSION, Link, Tint, Value, add, add_cells, add_properties, first_ids

FITTINGS, SCENERY = fittings(), scenery()
TILESETS = {
    "../art/fittings.tsx": 101,
    "../art/props.tsx": 201,
    "../../tiles/props.tsx": 301,
    "../../sprites/items.tsx": 401,
}
FITTING = {name: 101 + first for name, first in first_ids(FITTINGS).items()}
PROP = {
    name: (201 + first, SCENERY[name][0].width, SCENERY[name][0].height) for name, first in first_ids(SCENERY).items()
}
PROP |= {"banner": (331, 28, 60), "big_gear": (335, 64, 64), "small_gear": (341, 32, 32)}  # the tower's
ITEM = {"coin": 401, "gem": 407}
FLIP = 0x80000000
PARALLAX = {"far": 0.1, "mid": 0.3, "near": 0.55}


@dataclass
class Thing:
    id: int
    place: dict[str, object]
    values: dict[str, Value] = field(default_factory=dict)
    points: str | None = None  # of a polyline; empty for a point


class Room:
    def __init__(
        self,
        name: str,
        title: str,
        area: tuple[int, int, int, int],
        material: masonry.Material,
        backdrop: str,
        ambient: int,
        music: str = "works",
    ) -> None:
        self.name, self.material, self.backdrop = name, material, backdrop
        self.x, self.y, self.width, self.height = area
        self.values: dict[str, Value] = {"title": title, "ambient_light": Tint(ambient), "music": f"music/{music}.ogg"}
        self.values["map_color"] = Tint(material.stone[3])
        if material is not masonry.BRICK:  # the view flows through the first three rooms
            self.values |= {"rooms.passing": "slide", "rooms.slide_time": 0.8}
        self.all = rect(0, 0, self.width, self.height)
        self.solid = set(self.all)
        self.walled = set(self.all)
        self.hidden: Shape = set()
        self.tiles: dict[str, dict[Pixel, int]] = {
            name: {} for name in ("Joinery", "Pipes", "Decor", "Ground", "Crates", "Water")
        }
        self.things: dict[str, list[Thing]] = {
            name: [] for name in ("Far props", "Props", "Things", "Lights", "Camera")
        }
        self.next_id = 1

    def dig(self, *areas: tuple[int, int, int, int]) -> None:
        self.solid.difference_update(*(rect(*area) for area in areas))

    def build(self, *areas: tuple[int, int, int, int]) -> None:
        self.solid.update(*(rect(*area) for area in areas))

    def hide(self, *areas: tuple[int, int, int, int]) -> None:
        """Digs a passage, and covers it with ground that crumbles when it is struck."""
        self.dig(*areas)
        self.hidden.update(*(rect(*area) for area in areas))

    def vista(self, x: int, width: int, y: int = 0, height: int = 99) -> None:
        """Opens the back wall on the backdrop, between two pillars."""
        self.walled -= rect(x, y, width, height)
        self.pillars(x - 1, x + width, rows=range(y, y + height))

    def pillars(self, *columns: int, rows: range = range(99)) -> None:
        for x, y in self.all - self.solid:
            if x in columns and y in rows:
                part = 0 if (x, y - 1) in self.solid else 2 if (x, y + 1) in self.solid else 1
                self.tiles["Joinery"][x, y] = 1 + masonry.PILLAR + part

    def band(self, y: int, tile: int) -> None:
        """A dado or a beam, along the back wall."""
        for x in range(self.width):
            if (x, y) in self.walled:
                self.tiles["Joinery"].setdefault((x, y), 1 + tile)

    def planks(self, *spans: tuple[int, int, int]) -> None:
        for x, y, width in spans:
            for step in range(width):
                self.tiles["Ground"][x + step, y] = (
                    1 + masonry.PLANKS + (0 if step == 0 else 2 if step == width - 1 else 1)
                )

    def paint(self, name: str, *areas: tuple[int, int, int, int], layer: str = "Decor") -> None:
        self.tiles[layer] |= {cell: FITTING[name] for area in areas for cell in rect(*area)}

    def crates(self, *areas: tuple[int, int, int, int]) -> None:
        self.paint("crate", *areas, layer="Crates")

    def spike_pit(self, x: int, y: int, width: int) -> None:
        self.dig((x, y, width, 2))
        self.paint("spikes", (x, y + 1, width, 1))

    def melt_pit(self, x: int, y: int, width: int) -> None:
        self.dig((x, y, width, 3))
        self.paint("melt_top", (x, y + 1, width, 1), layer="Water")
        self.paint("melt", (x, y + 2, width, 1), layer="Water")
        self.point("sound", x + width / 2, y + 2, file="sounds/works/furnace.wav")
        for at in range(2, width, 4):
            self.light(x + at, y + 1, 100, 0xFF8030, 0.55)

    def pipe(self, *corners: Pixel) -> None:
        for (x0, y0), (x1, y1) in zip(corners, corners[1:]):
            for x, y in rect(min(x0, x1), min(y0, y1), abs(x1 - x0) + 1, abs(y1 - y0) + 1):
                self.tiles["Pipes"][x, y] = FITTING[
                    ("riser" if x0 == x1 else "pipe") + ("_flange" if (x + y) % 4 == 0 else "")
                ]
        self.tiles["Pipes"] |= {corner: FITTING["junction"] for corner in corners[1:-1]}

    def overgrow(self, share: float) -> None:
        """Tufts on floors, ivy under ceilings and cobwebs in corners."""
        ground = self.solid | self.hidden
        for x, y in sorted(self.all - ground - set(self.tiles["Decor"]) - set(self.tiles["Water"])):
            if (x, y - 1) in ground and ((x - 1, y) in ground or (x + 1, y) in ground):
                self.tiles["Decor"][x, y] = FITTING["cobweb"] | (0 if (x - 1, y) in ground else FLIP)
            elif noise(x, y, self.x) < share and ((x, y - 1) in ground or (x, y + 1) in ground):
                self.tiles["Decor"][x, y] = FITTING[f"{'ivy' if (x, y - 1) in ground else 'tuft'}_{x % 2}"]

    def prop(self, name: str, *feet: tuple[float, float], far: bool = False) -> None:
        gid, width, height = PROP[name]
        for x, y in feet:
            place: dict[str, object] = {
                "gid": gid,
                "x": round(x * TILE - width / 2),
                "y": round(y * TILE),
                "width": width,
                "height": height,
            }
            self._add("Far props" if far else "Props", place)

    def pendants(self, ceiling: int, *columns: float) -> None:
        for x in columns:
            self.prop("pendant", (x, ceiling + 7))
            self.light(x, ceiling + 4, 150, 0xFFD090, 0.55)

    def light(self, x: float, y: float, radius: int, color: int, intensity: float = 0.7) -> None:
        place: dict[str, object] = {
            "type": "light",
            "x": x * TILE - radius,
            "y": y * TILE - radius,
            "width": 2 * radius,
            "height": 2 * radius,
        }
        self._add("Lights", place, {"color": Tint(color), "intensity": intensity, "shadows": False})

    def point(self, kind: str, x: float, y: float, name: str = "", **values: Value) -> Link:
        return self._add("Things", {"name": name, "type": kind, "x": x * TILE, "y": y * TILE}, values, "")

    def area(self, kind: str, x: int, y: int, width: int, height: int, name: str = "", **values: Value) -> Link:
        place: dict[str, object] = {
            "name": name,
            "type": kind,
            "x": x * TILE,
            "y": y * TILE,
            "width": width * TILE,
            "height": height * TILE,
        }
        return self._add("Camera" if kind.startswith("camera") else "Things", place, values)

    def line(self, kind: str, x: float, y: float, across: float, down: float, **values: Value) -> Link:
        return self._add(
            "Things", {"type": kind, "x": x * TILE, "y": y * TILE}, values, f"0,0 {across * TILE:g},{down * TILE:g}"
        )

    def item(self, kind: str, *middles: tuple[float, float]) -> None:
        for x, y in middles:
            self._add(
                "Things",
                {
                    "type": kind,
                    "gid": ITEM[kind],
                    "x": round(x * TILE) - 8,
                    "y": round(y * TILE) + 8,
                    "width": TILE,
                    "height": TILE,
                },
            )

    def coins(self, x: float, y: float, count: int, rise: float = 0, step: float = 1.5) -> None:
        """A row about `x`, bowed up by `rise`."""
        half = (count - 1) / 2
        self.item(
            "coin", *((x + (at - half) * step, y - rise * (1 - ((at - half) / half) ** 2)) for at in range(count))
        )

    def _add(
        self, layer: str, place: dict[str, object], values: dict[str, Value] | None = None, points: str | None = None
    ) -> Link:
        self.things[layer].append(Thing(self.next_id, place, values or {}, points))
        self.next_id += 1
        return Link(self.next_id - 1)

    def _ground(self, cells: Shape, solid: Shape) -> dict[Pixel, int]:
        def holds(x: int, y: int) -> bool:
            return (min(max(x, 0), self.width - 1), min(max(y, 0), self.height - 1)) in solid

        def tile(x: int, y: int) -> int:
            mask = masonry.tidy(sum(holds(x + i, y + j) << bit for bit, (i, j) in enumerate(masonry.NEIGHBOURS)))
            luck = noise(self.x + x, self.y + y)
            shallow = not all(holds(*cell) for cell in rect(x - 2, y - 2, 5, 5))
            if mask == 255 and luck < (0.7 if shallow else 0.1):
                return masonry.CORES + int(luck * 400) % 4
            return (
                masonry.FLOORS + int(luck * 400) % 4
                if mask == masonry.FLOOR_MASK and luck < 0.5
                else masonry.MASKS.index(mask)
            )

        return {cell: 1 + tile(*cell) for cell in cells}

    def _cover(self) -> dict[Pixel, int]:
        """The hidden passage and its rim, drawn as if it had not been dug, with cracks where it meets the open air."""
        whole = self.solid | self.hidden
        rim = set().union(*(moved(self.hidden, i, j) for i, j in masonry.NEIGHBOURS)) & whole
        return self._ground(rim, whole) | {(x, y): 1 + masonry.CRACK for x, y in self.hidden if (x - 1, y) not in whole}

    def _shadows(self) -> dict[Pixel, int]:
        cells = {}
        for x, y in self.walled - self.solid:
            top, left = (x, y - 1) in self.solid, (x - 1, y) in self.solid
            if top or left:
                cells[x, y] = FITTING["shadow_corner" if top and left else "shadow_top" if top else "shadow_left"]
        return cells

    def to_xml(self) -> xml.Element:
        sizes = {"width": self.width, "height": self.height, "tilewidth": TILE, "tileheight": TILE, "infinite": 0}
        root = xml.Element("map", VERSION | {"orientation": "orthogonal", "renderorder": "right-down"})
        root.attrib |= {key: str(size) for key, size in sizes.items()} | {"backgroundcolor": f"#{masonry.CORE:06x}"}
        add_properties(root, self.values)
        for source, first in ({f"../art/{self.material.name}.tsx": 1} | TILESETS).items():
            add(root, "tileset", firstgid=first, source=source)
        ids = iter(range(1, 100))

        def tile_layer(name: str, cells: dict[Pixel, int], kind: str = "", tint: str = "") -> None:
            layer = add(root, "layer", id=next(ids), name=name, width=self.width, height=self.height, tintcolor=tint)
            add_properties(layer, {"class": kind} if kind else {})
            add_cells(layer, cells, self.width, self.height)

        def object_layer(name: str, **attributes: object) -> None:
            layer = add(root, "objectgroup", draworder="index", id=next(ids), name=name, **attributes)
            for thing in self.things[name]:
                element = add(layer, "object", id=thing.id, **thing.place)
                add_properties(element, thing.values)
                if thing.points is not None:
                    add(element, "polyline" if thing.points else "point", points=thing.points)
                elif name == "Lights":
                    add(element, "ellipse")

        for depth, parallax in PARALLAX.items() if self.backdrop else ():
            tall = self.backdrop == "depths"
            layer = add(
                root,
                "imagelayer",
                id=next(ids),
                name=f"Backdrop {depth}",
                offsetx=0,
                offsety=0 if tall else self.height * TILE - ROOM_HEIGHT,
                parallaxx=parallax,
                parallaxy=parallax if tall else "",
                repeatx=1,
                repeaty=1 if tall else "",
            )
            add(
                layer,
                "image",
                source=f"../art/backdrops/{self.backdrop}_{depth}.png",
                width=WIDTH,
                height=HEIGHT if tall else ROOM_HEIGHT,
            )
        open_cells = self.all - self.solid
        seen = set().union(open_cells, *(moved(open_cells, i, j) for i, j in masonry.NEIGHBOURS))
        tile_layer("Back wall", {(x, y): 1 + masonry.WALL + x % 4 + y % 4 * 4 for x, y in self.walled & seen})
        tile_layer("Joinery", self.tiles["Joinery"])
        object_layer("Far props", tintcolor="#9a90b0")
        tile_layer("Pipes", self.tiles["Pipes"], tint="#b8a8c0")
        tile_layer("Shadows", self._shadows())
        object_layer("Props", tintcolor="#d8d0e0")
        tile_layer("Decor", self.tiles["Decor"])
        tile_layer("Ground", self._ground(self.solid, self.solid) | self.tiles["Ground"], "solid")
        tile_layer("Crates", self.tiles["Crates"], "solid")
        tile_layer("Cracks", self._cover(), "solid")
        object_layer("Things")
        tile_layer("Water", self.tiles["Water"], "foreground")
        object_layer("Lights", visible=0)
        object_layer("Camera", color="#4fe3ff")
        root.attrib |= {"nextlayerid": str(next(ids)), "nextobjectid": str(self.next_id)}
        return root
