"""Pixel art as a dictionary from points to letters of Coil's palette, and the ways to draw it."""

import math
from collections.abc import Callable, Iterator
from textwrap import dedent

Point = tuple[int, int]
Place = tuple[float, float]  # (0.5, 0.5) is the middle of the first pixel
Art = dict[Point, str]

PALETTE = {
    "k": 0x1B1528, "K": 0x2B2545,
    "1": 0x403A63, "2": 0x5A5A87, "3": 0x8189AD, "4": 0xB3BDD4, "5": 0xF7F5EC,
    "a": 0x3F2632, "b": 0x653B38, "c": 0x925A3F, "d": 0xC0874F, "e": 0xE6BD7E, "f": 0xFBE6B4,
    "m": 0x7A2443, "r": 0xC93A45, "o": 0xF0704F, "g": 0xF59E3B, "y": 0xFFD34E,
    "s": 0x1D4545, "t": 0x2A8F8F, "u": 0x5ED6BD, "v": 0xC9EEF2,
    "n": 0x22335F, "p": 0x2F62A8, "q": 0x449AD6, "w": 0x86CDEC,
    "G": 0x2A6E4F, "H": 0x4A9C4B, "L": 0x8BC94F,
    "i": 0x5B3378, "j": 0x9552B0, "x": 0xEC8FC0,
}  # fmt: skip

# Ramps, from shadow to highlight.
STEEL = "12345"
IRON = "K1234"
BRASS = "cdgyf"
COPPER = "bcdef"
SMOKE = "33455"


def art(rows: str, left: int = 0, top: int = 0) -> Art:
    """A pixel map, in which a dot is clear."""
    lines = dedent(rows).strip("\n").splitlines()
    return {(left + x, top + y): ink for y, row in enumerate(lines) for x, ink in enumerate(row) if ink not in ". "}


def moved(part: Art, dx: int, dy: int) -> Art:
    return {(x + dx, y + dy): ink for (x, y), ink in part.items()}


def stacked(*parts: Art) -> Art:
    """Each part painted over those before it."""
    return {point: ink for part in parts for point, ink in part.items()}


def recolored(part: Art, old: str, new: str) -> Art:
    table = str.maketrans(old, new)
    return {point: ink.translate(table) for point, ink in part.items()}


def outlined(part: Art, ink: str = "k") -> Art:
    return {(x + dx, y + dy): ink for x, y in part for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))} | part


def inked(*parts: Art) -> Art:
    """Stacks parts, each with its own outline."""
    return stacked(*map(outlined, parts))


def within(part: Art, mask: Art) -> Art:
    return {point: ink for point, ink in part.items() if point in mask}


def transposed(part: Art) -> Art:
    """Mirrors in the diagonal, which keeps the light at the top left."""
    return {(y, x): ink for (x, y), ink in part.items()}


def leaning(part: Art, slope: float, base: int) -> Art:
    """Slides each row forward by `slope` for each pixel that it is above `base`."""
    return {(x + round((base - y) * slope), y): ink for (x, y), ink in part.items()}


def painted(center: Place, reach: float, ink_at: Callable[[float, float], str]) -> Art:
    """What `ink_at` gives for each pixel's offset from `center`. An empty string is clear."""

    def span(middle: float) -> range:
        return range(math.floor(middle - reach), math.ceil(middle + reach) + 1)

    inks = {(x, y): ink_at(x + 0.5 - center[0], y + 0.5 - center[1]) for y in span(center[1]) for x in span(center[0])}
    return {point: ink for point, ink in inks.items() if ink}


def lit(ramp: str, x: float, y: float) -> str:
    """The shade of a surface whose normal leans (x, y), under a light at the top left."""
    light = -0.52 * x - 0.62 * y + 0.59 * math.sqrt(max(0.0, 1 - x * x - y * y))
    return ramp[sum(light > step for step in (-0.08, 0.36, 0.74, 0.955))]


def ball(center: Place, rx: float, ry: float, ramp: str, squareness: float = 2) -> Art:
    """A shaded ellipse. A squareness above 2 fills out its corners."""

    def ink_at(x: float, y: float) -> str:
        radius = math.pow(math.pow(abs(x / rx), squareness) + math.pow(abs(y / ry), squareness), 1 / squareness)
        bulge = radius / max(math.hypot(x / rx, y / ry), 1e-6)
        return lit(ramp, x / rx * bulge, y / ry * bulge) if radius <= 1 else ""

    return painted(center, max(rx, ry), ink_at)


def disc(center: Place, radius: float, ink: str) -> Art:
    return ball(center, radius, radius, ink * 5)


def rod(start: Place, end: Place, radius: float, ramp: str, rib: float = 0) -> Art:
    """A shaded bar with round ends, and a groove every `rib` pixels."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = max(math.hypot(dx, dy), 1e-6)

    def ink_at(x: float, y: float) -> str:
        along = min(max((x * dx + y * dy) / length, 0), length)
        nx, ny = (x - dx * along / length) / radius, (y - dy * along / length) / radius
        grooved = rib > 0 and along % rib > rib - 1
        return lit(ramp[0] * 2 + ramp[:3] if grooved else ramp, nx, ny) if math.hypot(nx, ny) <= 1 else ""

    return painted(start, length + radius, ink_at)


def line(start: Place, end: Place, ink: str) -> Art:
    steps = max(round(abs(end[0] - start[0])), round(abs(end[1] - start[1])), 1)
    return {pixel(between(start, end, step / steps)): ink for step in range(steps + 1)}


def pixel(place: Place) -> Point:
    return math.floor(place[0]), math.floor(place[1])


def between(start: Place, end: Place, share: float) -> Place:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def toward(start: Place, degrees: float, distance: float, squash: float = 1) -> Place:
    """The place so far from `start`, clockwise from the x axis, with its height multiplied by `squash`."""
    angle = math.radians(degrees)
    return start[0] + distance * math.cos(angle), start[1] + distance * squash * math.sin(angle)


def around(count: int, first: float = 0) -> Iterator[float]:
    """Evenly spaced angles."""
    return (first + 360 * index / count for index in range(count))


def turned(center: Place, degrees: float, reach: float, ink_at: Callable[[float, float], str]) -> Art:
    """As `painted`, in axes that point along `degrees` and to the right of it."""
    cos, sin = toward((0, 0), degrees, 1)
    return painted(center, reach, lambda x, y: ink_at(x * cos + y * sin, y * cos - x * sin))


def bevelled(part: Art, ramp: str) -> Art:
    """Shades a flat shape as a plate: light along its top and left, and dark along its bottom and right."""

    def shade(x: int, y: int) -> int:
        facing = 2 * ((x, y - 1) not in part) + ((x - 1, y) not in part)
        facing -= 2 * ((x, y + 1) not in part) + ((x + 1, y) not in part)
        return 2 + (facing > 0) + (facing > 1) - (facing < 0) - (facing < -2)

    return {(x, y): ramp[shade(x, y)] for x, y in part}
