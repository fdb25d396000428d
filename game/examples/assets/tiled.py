"""Dresses a set of solid cells with tiles, and writes it as a Tiled map. Places are in cells of 16 pixels."""

import random

from art import HERE, PROP_HEIGHT, PROP_WIDTH, PROPS, THEMES, terrain_tiles

Cell = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, width, height

AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
PLANK, TORCH, WALL, WAVES, WATER, LONE_BLOCK = 73, 80, 84, 112, 116, 36
PLANTS = {"hills": (98, 98, 99, 100, 101, 102, 104), "cave": (100, 101, 102, 103, 104), "tower": (100, 101, 102, 103)}
FIRST_PROP = 361
TERRAIN = terrain_tiles()


def cells(*boxes: Box) -> set[Cell]:
    return {(left + x, top + y) for left, top, width, height in boxes for x in range(width) for y in range(height)}


class Map:
    def __init__(self, name: str, theme: str, solid: set[Cell], size: Cell = (40, 23)) -> None:
        self.name, self.theme, self.solid, self.size = name, theme, solid, size
        self.folder = "../" * name.count("/")
        self.luck = random.Random(name)
        self.backdrops = [(f"backdrop_{theme}", "")]  # each one's image and attributes
        self.properties: list[str] = []
        self.ground = {cell: self.terrain_at(cell) for cell in sorted(solid)}
        self.back: dict[Cell, int] = {}
        self.decor: dict[Cell, int] = {}
        self.objects: dict[str, list[str]] = {"Props": [], "Things": []}

    def is_solid(self, x: int, y: int) -> bool:
        """The ground goes on beyond the edges."""
        return (min(max(x, 0), self.size[0] - 1), min(max(y, 0), self.size[1] - 1)) in self.solid

    def terrain_at(self, cell: Cell) -> int:
        has = [self.is_solid(cell[0] + dx, cell[1] + dy) for dx, dy in AROUND]
        joined = [has[side] and (side % 2 == 0 or (has[side - 1] and has[(side + 1) % 8])) for side in range(8)]
        neighbours = ",".join(str(int(side)) for side in joined)
        choices = [tile for tile, sides in TERRAIN if sides == neighbours] or [LONE_BLOCK]
        return self.luck.choice(choices[:5] * 8 + choices)  # the later ones are fossils and gems

    def plant(self) -> None:
        for x, y in sorted(self.solid):
            if y > 0 and (x, y - 1) not in self.solid | self.decor.keys() and self.luck.random() < 0.3:
                self.decor[x, y - 1] = self.luck.choice(PLANTS[self.theme])

    def planks(self, *rows: tuple[int, int, int]) -> None:
        for left, y, width in rows:
            self.ground |= {(left + x, y): PLANK - (x == 0) + (x == width - 1) for x in range(width)}

    def pond(self, left: int, top: int, width: int, depth: int) -> None:
        self.decor |= {(x, y): WAVES if y == top else WATER for x, y in cells((left, top, width, depth))}

    def props(self, **places: list[Cell]) -> None:
        for prop, feet in places.items():
            tile = f'gid="{FIRST_PROP + PROPS.index(prop)}" width="{PROP_WIDTH}" height="{PROP_HEIGHT}"'
            self.objects["Props"] += [f'{tile} x="{16 * x - PROP_WIDTH // 2}" y="{16 * y + 2}"/>' for x, y in feet]

    def points(self, kind: str, *places: tuple[float, float]) -> None:
        self.objects["Things"] += [f'type="{kind}" x="{16 * x:g}" y="{16 * y:g}"><point/></object>' for x, y in places]

    def fence(self, *boxes: Box) -> None:
        for x, y, width, height in boxes:
            area = f'x="{16 * x}" y="{16 * y}" width="{16 * width}" height="{16 * height}"'
            self.objects["Things"].append(f'type="solid" {area}/>')

    def torches(self, *places: Cell) -> None:
        self.decor |= dict.fromkeys(places, TORCH)
        amber = '<properties><property name="color" type="color" value="#ffffb060"/></properties><ellipse/></object>'
        self.objects["Things"] += [
            f'type="light" x="{16 * x - 152}" y="{16 * y - 152}" width="320" height="320">{amber}' for x, y in places
        ]

    def tile_layer(self, name: str, tiles: dict[Cell, int], properties: str = "") -> str:
        first, (width, height) = 1 + 120 * THEMES.index(self.theme), self.size
        rows = (
            ",".join(str(first + tiles[x, y] if (x, y) in tiles else 0) for x in range(width)) for y in range(height)
        )
        data = '<data encoding="csv">\n' + ",\n".join(rows) + "\n</data>"
        return f'name="{name}" width="{width}" height="{height}">{properties}{data}</layer>'

    def write(self) -> None:
        numbers = iter(range(1, 10_000))
        groups = {
            name: "".join(f'  <object id="{next(numbers)}" {thing}\n' for thing in things)
            for name, things in self.objects.items()
        }
        solid = '<properties><property name="class" value="solid"/></properties>'
        layers = [
            ("imagelayer", f'name="{image}"{how}><image source="{self.folder}{image}.png"/></imagelayer>')
            for image, how in self.backdrops
        ]
        layers += [("layer", self.tile_layer("Wall", self.back))] if self.back else []
        layers += [("objectgroup", f'name="Props">\n{groups["Props"]} </objectgroup>')]
        layers += [("layer", self.tile_layer("Decor", self.decor))] if self.decor else []
        layers += [("layer", self.tile_layer("Ground", self.ground, solid))]
        layers += [("objectgroup", f'name="Things">\n{groups["Things"]} </objectgroup>')]
        lines = [
            '<?xml version="1.0" encoding="UTF-8"?>',
            f'<map version="1.8" orientation="orthogonal" width="{self.size[0]}" height="{self.size[1]}" '
            'tilewidth="16" tileheight="16" backgroundcolor="#449ad6" '
            f'nextlayerid="{len(layers) + 1}" nextobjectid="{next(numbers)}">',
            *([f" <properties>{''.join(self.properties)}</properties>"] if self.properties else []),
            f' <tileset firstgid="1" source="{self.folder}tiles.tsx"/>',
            f' <tileset firstgid="{FIRST_PROP}" source="{self.folder}props.tsx"/>',
            *(f' <{tag} id="{number}" {rest}' for number, (tag, rest) in enumerate(layers, start=1)),
            "</map>\n",
        ]
        (HERE / f"{self.name}.tmx").write_text("\n".join(lines))
