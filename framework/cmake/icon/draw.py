"""Draws icon.png, the icon of a game that has none of its own: a spring on a rounded square."""

import math
import struct
import zlib
from pathlib import Path

SIDE = 128
GROUND = (0x1D, 0x24, 0x3D)
WIRE = (0xFF, 0xC8, 0x4A)
ZIGZAG = [(64, 18), (64, 28), (94, 37), (34, 55), (94, 73), (34, 91), (64, 100), (64, 110)]


def distance_to_wire(x: float, y: float) -> float:
    distances = []
    for (x0, y0), (x1, y1) in zip(ZIGZAG, ZIGZAG[1:]):
        dx, dy = x1 - x0, y1 - y0
        along = min(max(((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy), 0.0), 1.0)
        distances.append(math.hypot(x - x0 - along * dx, y - y0 - along * dy))
    return min(distances)


def coverage(inside: float) -> float:
    return min(max(inside + 0.5, 0.0), 1.0)


def pixel(x: float, y: float) -> bytes:
    wire = coverage(5.5 - distance_to_wire(x, y))
    square = coverage(24 - math.hypot(max(abs(x - 64) - 40, 0), max(abs(y - 64) - 40, 0)))
    return bytes([*(round(a + (b - a) * wire) for a, b in zip(GROUND, WIRE)), round(255 * square)])


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


rows = b"".join(b"\0" + b"".join(pixel(x + 0.5, y + 0.5) for x in range(SIDE)) for y in range(SIDE))
header = struct.pack(">IIBBBBB", SIDE, SIDE, 8, 6, 0, 0, 0)
Path(__file__).with_name("icon.png").write_bytes(
    b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
)
