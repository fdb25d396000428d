"""Fire, smoke and sparks."""

import math

from aseprite import Frame, Sprite, Tag
from parts import cloud, fire, glint
from pixels import Art, around, disc, line, outlined, painted, pixel, stacked, toward

CENTER = (16.0, 16.0)


def ember() -> Sprite:
    frames: list[Frame] = [
        {
            "flame": outlined(fire((8, 8), 4.7, step / 4, 4, "5fygo"), "m"),
            "sparks": {pixel(toward((8, 8), angle, 7)): "y" for angle in around(2, 45 * step + 20)},
        }
        for step in range(4)
    ]
    return Sprite((16, 16), ["flame", "sparks"], [Tag("fly", [60], frames)])


def wave(step: int) -> Frame:
    """A breaker of fire: steep in front, with tongues that stream back along its tail."""

    def ink_at(x: float, y: float) -> str:
        height = -y
        x += 0.028 * height * height - 0.3 * height
        crest = 14.5 * math.sqrt(max(0.0, 1 - (x / 4.5) ** 2)) if x > 0 else 14.5 * math.exp(x / 7.5)
        crest *= 1 if x > -1 else 0.55 + 1.1 * ((-x / 5 - step / 4) % 1)
        crest = min(crest, 14.5)
        crest += (0, 0.8, 0, -0.8)[step] * (crest > 8)
        heat = max(height / max(crest, 0.01), abs(x - 1) / 14)
        return "5fyygoo"[int(heat * 7)] if height > 0 and heat < 1 else ""

    flame = {(x, y): ink for (x, y), ink in outlined(painted((21, 24), 20, ink_at), "r").items() if y < 24}
    ages = [(step / 4 + spark / 3) % 1 for spark in range(3)]
    sparks = {
        pixel((19 - 15 * age, 8 - 9 * age + 14 * age * age + spark)): "5yo"[int(age * 3)]
        for spark, age in enumerate(ages)
    }
    return {"flame": flame, "sparks": sparks | glint((27, 21 - step % 2 * 2), 1 + step % 2)}


def shockwave() -> Sprite:
    return Sprite((32, 24), ["flame", "sparks"], [Tag("roll", [60], [wave(step) for step in range(4)])])


def rays(count: int, first: float, inner: float, outer: float, ink: str) -> Art:
    return stacked(
        *(line(toward(CENTER, angle, inner), toward(CENTER, angle, outer), ink) for angle in around(count, first))
    )


def star(radius: float, hollow: float) -> Art:
    """An impact with four long points and four short ones."""

    def ink_at(x: float, y: float) -> str:
        u, v = (x + y) * 0.707, (x - y) * 0.707
        share = min(math.sqrt(abs(x)) + math.sqrt(abs(y)), (math.sqrt(abs(u)) + math.sqrt(abs(v))) * 1.2) / math.sqrt(
            radius
        )
        return "55555fyg"[int(share * 8)] if share < 1 and math.hypot(x, y) >= hollow else ""

    return painted((15.5, 15.5), radius, ink_at)


def billow(spread: float, radius: float, ramp: str, rise: float = 0) -> Art:
    """A ring of puffs."""
    middle = (CENTER[0], CENTER[1] - rise)
    return stacked(
        *(
            cloud(toward(middle, angle, spread), radius * (1 - 0.2 * (index % 2)), ramp, angle)
            for index, angle in enumerate(around(6, -110))
        )
    )


def ring(radius: float, width: float, inks: str, gaps: bool = False) -> Art:
    def ink_at(x: float, y: float) -> str:
        outside = math.hypot(x / radius, y / (radius * 0.32))
        inside = math.hypot(x / (radius - width), (y + 0.3) / max(radius * 0.32 - width * 0.45, 0.1))
        broken = gaps and round(x) % 5 < 2
        return inks[(y > 0) + (y > 0 and abs(x) < radius * 0.6)] if outside < 1 < inside and not broken else ""

    return painted(CENTER, radius, ink_at)


def puffs() -> Sprite:
    hit = [
        star(10, 0) | disc((15.5, 15.5), 3.6, "5"),
        star(15.5, 0),
        star(15.5, 5) | rays(4, 45, 9, 12, "y"),
        rays(4, 0, 12, 14, "f") | rays(4, 45, 12, 13, "g"),
    ]
    blast = [
        disc(CENTER, 7, "y") | disc(CENTER, 5.5, "5"),
        fire(CENTER, 11.5, 0, 7, "5555fyg") | rays(7, 10, 13, 15, "f"),
        billow(8, 7, "rogyf") | fire(CENTER, 7, 0.3, 5, "55fy"),
        billow(9.5, 6, "mrogy") | fire(CENTER, 5, 0.6, 5, "ygo"),
        billow(10.5, 5, "12roo", 0.5),
        billow(11.5, 3.6, "12334", 1),
        billow(12, 2, "12233", 2),
    ]
    steam = [
        cloud((16, 18), 4),
        cloud((16, 17), 7, turn=15),
        cloud((16, 16), 9, turn=30),
        billow(6, 4.6, "33455", 1),
        billow(7.5, 3, "33445", 2),
        billow(8.5, 1.7, "33344", 3),
    ]
    rings = [
        ring(6, 3.5, "v55"),
        ring(10, 3.5, "uv5"),
        ring(13, 3, "uuv"),
        ring(15, 2.2, "tuu"),
        ring(16, 1.8, "ttu", True),
    ]

    def tag(name: str, milliseconds: int, pictures: list[Art]) -> Tag:
        return Tag(name, [milliseconds], [{"puff": picture} for picture in pictures], once=True)

    return Sprite(
        (32, 32),
        ["puff"],
        [tag("hit", 40, hit), tag("blast", 55, blast), tag("steam", 80, steam), tag("ring", 45, rings)],
    )
