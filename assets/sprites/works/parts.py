"""What several sprites share: the winding key, stars, steam and flames."""

import math

from pixels import SMOKE, Art, Place, around, art, ball, disc, moved, outlined, painted, pixel, stacked, toward

KEY_TURNS = [
    art(
        """
        .fyy....yyg.
        fykyg..yykgg
        yykkyyyykkgd
        .ggggyggggd.
        .....yd.....
        .....yd.....
        """,
        -6,
    ),
    art(
        """
        .fy..gd.
        fkyg.gkd
        ykkyygkd
        .ggyggd.
        ...yd...
        ...yd...
        """,
        -4,
    ),
    art("fy\nfg\nyg\nyg\nyd\nyd", -1),
    art(
        """
        .gg..fy.
        gkg.fyky
        gkgyykkg
        .ddygggd
        ...yd...
        ...yd...
        """,
        -4,
    ),
]


def key(turn: int) -> Art:
    """An upright key that hangs from its top's middle, `turn` eighths of the way round."""
    return KEY_TURNS[turn % len(KEY_TURNS)]


def glint(place: Place, size: int, inks: str = "5fy") -> Art:
    """A four-pointed star with arms of `size` pixels, and `inks` from its middle outwards."""
    x, y = pixel(place)
    arms = {
        (x + step * dx, y + step * dy): inks[min(step * len(inks) // (size + 1), len(inks) - 1)]
        for step in range(size + 1)
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))
    }
    return {(x + dx, y + dy): inks[1] for dx in (-1, 1) for dy in (-1, 1) if size > 2} | arms


def stars(center: Place, radius: float, phase: float) -> Art:
    """Three stars that circle a dazed head. They repeat when `phase` reaches 1."""
    large = art("..y..\n.yfy.\nyf5fg\n.ygg.\n.g.g.", -2, -2)
    small = art(".y.\nyfg\n.g.", -1, -1)
    drawn: Art = {}
    for angle in sorted(around(3, 120 * phase), key=lambda degrees: math.sin(math.radians(degrees))):
        star = large if radius > 10 and angle % 360 < 180 else small
        drawn |= outlined(moved(star, *pixel(toward(center, angle, radius, 0.3))))
    return drawn


def cloud(center: Place, radius: float, ramp: str = SMOKE, turn: float = 0) -> Art:
    """A puff of four lobes."""
    lobes = [toward(center, angle, radius * 0.48) for angle in around(3, turn - 80)]
    sizes = (0.62, 0.54, 0.58)
    balls = [ball(lobe, radius * size, radius * size, ramp) for lobe, size in zip(lobes, sizes)]
    return stacked(disc(center, radius * 0.6, ramp[1]), *balls)


def fire(center: Place, radius: float, phase: float, tongues: int = 5, inks: str = "5ygor") -> Art:
    """A round flame, hottest in the middle, whose tongues repeat when `phase` reaches 1."""

    def ink_at(x: float, y: float) -> str:
        swirl = (tongues * math.atan2(y, x) / math.tau + math.hypot(x, y) / radius * 0.5 - phase) % 1
        share = math.hypot(x, y) / radius
        share *= 1 + 0.36 * min(share, 1) * (swirl - 0.6)
        return inks[int(share * len(inks))] if share < 1 else ""

    return painted(center, radius * 1.4, ink_at)
