"""The tiles that every room shares: crates, hazards, liquids, pipes, chains and shadows."""

import math
from collections.abc import Callable

from paint import (
    BLUE,
    CLEAR,
    COPPER,
    FIRE,
    INK,
    MOSS,
    RED,
    STEEL,
    WOOD,
    Color,
    Picture,
    Ramp,
    dither,
    disc,
    faded,
    line,
    noise,
    oval,
    rect,
    ring,
    shade,
    taper,
)

FRAMES = 4


def crate() -> Picture:
    tile = Picture(16, 16)
    tile.slab(rect(1, 1, 14, 14), WOOD, 4)
    tile.paint(rect(3, 3, 10, 10), lambda x, y: WOOD[1] if 3 in (x, y) else WOOD[2 if x % 3 == 0 else 3])
    tile.slab(line(3, 11, 11, 3, 2), WOOD, 4, None)
    tile.fill({(2, 2), (13, 2), (2, 13), (13, 13)}, WOOD[1])
    return tile


def spikes() -> Picture:
    tile = Picture(16, 16)
    for x in (4, 12):
        tile.tube(taper(x, 4, 1.2, 6, 10), [*STEEL[1:], STEEL[5]])
    tile.slab(rect(-1, 14, 18, 3), RED, 2)
    return tile


def liquid(ramp: Ramp, opacity: float, surface: bool) -> list[Picture]:
    def color(x: int, y: int, phase: float) -> Color:
        depth = y - 3 - 1.2 * math.sin((x / 16 + phase) * math.tau) if surface else 13 + y
        swirl = math.sin((x / 16 - phase) * math.tau + y * 0.8) * 0.45
        level = 5 if depth < 1.2 else 4.6 - min(depth, 22) / 8 + swirl
        return CLEAR if depth < 0 else faded(shade(ramp, level), 1 if depth < 1.2 else opacity)

    return animate(color)


def stream(ramp: Ramp, opacity: float) -> list[Picture]:
    def color(x: int, y: int, phase: float) -> Color:
        streak = (y / 16 - phase + noise(x // 2, 3)) % 1 < 0.4
        return faded(shade(ramp, 5.3 - abs(x - 7.5) * 0.55 + streak * 0.9), opacity) if 3 <= x <= 12 else CLEAR

    return animate(color)


def animate(color: Callable[[int, int, float], Color]) -> list[Picture]:
    return [Picture(16, 16).everywhere(lambda x, y: color(x, y, frame / FRAMES)) for frame in range(FRAMES)]


def pipe(upright: bool, flange: bool) -> Picture:
    tile = Picture(16, 16)
    tile.tube(rect(4, -2, 8, 20) if upright else rect(-2, 4, 20, 8), COPPER, upright)
    if flange:
        tile.tube(rect(2, 6, 12, 4) if upright else rect(6, 2, 4, 12), COPPER, upright)
    return tile


def junction() -> Picture:
    tile = Picture(16, 16)
    tile.slab(rect(1, 1, 14, 14), COPPER, 2)
    tile.slab(disc(8, 8, 3.5), COPPER, 3, COPPER[0])
    tile.rivets([(2, 2), (12, 2), (2, 12), (12, 12)], COPPER)
    return tile


def chain() -> Picture:
    tile = Picture(16, 16, (False, True))
    for y in (4, 12):
        tile.slab(oval(8, y, 2.4, 3.4) - rect(7, y - 2, 2, 4), STEEL, 2)
    for y in (0, 8):
        tile.fill(rect(7, y - 2, 2, 4), STEEL[3])
    return tile


def truss() -> Picture:
    tile = Picture(16, 16)
    tile.slab(line(2, 0, 13, 15) | line(13, 0, 2, 15), STEEL, 1, None)
    tile.slab(rect(1, -2, 2, 20) | rect(13, -2, 2, 20), STEEL, 1)
    return tile


def railing() -> Picture:
    tile = Picture(16, 16)
    tile.slab(rect(7, 4, 2, 13) | rect(-2, 10, 20, 1), STEEL, 1, None)
    tile.slab(rect(-2, 3, 20, 2), STEEL, 2, None)
    return tile


def growth(hanging: bool, seed: int) -> Picture:
    tile = Picture(16, 16)
    for x in range(1, 15, 2):
        length = int(noise(x, seed) ** 2 * (15 if hanging else 7)) + 1
        for step in range(length):
            tile.put(x + (step // 3 + x) % 2, step if hanging else 15 - step, MOSS[3 if step > length - 3 else 2])
    return tile


def cobweb() -> Picture:
    tile = Picture(16, 16)
    threads = ring(0, 0, 7, 0.9) | ring(0, 0, 12.5, 0.9) | line(0, 0, 15, 6) | line(0, 0, 6, 15) | line(0, 0, 11, 11)
    tile.fill(threads, faded(STEEL[4], 0.55))
    return tile


def shadow(top: bool, left: bool) -> Picture:
    def color(x: int, y: int) -> Color:
        depth = min(y / 14 if top else 1, x / 9 if left else 1)
        steps = int((1 - depth) * 3 + dither(x, y) * 0.8)
        return faded(INK, 0.17 * steps) if steps > 0 else CLEAR

    return Picture(16, 16).everywhere(color)


def fittings() -> dict[str, list[Picture]]:
    """Each tile by name, with its frames."""
    still = {
        "crate": crate(),
        "spikes": spikes(),
        "pipe": pipe(False, False),
        "pipe_flange": pipe(False, True),
        "riser": pipe(True, False),
        "riser_flange": pipe(True, True),
        "junction": junction(),
        "chain": chain(),
        "truss": truss(),
        "railing": railing(),
        "tuft_0": growth(False, 1),
        "tuft_1": growth(False, 2),
        "ivy_0": growth(True, 3),
        "ivy_1": growth(True, 4),
        "cobweb": cobweb(),
        "shadow_top": shadow(True, False),
        "shadow_left": shadow(False, True),
        "shadow_corner": shadow(True, True),
    }
    return {name: [tile] for name, tile in still.items()} | {
        "melt_top": liquid(FIRE, 1, True),
        "melt": liquid(FIRE, 1, False),
        "melt_fall": stream(FIRE, 1),
        "water_top": liquid(BLUE, 0.55, True),
        "water_fall": stream(BLUE, 0.7),
    }
