"""What is seen beyond the walls: a far, a middle and a near picture for each part of the Works."""

import math
from collections.abc import Callable, Sequence

from paint import (
    Color,
    Picture,
    Shape,
    arch,
    disc,
    dither,
    gear,
    line,
    mix,
    moved,
    noise,
    oval,
    rect,
    ring,
    shade,
    taper,
)

WIDTH, HEIGHT, ROOM_HEIGHT = 640, 480, 384


def layer(tall: bool = False) -> Picture:
    return Picture(WIDTH, HEIGHT, (True, tall))


def wash(stops: Sequence[Color], height_at: Callable[[int, int], float] = lambda x, y: y / HEIGHT) -> Picture:
    """Bands of colour, dithered where they meet."""
    bands = [mix(first, second, step / 5) for first, second in zip(stops, stops[1:]) for step in range(5)]
    return layer().everywhere(lambda x, y: shade(bands, height_at(x, y) * len(bands) + (dither(x, y) - 0.5) * 0.4))


def cut_out(art: Picture, shape: Shape, color: Color, light: Color, lit_from: tuple[int, int] = (1, 1)) -> None:
    art.fill(shape, color)
    art.fill(shape - moved(shape, *lit_from), light)


def lattice(x: int, y: int, length: int, depth: int, upright: bool = False) -> Shape:
    shape = rect(0, 0, length, 3) | rect(0, depth - 3, length, 3)
    for at in range(0, length, depth):
        shape |= line(at, 1, at + depth - 1, depth - 3, 2) | line(at, depth - 3, at + depth - 1, 1, 2)
    return moved({(j, i) for i, j in shape} if upright else shape, x, y)


def pipework(path: Sequence[tuple[int, int]], width: int) -> Shape:
    shape: Shape = set()
    for (x0, y0), (x1, y1) in zip(path, path[1:]):
        box = rect(min(x0, x1) - width // 2, min(y0, y1) - width // 2, abs(x1 - x0) + width, abs(y1 - y0) + width)
        x, y, half = (x0 + x1) // 2, (y0 + y1) // 2, width // 2 + 3
        shape |= box | (rect(x - half, y, 2 * half, 6) if x0 == x1 else rect(x, y - half, 6, 2 * half))
    return shape


def mills(art: Picture, seed: int, skyline: int, color: Color, light: Color, window: Color) -> None:
    for index, x in enumerate(range(0, WIDTH, 80)):
        top = skyline + int(noise(seed, index) * 50)
        shape = rect(x, top, 76, HEIGHT - top) | rect(x + 76, top + 40, 4, HEIGHT)
        if index % 3 == 1:
            shape |= disc(x + 38, top + 4, 26) | rect(x + 37, top - 36, 2, 14)
        else:
            shape |= {(x + i, top - j) for i in range(76) for j in range(i % 19 * 2 // 3)}
            stack = 60 + int(noise(index, seed) * 60)
            shape |= taper(x + 22, top - stack, 9, 15, stack) | rect(x + 16, top - stack + 4, 13, 3)
            for puff in range(6):
                cloud = oval(x + 25 + puff * puff * 1.6 + puff * 3, top - stack - 6 - puff * 7, 5 + puff * 2, 4 + puff)
                art.fill({(i, j) for i, j in cloud if dither(i, j) > puff / 7}, light)
        cut_out(art, shape, color, light)
        for row in range(top + 12, HEIGHT, 18):
            for column in range(x + 8, x + 68, 11):
                art.fill(arch(column, row, 4, 8), window if noise(column, row) < 0.3 else mix(color, 0x1B1528, 0.2))


def town() -> list[Picture]:
    far, middle, near = wash((0x2B2560, 0x4A3078, 0x8A4688, 0xD8687A, 0xF8A870, 0xFBD8A0)), layer(), layer()
    for star in range(70):
        far.put(int(noise(star, 1) * WIDTH), int(noise(star, 2) * 220), 0xE0C8F0)
    far.fill(disc(250, 318, 34), 0xFBC890)
    far.fill(disc(250, 318, 28), 0xFFF0C0)
    for cloud in range(9):
        x, y = cloud * 71, 150 + int(noise(cloud, 5) * 150)
        puffs = (oval(x + n * 15, y, 20, 4 + 8 * noise(cloud, n)) for n in range(2 + cloud % 4))
        shape = {(i, j) for puff in puffs for i, j in puff if j < y + 2}
        cut_out(far, shape, mix(0x70408A, 0xE8807C, (y - 150) / 150), mix(0xC86890, 0xFFD8A0, (y - 150) / 150), (0, -2))
    mills(middle, 1, 320, 0x9A4E80, 0xC06884, 0xE89078)
    mills(near, 4, 358, 0x52305F, 0x80456F, 0xFBC060)
    return [far, middle, near]


def depths() -> list[Picture]:
    far = wash((0x14283C, 0x1C4654, 0x2C6E70), lambda x, y: 0.5 + 0.48 * math.sin(x / WIDTH * 2 * math.tau))
    middle, near = layer(True), layer(True)
    far.wraps = (True, True)
    for x, y, radius in ((80, 90, 70), (170, 178, 52), (400, 330, 84), (500, 226, 58), (300, 40, 40), (90, 380, 46)):
        cut_out(far, gear(x, y, radius, radius // 4), 0x1C4452, 0x2A666A)
    for x in (60, 380):
        cut_out(middle, lattice(x, 0, HEIGHT, 30, True), 0x173446, 0x2B6068, (1, 0))
    for y in (120, 360):
        cut_out(middle, lattice(0, y, WIDTH, 20), 0x173446, 0x2B6068, (0, 1))
        for x in range(30, WIDTH, 160):
            middle.fill(rect(x, y + 20, 1, 14), 0x173446)
            middle.fill(disc(x + 0.5, y + 36, 2.5), 0x8FE8C8)
    for path, width in (
        ([(200, -20), (200, 150), (270, 150), (270, 330), (200, 330), (200, 460)], 18),
        ([(540, -20), (540, 460)], 26),
        ([(575, -20), (575, 60), (620, 60), (620, 260), (575, 260), (575, 460)], 10),
    ):
        shape = {(x, y) for x, y in pipework(path, width) if 0 <= y < HEIGHT} | rect(
            path[0][0] - width // 2, 440, width, 40
        )
        cut_out(near, shape, 0x132638, 0x22505C, (3, 0))
    return [far, middle, near]


def smelter() -> list[Picture]:
    far, middle, near = wash((0x24142A, 0x3C182E, 0x6A2034, 0xB03A38, 0xF07A40)), layer(), layer()
    for spark in range(90):
        far.put(int(noise(spark, 8) * WIDTH), HEIGHT - int(noise(spark, 9) ** 2 * 340), 0xFFB050)
    for x in range(40, WIDTH, 128):
        top = 230 + int(noise(x) * 60)
        cut_out(
            far,
            arch(x, top, 44, 260) | rect(x + 18, top - 70, 8, 72) | rect(x + 44, top + 60, 84, 7),
            0x70243A,
            0x9A343C,
        )
    for x in (110, 420):
        tower = taper(x, 150, 36, 92, 170) | taper(x, 320, 92, 70, 160) | rect(x - 10, 0, 20, 150)
        tower |= (
            pipework([(x, 200), (x + 86, 200), (x + 86, 480)], 12)
            | rect(x - 52, 312, 104, 8)
            | rect(x - 34, 220, 68, 6)
        )
        cut_out(middle, tower, 0x481A32, 0x9A3A38, (1, -1))
        ports = {(i, j) for i, j in arch(x - 20, 346, 40, 34) if (i - x) % 8 > 2}
        middle.glow(ports, (0x7A2438, 0xA03438, 0xD05840), x, 380, 40)
    cut_out(near, lattice(0, 176, WIDTH, 20), 0x2A1428, 0x6A2834, (0, -1))
    cut_out(near, lattice(290, 0, HEIGHT, 24, True), 0x2A1428, 0x6A2834, (1, 0))
    for x, drop in ((90, 50), (470, 84)):
        cut_out(near, rect(x - 1, 196, 2, drop) | taper(x, 196 + drop, 40, 28, 28), 0x2A1428, 0x80303A, (1, -1))
        near.fill(rect(x - 17, 195 + drop, 34, 2), 0xF8A048)
    return [far, middle, near]


def arcade(art: Picture, span: int, pier: int, top: int, color: Color, light: Color) -> None:
    wall = rect(-span, 0, WIDTH + 2 * span, HEIGHT)
    for x in range(-span, WIDTH + span, span):
        wall -= arch(x + pier // 2, top, span - pier, HEIGHT)
        wall |= rect(x - pier // 2 - 4, top + span // 2, pier + 8, 6)
    inside = {(x, y) for x, y in wall if 0 <= x < WIDTH}
    joint = mix(color, 0x1B1528, 0.25)
    art.paint(inside, lambda x, y: joint if y % 8 == 0 or (x + y // 8 * 8) % 16 == 0 else color)
    art.fill(inside - moved(wall, 2, -2), light)


def undercroft() -> list[Picture]:
    far, middle, near = wash((0x1C2444, 0x26385A, 0x386078, 0x5A9498)), layer(), layer()
    arcade(far, 64, 12, 310, 0x2C4464, 0x3A5C78)
    arcade(middle, 160, 26, 236, 0x26365A, 0x3E5878)
    arcade(near, 320, 44, 170, 0x222A4A, 0x3C4C6C)
    for x in range(0, WIDTH, 7):
        near.fill(rect(x, 150, 1, int(noise(x, 2) ** 3 * 130)), 0x28585A)
    return [far, middle, near]


def movement() -> list[Picture]:
    far = wash(
        (0x2A3470, 0x4A5498, 0x9080B0, 0xE0A8A0, 0xF8D8A8), lambda x, y: y / 520 + 0.05 * ((x + y // 2) % 160 < 60)
    )
    middle, near = layer(), layer()
    for x, y, radius in ((100, 330, 110), (262, 236, 78), (470, 370, 96), (560, 180, 64)):
        cut_out(far, gear(x, y, radius, radius // 4), mix(0x6A68A8, 0xC898A8, (y - 180) / 200), 0xE8C0B0)
    for x, y, radius in ((40, 170, 62), (330, 420, 84), (420, 150, 48)):
        cut_out(middle, gear(x, y, radius, radius // 4, 5) | rect(x - 4, 0, 8, HEIGHT), 0x5E5490, 0xC09890)
    for x in (180, 540):
        cut_out(middle, rect(x, 0, 2, 290) | disc(x + 1, 304, 17) - ring(x + 1, 304, 11, 1), 0x5E5490, 0xC09890)
    arcade(near, 320, 28, 120, 0x303A78, 0x8A78A0)
    return [far, middle, near]


def lower_part(art: Picture) -> Picture:
    part = Picture(WIDTH, ROOM_HEIGHT)
    part.pixels = art.pixels[-WIDTH * ROOM_HEIGHT :]
    return part


def backdrops() -> dict[str, list[Picture]]:
    """The shaft's repeat downwards too. The others are as high as a room."""
    return {"depths": depths()} | {
        draw.__name__: [lower_part(art) for art in draw()] for draw in (town, smelter, undercroft, movement)
    }
