"""The wrench, lamps, save points and prizes."""

import math

from aseprite import Frame, Sprite, Tag
from parts import glint, key
from pixels import (
    BRASS,
    Art,
    Place,
    around,
    art,
    ball,
    bevelled,
    disc,
    inked,
    line,
    moved,
    outlined,
    painted,
    pixel,
    recolored,
    stacked,
    toward,
    turned,
)


def spanner(grip: Place, degrees: float) -> Art:
    """The wrench, from its grip to its open jaw 13 pixels away."""

    def metal(along: float, aside: float) -> str:
        in_jaw = along > 11.6 and abs(aside) < 1.6
        solid = math.hypot(along - 12, aside) < 4.3 or (-3 < along < 10 and abs(aside) < 1.55)
        return "4" if solid and not in_jaw else ""

    shape = bevelled(turned(grip, degrees, 18, metal), "23455")
    tape = turned(grip, degrees, 6, lambda along, _: "r" if -2 < along < 4 else "")
    return outlined(shape | recolored({point: shape[point] for point in tape if point in shape}, "2345", "mrro"))


def crescent(first: float, last: float, width: float, inks: str) -> Art:
    """The wrench's smear between two angles, thickest near its leading end. `inks` run from its rim inwards."""

    def ink_at(x: float, y: float) -> str:
        share = (math.degrees(math.atan2(y / 17.5, x / 30)) - first) / (last - first)
        if not 0 < share < 1:
            return ""
        depth = (1 - math.hypot(x / 30, y / 17.5)) * 30 / (width * math.sin(math.pi * share**1.7) + 0.01)
        return inks[int(depth * len(inks))] if 0 < depth < 1 else ""

    return painted((32, 23), 31, ink_at)


def wrench() -> Sprite:
    swing: list[Frame] = [
        {"wrench": spanner((29, 19), -135), "sparkle": glint((17, 8), 2, "5vu")},
        {"smear": crescent(-125, 30, 15, "555vvut"), "wrench": spanner((41, 22), -10)},
        {"smear": crescent(-70, 85, 14, "55vvuut"), "wrench": spanner((40, 27), 30)},
        {"smear": crescent(-10, 100, 5, "vut"), "wrench": spanner((37, 27), 45)},
        {"smear": crescent(50, 105, 2.2, "ut"), "wrench": spanner((35, 26), 35)},
    ]
    spin: list[Frame] = [
        {
            "wrench": spanner(toward((32, 24), angle, -6.5), angle),
            "sparkle": glint(toward((32, 24), -40 + 180 * (step // 3), 12), (1, 3, 2)[step % 3], "5vu"),
        }
        for step, angle in enumerate(around(6, -60))
    ]
    tags = [Tag("swing", [40, 50, 50, 50, 60], swing, once=True), Tag("spin", [90], spin)]
    return Sprite((64, 48), ["smear", "wrench", "sparkle"], tags, {"hit": {0: (34, 6, 28, 32)}})


CAGE = art(
    """
    .....yg.....
    ....y..d....
    ....g..d....
    .....gd.....
    ....fygd....
    ..ffyygddc..
    .fyyyggdddc.
    yggggdddddcc
    .b........b.
    y..d....c..d
    y..d....c..d
    y..d....c..d
    gddgddddcccc
    g..d....c..c
    g..d....c..c
    .g.d....c.c.
    .fyyyggdddc.
    ..gddddccb..
    ....gddc....
    .....dc.....
    """,
    6,
    6,
)


def lamp() -> Sprite:
    def glass(inks: str, center: Place, radius: float) -> Art:
        def ink(x: int, y: int) -> str:
            away = math.hypot((x + 0.5 - center[0]) * 1.2, y + 0.5 - center[1])
            return inks[min(int(away / radius), len(inks) - 1)]

        return {(x, y): ink(x, y) for x in range(7, 17) for y in range(14, 22)}

    dark: Frame = {
        "glass": glass("nn1", (12, 19), 2) | art("3\n2\n2", 8, 15) | art(".r\nog", 11, 19),
        "cage": recolored(CAGE, "fygdcb", "eddcba"),
    }
    flames = (((12, 18.5), 1.7), ((11.6, 18), 2.0), ((12, 17.6), 1.8), ((12.4, 18.2), 2.1))
    burning: list[Frame] = [{"glass": glass("5fygo", *flame), "cage": recolored(CAGE, "b", "c")} for flame in flames]
    for step, frame in enumerate(burning):
        rays = [toward((12, 18), angle, 9 + step % 2) for angle in (-25, 25, 155, 205)]
        frame["rays"] = {pixel(ray): "yg"[(step + index) % 2] for index, ray in enumerate(rays)}
    for frame in (dark, *burning):
        frame["glass"] = outlined(frame["glass"] | CAGE)
    return Sprite((24, 32), ["glass", "cage", "rays"], [Tag("dark", [100], [dark]), Tag("lit", [120], burning)])


PEDESTAL = art(
    """
    ....fyyyygggddc.....
    .....dcbbbbbbba.....
    .....ecKKKKKKba.....
    .....ecKKKKKKba.....
    .....ecKKKKKKba.....
    .....dcKKKKKKba.....
    .....dcKKKKKKba.....
    .....dcKKKKKKba.....
    .....dcKKKKKKba.....
    .....dcKKKKKKba.....
    .....dccccbbbba.....
    ...ffyyyyggggdddc...
    ...gggddddddccccb...
    .455444444333333322.
    44333333333333222221
    32222222222211111111
    """,
    6,
    31,
)


def clock(face: str, turn: int, minute: float, swing: int, effects: Art | None = None) -> Frame:
    """`face` is the dial's ramp, `minute` the long hand's angle, and `swing` the pendulum's offset."""
    center = (16.0, 22.0)
    dial = ball(center, 7, 7, face) | {pixel(toward((15.9, 21.9), angle, 5.7)): face[0] for angle in around(12)}
    hands = line((15.5, 21.5), toward((15.5, 21.5), minute, 5), "k") | line((15.5, 21.5), (13.5, 19.5), "k")
    pendulum = line((15.5, 33.5), (15.5 + swing, 37.5), "d") | art("fy\ngd", 15 + swing, 38)
    bells = ball((9, 14), 3, 3, BRASS) | ball((23, 14), 3, 3, BRASS)
    return {
        "key": outlined(moved(key(turn), 16, 6)),
        "case": inked(PEDESTAL, bells, ball(center, 10, 10, BRASS)),
        "works": outlined(dial | hands | {(15, 21): "r"}) | pendulum,
        "effects": effects or {},
    }


def station() -> Sprite:
    dull, bright, glowing = "12233", "uv555", "tuuv5"

    def flare(radius: float, size: int) -> Art:
        return stacked(*(glint(toward((15.9, 22), angle, radius), size, "5vu") for angle in around(6, -60)))

    faces = [dull, dull, "1stt3", "sttuv", glowing, bright, bright, glowing]
    flares: list[Art] = [{}, {}, {}, {}, {}, flare(11, 2) | glint((15, 21), 9, "55v"), flare(13, 2), flare(14, 1)]
    wind = [
        clock(
            faces[step],
            (0, 1, 2, 3, 5, 7, 9, 11)[step],
            -90 + 11.25 * step * (step + 1),
            (0, 1, -1, 2)[step % 4],
            flares[step],
        )
        for step in range(8)
    ]
    running = [
        clock(
            glowing,
            step * 4 // 6,
            -90 + 60 * step,
            (0, 2, 2, 0, -2, -2)[step],
            glint(((3, 25), (28, 20))[step // 3], (1, 2, 0)[step % 3], "5vu"),
        )
        for step in range(6)
    ]
    return Sprite(
        (32, 48),
        ["key", "case", "works", "effects"],
        [
            Tag("idle", [100], [clock(dull, 0, -30, 0)]),
            Tag("wind", [70], wind, once=True),
            Tag("lit", [120], running),
        ],
    )


def spring(bottom: int, pitch: int) -> Art:
    """A coil between two brass plates, with `pitch` pixels from one turn to the next."""
    top = bottom - 3 * pitch - 3
    backs = [line((15.5, top + 2.5 + turn * pitch), (8.5, top + 1.5 + (turn + 1) * pitch), "t") for turn in range(3)]
    turns = [art("uv5vuuuutt\n.tuuttttt."[: 10 if pitch < 3 else None], 7, top + 3 + turn * pitch) for turn in range(3)]
    plate = "f5fyyyyygggd\n.gggddddddc."
    return outlined(stacked(*backs, *turns, art(plate, 6, top), art(plate, 6, bottom)))


def heart(size: float) -> Art:
    """A heart about (12, 12), `size` pixels from its middle to its side."""

    def ink_at(x: float, y: float) -> str:
        lobe = math.hypot(abs(x) - size * 0.48, y + size * 0.36) < size * 0.53
        return "r" if lobe or (y > -size * 0.2 and abs(x) * 0.98 + y < size * 0.98 and abs(x) < size * 0.9) else ""

    return painted((12, 12), size + 1, ink_at)


def prizes() -> Sprite:
    bounce = [(20, 2), (19, 4), (17, 4), (15, 3), (16, 3), (19, 3)]
    heels: list[Frame] = [
        {"prize": spring(*shape), "sparkle": glint(((20, 6), (3, 13))[step // 3], (1, 2, 1)[step % 3], "5vu")}
        for step, shape in enumerate(bounce)
    ]
    beats: list[Frame] = []
    for step, size in enumerate((8.6, 10.4, 9.4, 10.0, 9.0, 8.6)):
        flesh = bevelled(heart(size - 1.8), "mmroo") | art(
            ".x5\nx5.\nx..", round(13.5 - size * 0.8), round(13 - size * 0.62)
        )
        teeth = {pixel(toward((12.5, 12.5), angle, 3.1)): "g" for angle in around(6, 10 * step)}
        cog = outlined(teeth | disc((12.5, 12.5), 2.4, "y"), "m") | {(12, 12): "k"}
        beats.append(
            {
                "prize": outlined(bevelled(heart(size), BRASS) | flesh | cog),
                "sparkle": glint((20, 4), (0, 1, 3, 2, 1, 0)[step]) if 0 < step < 5 else {},
            }
        )
    small = art(".oo..rr.\no5xorrrm\noxorrrrm\norrrrrmm\n.rrrrmm.\n..rrmm..\n...mm...", 8, 8)
    oil: list[Frame] = [
        {"prize": outlined(moved(small, 0, bob)), "sparkle": glint((17, 7), 1) if bob < 0 else {}}
        for bob in (0, -1, 0, 1)
    ]
    return Sprite(
        (24, 24), ["prize", "sparkle"], [Tag("heels", [100], heels), Tag("heart", [110], beats), Tag("oil", [140], oil)]
    )
