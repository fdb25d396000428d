"""Writes indexed Aseprite files."""

import struct
import zlib
from dataclasses import dataclass, field

from pixels import PALETTE, Art, Point

Frame = dict[str, Art]  # by layer
Box = tuple[int, int, int, int]  # left, top, width, height

INDICES = {ink: index for index, ink in enumerate(PALETTE, start=1)}  # 0 is clear


@dataclass
class Tag:
    name: str
    milliseconds: list[int]  # the last is repeated for the rest of the frames
    frames: list[Frame]
    once: bool = False


@dataclass
class Sprite:
    size: Point
    layers: list[str]  # from the bottom up
    tags: list[Tag]
    slices: dict[str, dict[int, Box]] = field(default_factory=dict)  # each one's keys, by frame


def text(words: str) -> bytes:
    return struct.pack("<H", len(words.encode())) + words.encode()


def sized(body: bytes) -> bytes:
    return struct.pack("<I", len(body) + 4) + body


def chunk(kind: int, body: bytes) -> bytes:
    return sized(struct.pack("<H", kind) + body)


def describe(sprite: Sprite) -> list[bytes]:
    """The chunks that only the first frame has: palette, layers, tags and slices."""
    colors = [0] + [rgb << 8 | 0xFF for rgb in PALETTE.values()]
    entries = b"".join(struct.pack(">HI", 0, color) for color in colors)
    chunks = [chunk(0x2019, struct.pack("<III8x", len(colors), 0, len(colors) - 1) + entries)]
    chunks += [chunk(0x2004, struct.pack("<H10xB3x", 3, 255) + text(name)) for name in sprite.layers]
    tags, first = struct.pack("<H8x", len(sprite.tags)), 0
    for tag in sprite.tags:
        tags += struct.pack("<HHBH10x", first, first + len(tag.frames) - 1, 0, tag.once) + text(tag.name)
        first += len(tag.frames)
    chunks.append(chunk(0x2018, tags))
    for name, keys in sprite.slices.items():
        boxes = b"".join(struct.pack("<IiiII", frame, *box) for frame, box in keys.items())
        chunks.append(chunk(0x2022, struct.pack("<I8x", len(keys)) + text(name) + boxes))
    return chunks


def cel(layer: int, part: Art, linked_to: int | None) -> bytes:
    xs, ys = [x for x, _ in part], [y for _, y in part]
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    start = struct.pack("<HhhBH7x", layer, columns[0], rows[0], 255, 2 if linked_to is None else 1)
    if linked_to is not None:
        return chunk(0x2005, start + struct.pack("<H", linked_to))
    indices = bytes(INDICES[part[x, y]] if (x, y) in part else 0 for y in rows for x in columns)
    return chunk(0x2005, start + struct.pack("<HH", len(columns), len(rows)) + zlib.compress(indices, 9))


def encode(sprite: Sprite) -> bytes:
    """The file. A layer that repeats an earlier frame's picture is linked to it."""
    frames: list[Frame] = []
    body = b""
    for tag in sprite.tags:
        for index, frame in enumerate(tag.frames):
            chunks = [] if frames else describe(sprite)
            for name, part in frame.items():
                if part:
                    same = (number for number, earlier in enumerate(frames) if earlier.get(name) == part)
                    chunks.append(cel(sprite.layers.index(name), part, next(same, None)))
            duration = tag.milliseconds[min(index, len(tag.milliseconds) - 1)]
            body += sized(struct.pack("<HHH2xI", 0xF1FA, len(chunks), duration, len(chunks)) + b"".join(chunks))
            frames.append(frame)
    header = struct.pack("<5HIH12xHBB92x", 0xA5E0, len(frames), *sprite.size, 8, 1, 100, len(PALETTE) + 1, 1, 1)
    return sized(header + body)
