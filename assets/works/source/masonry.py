"""The ground and the back walls: one tileset for each material, all laid out alike."""

from collections.abc import Callable
from dataclasses import dataclass

from paint import BRASS, CLEAR, GOLD, INK, MOSS, STEEL, WOOD, Color, Picture, Ramp, line, mix, noise, rect

CORE = 0x1D172C  # deep in the ground, whatever its material
NEIGHBOURS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # in the order of Tiled's wang ids


def tidy(mask: int) -> int:
    """Drops each corner that lacks a side beside it, since it makes no difference to the picture."""
    for corner in (1, 3, 5, 7):
        if not (mask >> corner - 1 & 1 and mask >> (corner + 1) % 8 & 1):
            mask &= ~(1 << corner)
    return mask


MASKS = sorted({tidy(mask) for mask in range(256)})  # tiles 0 to 46
FLOOR_MASK = 0b01111100
# Where the rest begin: 4 worn floors, 4 dim cores, 3 planks, a crack, 4 x 4 of wall, a dado, a beam, 3 of a pillar.
FLOORS, CORES, PLANKS, CRACK, WALL, DADO, BEAM, PILLAR, COUNT = 48, 52, 56, 59, 60, 76, 77, 78, 84

Pattern = Callable[[int, int], int]  # 0 in a joint, 1 in shade, 2 on a face, 3 in light


def courses(width: int, height: int, stagger: bool = True, worn: bool = False) -> Pattern:
    def level(x: int, y: int) -> int:
        i, j = (x + (width // 2 if stagger and y // height % 2 else 0)) % width, y % height
        if i == width - 1 or j == height - 1 or (worn and i in (0, width - 2) and j in (0, height - 2)):
            return 0
        return (
            3 if j == 0 or (i == 0 and height > 4) else 1 if height > 4 and (j == height - 2 or i == width - 2) else 2
        )

    return level


def plates(width: int, height: int) -> Pattern:
    plain = courses(width, height, stagger=height > 16)

    def level(x: int, y: int) -> int:
        i, j = (x + (width // 2 if height > 16 and y // height % 2 else 0)) % width, y % height
        rivet = {(3, 3): 3, (4, 4): 0, (3, 4): 1, (4, 3): 1}
        return (
            rivet.get((i % 8, j if j < 8 else j - height + 8), plain(x, y)) if not 8 <= j < height - 8 else plain(x, y)
        )

    return level


def flagstones(x: int, y: int) -> Color | None:
    return (BRASS[5], BRASS[4], BRASS[4], BRASS[3], BRASS[1])[y] if y < 5 and x != 15 else BRASS[2] if y < 5 else None


def tread(x: int, y: int) -> Color | None:
    return (STEEL[5], STEEL[4], STEEL[2] if x % 4 < 2 else STEEL[4], STEEL[3], STEEL[0])[y] if y < 5 else None


def stripes(x: int, y: int) -> Color | None:
    return (GOLD[5], *[GOLD[3] if (x + y) % 8 < 4 else WOOD[1]] * 3, INK)[y] if y < 5 else None


def moss(x: int, y: int) -> Color | None:
    depth = (4, 5, 5, 3, 3, 4, 7, 6, 4, 3, 4, 5, 4, 3, 6, 5)[x]
    return None if y > depth else MOSS[0] if y == depth else MOSS[4 if y == 0 else 3 if y < depth - 2 else 2]


def gilding(x: int, y: int) -> Color | None:
    return (
        (GOLD[5], GOLD[4], GOLD[2], GOLD[3] if x % 4 < 2 else GOLD[0], GOLD[1] if x % 4 < 2 else INK)[y]
        if y < 5
        else None
    )


@dataclass(frozen=True)
class Material:
    name: str
    stone: Ramp
    pattern: Pattern
    top: Callable[[int, int], Color | None]
    wall: Ramp  # four shades
    wall_pattern: Pattern
    wall_block: tuple[int, int]  # the size of one of the wall's stones
    trim: Ramp

    def ground(self, mask: int, wear: int = 0) -> Picture:
        gaps = [place for bit, place in enumerate(NEIGHBOURS) if not mask >> bit & 1]

        def color(x: int, y: int) -> Color:
            across, down = {-1: x, 0: 0, 1: 15 - x}, {-1: y, 0: 0, 1: 15 - y}
            depth = min((max(across[i], down[j]) for i, j in gaps), default=16)
            if any(
                not mask >> side & 1 and not mask >> (side + 2) % 8 & 1 and (x, y) == corner
                for side, corner in ((0, (15, 0)), (2, (15, 15)), (4, (0, 15)), (6, (0, 0)))
            ):
                return CLEAR
            if any(max(across[i], down[j]) == 0 for i, j in gaps if (i, j) != (0, -1) and 0 in (i, j)):
                return INK
            if (0, -1) in gaps and (cap := self.top(x, y)) is not None:
                return cap
            level = self.pattern(x, y)
            level -= level == 2 and noise(x // 2, y, wear) < (0.16 if wear else 0.04)
            level += 1 if depth < 8 else 0 if depth < 12 else -1
            return CORE if depth > 15 or level < 0 else self.stone[level]

        return Picture(16, 16).everywhere(color)

    def core(self, variant: int) -> Picture:
        area = (rect(0, 0, 16, 16), rect(0, 0, 16, 8), rect(0, 8, 8, 8), rect(8, 8, 8, 8) | rect(0, 0, 16, 8))[variant]
        dim = [mix(CORE, self.stone[2], share) for share in (0, 0.08, 0.14, 0.22)]
        return Picture(16, 16).everywhere(lambda x, y: dim[self.pattern(x, y)] if (x, y) in area else CORE)

    def plank(self, part: int) -> Picture:
        tile = Picture(16, 16)
        tile.slab(line(0, 5, 7, 10) | line(8, 10, 15, 5), STEEL, 2)
        tile.slab(rect(1 if part == 0 else -2, 0, 17 if part == 2 else 20, 5), self.trim, 3)
        tile.fill(rect(1 if part == 0 else 0, 0, 15 + (part == 1), 1), self.trim[5])
        tile.rivets([(3, 2), (11, 2)], self.trim)
        return tile

    def back_wall(self, column: int, row: int) -> Picture:
        width, height = self.wall_block

        def color(i: int, j: int) -> Color:
            x, y = 16 * column + i, 16 * row + j
            tone = noise((x + (width // 2 if y // height % 2 else 0)) % 64 // width, y // height, 7)
            level = self.wall_pattern(x, y)
            return mix(
                self.wall[level], self.wall[0 if tone < 0.5 else 3], 0.4 if level and abs(tone - 0.5) > 0.3 else 0
            )

        return Picture(16, 16).everywhere(color)

    def joinery(self) -> list[Picture]:
        """The dado, the beam, and a pillar's head, shaft and foot."""
        ramp = [mix(color, self.wall[1], 0.55) for color in self.trim]
        edge = mix(INK, self.wall[0], 0.4)
        dado, beam, head, shaft, foot = (Picture(16, 16) for _ in range(5))
        dado.fill(rect(0, 0, 16, 16), ramp[1])
        dado.slab(rect(3, 6, 10, 8), ramp, 1, ramp[0])
        dado.slab(rect(-2, 1, 20, 3), ramp, 3, edge)
        beam.slab(rect(-2, 4, 20, 8), ramp, 2, edge)
        beam.rivets([(7, 7)], ramp)
        for part in (head, shaft, foot):
            part.tube(rect(1, -2, 14, 20), ramp, outline=edge)
        head.slab(rect(0, 0, 16, 4), ramp, 3, edge)
        head.tube(rect(1, 9, 14, 2), ramp, outline=edge)
        foot.slab(rect(0, 9, 16, 8), ramp, 3, edge)
        return [dado, beam, head, shaft, foot]

    def tiles(self) -> list[Picture]:
        crack = self.ground(0b00011111)
        split = line(1, 1, 6, 5) | line(6, 5, 3, 10) | line(3, 10, 8, 15) | line(6, 5, 12, 7)
        crack.fill({(x + 1, y) for x, y in split}, GOLD[4])
        crack.fill(split, INK)
        return [
            *(self.ground(mask) for mask in MASKS),
            Picture(16, 16),
            *(self.ground(FLOOR_MASK, wear) for wear in range(1, 5)),
            *(self.core(variant) for variant in range(4)),
            *(self.plank(part) for part in range(3)),
            crack,
            *(self.back_wall(column, row) for row in range(4) for column in range(4)),
            *self.joinery(),
        ]


BRICK = Material(
    "brick",
    (0x2D1C30, 0x4F2638, 0x7C3A40, 0xA5504A, 0xC9745A),
    courses(8, 4),
    flagstones,
    (0x3A2438, 0x4A2C3E, 0x553344, 0x5F3A49),
    courses(16, 8),
    (16, 8),
    WOOD,
)
PLATE = Material(
    "plate",
    (0x17213A, 0x1D3A48, 0x255A62, 0x357F80, 0x5BB0A4),
    plates(16, 16),
    tread,
    (0x16263A, 0x1B3142, 0x1F3A4A, 0x284856),
    plates(32, 32),
    (32, 32),
    STEEL,
)
BASALT = Material(
    "basalt",
    (0x221A2E, 0x32243A, 0x4A3548, 0x664A58, 0x8E6668),
    courses(16, 8),
    stripes,
    (0x2A1626, 0x381B2B, 0x44212F, 0x512833),
    courses(16, 8),
    (16, 8),
    STEEL,
)
COBBLE = Material(
    "cobble",
    (0x1E2038, 0x2E3652, 0x465672, 0x647C92, 0x8FA9B4),
    courses(8, 8, worn=True),
    moss,
    (0x222842, 0x2C3550, 0x35415C, 0x3F4E68),
    courses(16, 8, worn=True),
    (16, 8),
    WOOD,
)
MARBLE = Material(
    "marble",
    (0x2B2545, 0x504670, 0x857BA0, 0xB8AEC4, 0xE6DEE0),
    courses(16, 8),
    gilding,
    (0x1E2450, 0x252E60, 0x2A366C, 0x33427C),
    courses(32, 16),
    (32, 16),
    GOLD,
)
MATERIALS = (BRICK, PLATE, BASALT, COBBLE, MARBLE)
