"""Pixel art from shapes. A shape is a set of pixels, so `|`, `&` and `-` combine them."""

import math
import struct
import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

Pixel = tuple[int, int]
Shape = set[Pixel]
Color = int  # 0xRRGGBB, with transparency in the byte above
Ramp = Sequence[Color]  # six shades of one material, darkest first

CLEAR = 0xFF000000
INK = 0x1B1528
STEEL = (0x2B2545, 0x403A63, 0x5A5A87, 0x8189AD, 0xB3BDD4, 0xF7F5EC)
IRON = (0x1B1528, 0x2B2545, 0x403A63, 0x4D4A75, 0x5A5A87, 0x8189AD)
BRASS = (0x3F2632, 0x653B38, 0x925A3F, 0xC0874F, 0xE6BD7E, 0xFBE6B4)
WOOD = (0x2D2135, 0x3F2632, 0x653B38, 0x925A3F, 0xC0874F, 0xE6BD7E)
GOLD = (0x653B38, 0x925A3F, 0xC0874F, 0xF5B03B, 0xFFD34E, 0xFBE6B4)
COPPER = (0x3F2632, 0x6E2F3C, 0x9C4540, 0xC8674A, 0xEC9868, 0xFBD8B0)
RED = (0x3F2632, 0x7A2443, 0xA52E44, 0xC93A45, 0xF0704F, 0xFBE6B4)
FIRE = (0x7A2443, 0xC93A45, 0xF0704F, 0xF59E3B, 0xFFD34E, 0xFFF4C8)
TEAL = (0x16283A, 0x1D4545, 0x25686C, 0x2A8F8F, 0x5ED6BD, 0xC9EEF2)
BLUE = (0x1C2448, 0x22335F, 0x2F62A8, 0x449AD6, 0x86CDEC, 0xC9EEF2)
MOSS = (0x16283A, 0x1D4545, 0x2A6E4F, 0x4A9C4B, 0x8BC94F, 0xD0E878)
VIOLET = (0x2B2545, 0x43306A, 0x5B3378, 0x9552B0, 0xC070B8, 0xEC8FC0)

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def mix(first: Color, second: Color, share: float) -> Color:
    return sum(round((first >> at & 255) * (1 - share) + (second >> at & 255) * share) << at for at in (0, 8, 16))


def faded(color: Color, opacity: float) -> Color:
    return color | round(255 * (1 - opacity)) << 24


def shade(ramp: Ramp, level: float) -> Color:
    return ramp[max(0, min(len(ramp) - 1, math.floor(level)))]


def dither(x: int, y: int) -> float:
    """From 0 to 1, in an ordered pattern."""
    return (_BAYER[y % 4][x % 4] + 0.5) / 16


def noise(*place: int) -> float:
    """From 0 to 1, and always the same for one place."""
    value = 0x9E3779B9
    for number in place:
        value = (value ^ number & 0xFFFFFFFF) * 0x85EBCA6B & 0xFFFFFFFF
        value = (value ^ value >> 15) * 0xC2B2AE35 & 0xFFFFFFFF
    return (value ^ value >> 13) % 4096 / 4096


def rect(x: int, y: int, width: int, height: int) -> Shape:
    return {(i, j) for j in range(y, y + height) for i in range(x, x + width)}


def polar(x: float, y: float, reach: float, inside: Callable[[float, float], bool]) -> Shape:
    """The pixels about a centre for which `inside(radius, turns)` holds."""
    box = rect(int(x - reach) - 1, int(y - reach) - 1, int(2 * reach) + 3, int(2 * reach) + 3)
    return {
        (i, j)
        for i, j in box
        if (radius := math.hypot(i + 0.5 - x, j + 0.5 - y)) <= reach
        and inside(radius, math.atan2(j + 0.5 - y, i + 0.5 - x) / math.tau)
    }


def oval(x: float, y: float, across: float, down: float) -> Shape:
    box = rect(int(x - across) - 1, int(y - down) - 1, int(2 * across) + 3, int(2 * down) + 3)
    return {(i, j) for i, j in box if ((i + 0.5 - x) / across) ** 2 + ((j + 0.5 - y) / down) ** 2 <= 1}


def disc(x: float, y: float, radius: float) -> Shape:
    return oval(x, y, radius, radius)


def ring(x: float, y: float, radius: float, width: float) -> Shape:
    return disc(x, y, radius) - disc(x, y, radius - width)


def arch(x: int, y: int, width: int, height: int) -> Shape:
    return disc(x + width / 2, y + width / 2, width / 2) & rect(x, y, width, height) | rect(
        x, y + width // 2, width, height - width // 2
    )


def line(x0: float, y0: float, x1: float, y1: float, width: float = 1) -> Shape:
    steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
    nib = disc(0.5, 0.5, width / 2) if width > 2 else rect(0, 0, int(width), int(width))
    path = [
        (math.floor(x0 + (x1 - x0) * at / steps), math.floor(y0 + (y1 - y0) * at / steps)) for at in range(steps + 1)
    ]
    return {(x + i, y + j) for x, y in path for i, j in nib}


def spoke(x: float, y: float, turns: float, start: float, end: float, width: float = 1) -> Shape:
    across, down = math.cos(turns * math.tau), math.sin(turns * math.tau)
    return line(x + across * start, y + down * start, x + across * end, y + down * end, width)


def taper(x: float, y: int, top: float, bottom: float, height: int) -> Shape:
    """A trapezium about the upright line at `x`."""
    halves = ((j, (top + (bottom - top) * j / max(height - 1, 1)) / 2) for j in range(height))
    return {(i, y + j) for j, half in halves for i in range(round(x - half), round(x + half))}


def wheel(x: float, y: float, radius: float, rim: float, spokes: int, turns: float = 0) -> Shape:
    arms = (spoke(x, y, turns + arm / spokes, 0, radius - rim / 2, max(2, rim * 0.7)) for arm in range(spokes))
    return ring(x, y, radius, rim).union(disc(x, y, rim * 1.3), *arms)


def gear(x: float, y: float, radius: float, teeth: int, spokes: int = 6) -> Shape:
    depth = 2.6 * radius / teeth
    root = radius - depth
    crown = polar(
        x, y, radius, lambda r, t: r > root - 1 and abs(t * teeth % 1 - 0.5) < 0.3 - 0.12 * (r - root) / depth
    )
    return crown | wheel(x, y, root, max(3, radius / 7), spokes, 0.04)


def moved(shape: Iterable[Pixel], across: int, down: int) -> Shape:
    return {(x + across, y + down) for x, y in shape}


def grown(shape: Shape) -> Shape:
    return shape.union(*(moved(shape, i, j) for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1))))


class Picture:
    """An image. One that `wraps` joins its opposite edges, as a backdrop must."""

    def __init__(self, width: int, height: int, wraps: tuple[bool, bool] = (False, False)) -> None:
        self.width, self.height, self.wraps = width, height, wraps
        self.pixels = [CLEAR] * (width * height)

    def put(self, x: int, y: int, color: Color) -> None:
        x = x % self.width if self.wraps[0] else x
        y = y % self.height if self.wraps[1] else y
        if 0 <= x < self.width and 0 <= y < self.height:
            self.pixels[y * self.width + x] = color

    def fill(self, shape: Iterable[Pixel], color: Color) -> None:
        for x, y in shape:
            self.put(x, y, color)

    def paint(self, shape: Iterable[Pixel], color_at: Callable[[int, int], Color]) -> None:
        for x, y in shape:
            self.put(x, y, color_at(x, y))

    def everywhere(self, color_at: Callable[[int, int], Color]) -> "Picture":
        self.pixels = [color_at(x, y) for y in range(self.height) for x in range(self.width)]
        return self

    def paste(self, other: "Picture", x: int, y: int) -> None:
        for index, color in enumerate(other.pixels):
            if color != CLEAR:
                self.put(x + index % other.width, y + index // other.width, color)

    def slab(self, shape: Shape, ramp: Ramp, level: int = 3, outline: Color | None = INK) -> None:
        """A flat thing, with edges that catch the light from the top left."""
        if outline is not None:
            self.fill(grown(shape), outline)
        self.fill(shape, ramp[level])
        self.fill(shape - (moved(shape, -1, 0) & moved(shape, 0, -1)), shade(ramp, level - 1))
        self.fill(shape - (moved(shape, 1, 0) & moved(shape, 0, 1)), shade(ramp, level + 1))

    def tube(self, shape: Shape, ramp: Ramp, upright: bool = True, outline: Color | None = INK) -> None:
        """A round thing: each row, or each column, is shaded as the section of a cylinder."""
        if outline is not None:
            self.fill(grown(shape), outline)
        sections: dict[int, list[int]] = {}
        for x, y in shape:
            sections.setdefault(y if upright else x, []).append(x if upright else y)
        for along, section in sections.items():
            low, size = min(section), max(section) - min(section) + 1
            for across in section:
                x, y = (across, along) if upright else (along, across)
                level = 4.7 - 5.2 * abs((across + 0.5 - low) / size - 0.28)
                grain = (dither(x, y) - 0.5) * 0.35 if size > 20 else 0
                self.put(x, y, shade(ramp, max(1, level + grain)))

    def glow(self, shape: Shape, ramp: Ramp, x: float, y: float, reach: float) -> None:
        """Brightest at a point, and darkest from `reach` away."""
        top = len(ramp) - 0.4
        self.paint(shape, lambda i, j: shade(ramp, top * (1 - math.hypot(i - x, j - y) / reach) + dither(i, j) * 0.5))

    def rivets(self, places: Iterable[Pixel], ramp: Ramp) -> None:
        for x, y in places:
            self.fill(rect(x, y, 2, 2), ramp[1])
            self.put(x, y, ramp[5])

    def save(self, path: Path) -> None:
        def chunk(kind: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        colors = sorted(set(self.pixels))
        index = {color: number for number, color in enumerate(colors)}
        cells = bytes(index[color] for color in self.pixels)
        rows = b"".join(b"\0" + cells[at : at + self.width] for at in range(0, len(cells), self.width))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0))
            + chunk(b"PLTE", b"".join((color & 0xFFFFFF).to_bytes(3, "big") for color in colors))
            + chunk(b"tRNS", bytes(255 - (color >> 24) for color in colors))
            + chunk(b"IDAT", zlib.compress(rows, 9))
            + chunk(b"IEND", b"")
        )
