"""The furniture and machinery that give each room its trade, and the parts that the game moves."""

import math

from paint import (
    BLUE,
    BRASS,
    COPPER,
    FIRE,
    GOLD,
    INK,
    IRON,
    MOSS,
    RED,
    STEEL,
    TEAL,
    VIOLET,
    WOOD,
    Picture,
    Ramp,
    arch,
    disc,
    dither,
    faded,
    gear,
    line,
    moved,
    noise,
    oval,
    polar,
    rect,
    ring,
    shade,
    spoke,
    taper,
    wheel,
)

DUSK = (0x43306A, 0x6E3F82, 0xA8508A, 0xE0707A, 0xF59E6B, 0xFBD8A0)
DAWN = (0x2F62A8, 0x6A86C0, 0xB0A0C0, 0xEEB89A, 0xFBD8A0, 0xFFF4C8)
LETTERS = {
    "A": "25755",
    "D": "65556",
    "E": "74647",
    "F": "74644",
    "H": "55755",
    "I": "72227",
    "K": "55655",
    "M": "57755",
    "N": "65555",
    "O": "25552",
    "P": "65644",
    "R": "65655",
    "S": "34216",
    "T": "72222",
    "U": "55557",
    "W": "55775",
    "Y": "55222",
    "C": "34443",
    " ": "00000",
}


def nameplate(text: str, ramp: Ramp) -> Picture:
    art = Picture(8 * len(text) + 18, 22)
    art.slab(rect(1, 1, art.width - 2, 20), GOLD, 2)
    art.slab(rect(4, 4, art.width - 8, 14), ramp, 1, GOLD[0])
    for place, letter in enumerate(text):
        for row, bits in enumerate(LETTERS[letter]):
            for column in (column for column in range(3) if int(bits) >> 2 - column & 1):
                art.fill(rect(10 + 8 * place + 2 * column, 6 + 2 * row, 2, 2), GOLD[5 if row < 2 else 4])
    return art


def dial(art: Picture, x: int, y: int, radius: int, turns: float) -> None:
    art.slab(disc(x, y, radius), GOLD, 2)
    art.slab(disc(x, y, radius - 2), BRASS, 5, None)
    art.fill(polar(x, y, radius - 2, lambda r, t: r > radius - 4 and -0.15 < t < 0.05), RED[3])
    art.fill(spoke(x, y, turns, 0, radius - 3), INK)


def flames(art: Picture, x: int, y: int, width: int, height: int, frame: int) -> None:
    def color(i: int, j: int) -> int:
        lick = math.sin(i * 0.5 + frame * math.tau / 3) + math.sin(i * 0.23 - frame * math.tau / 3)
        return shade(FIRE, 6.2 * (j - y) / height + 0.5 * lick + dither(i, j) * 0.6 - 0.4)

    art.fill(arch(x - 1, y - 1, width + 2, height + 2), INK)
    art.paint(arch(x, y, width, height), color)


def gate() -> Picture:
    art = Picture(80, 96)
    art.slab(arch(1, 1, 78, 95), BRASS, 3)
    for stone in range(11):
        art.fill(spoke(40, 40, 0.5 + stone / 20, 30, 38), BRASS[1])
    for y in range(52, 96, 11):
        art.fill(rect(1, y, 78, 1), BRASS[1])
    doorway = arch(11, 11, 58, 85)
    art.slab(doorway, IRON, 0)
    art.slab({(x, y) for x, y in doorway if y < 58 and (x % 8 < 2 or (y % 10 < 2 and y < 54))}, STEEL, 2, None)
    art.slab(taper(40, 1, 14, 9, 14), GOLD, 3)
    return art


def street_lamp() -> Picture:
    art = Picture(20, 72)
    art.tube(rect(8, 20, 4, 44) | taper(10, 58, 4, 10, 14), IRON)
    art.slab(taper(10, 8, 14, 8, 12), IRON, 2)
    art.glow(taper(10, 9, 12, 6, 10), FIRE[2:], 10, 13, 12)
    art.slab(taper(10, 2, 2, 17, 6) | rect(5, 25, 10, 2), IRON, 3)
    return art


def pendant() -> Picture:
    art = Picture(64, 112)
    art.paint(taper(32, 40, 18, 64, 72), lambda x, y: faded(FIRE[5], 0.03 * int((112 - y) / 14 + dither(x, y))))
    art.fill(rect(31, 0, 2, 30), INK)
    art.slab(disc(32, 40, 4), FIRE, 5)
    art.tube(oval(32, 40, 12, 10) & rect(0, 0, 64, 40) | rect(30, 27, 4, 4), TEAL)
    return art


def workbench() -> Picture:
    art = Picture(88, 44)
    art.slab(rect(6, 24, 5, 20) | rect(77, 24, 5, 20) | rect(6, 37, 76, 3), WOOD, 2)
    for x in (50, 63):
        art.slab(rect(x, 26, 12, 8), WOOD, 3)
        art.rivets([(x + 5, 29)], GOLD)
    art.slab(rect(1, 20, 86, 5), WOOD, 4)
    art.slab(rect(8, 9, 5, 7) | rect(16, 9, 5, 7) | rect(8, 15, 14, 4) | rect(3, 12, 5, 1), BLUE, 2)
    art.slab(gear(40, 11, 9, 8, 4), GOLD, 2)
    art.tube(taper(66, 10, 6, 12, 9) | line(66, 10, 75, 2), COPPER)
    art.slab(rect(16, 29, 20, 7), RED, 2)
    return art


def tool_board() -> Picture:
    art = Picture(76, 44)
    art.slab(rect(1, 1, 74, 42), WOOD, 2)
    art.paint(rect(4, 4, 68, 36), lambda x, y: WOOD[1 if x % 4 == 2 and y % 4 == 2 else 2])
    for x, length in ((11, 28), (21, 22), (30, 16)):
        art.slab((disc(x, 11, 4) | rect(x - 1, 11, 3, length - 2)) - rect(x - 1, 6, 2, 5), STEEL, 3)
    art.slab(rect(43, 10, 3, 24), WOOD, 4)
    art.slab(rect(38, 7, 13, 6), STEEL, 3)
    art.slab(taper(62, 14, 10, 4, 24) - {(x, y) for x, y in rect(65, 14, 3, 24) if y % 2}, STEEL, 4)
    art.slab(rect(57, 7, 10, 7) - rect(60, 9, 4, 2), RED, 3)
    return art


def blueprint() -> Picture:
    art = Picture(52, 40)
    art.slab(rect(1, 1, 50, 38), BLUE, 2)
    spiral = polar(18, 20, 13, lambda r, t: (r / 4 - t) % 1 < 0.25)
    art.fill(spiral.union(*(rect(35, y, 6 + y * 7 % 6, 1) for y in range(9, 33, 4))), BLUE[4])
    art.rivets([(3, 3), (47, 3)], RED)
    return art


def jars() -> Picture:
    art = Picture(60, 26)
    for x, height, ramp in ((5, 12, TEAL), (16, 9, RED), (27, 15, GOLD), (38, 10, VIOLET), (48, 13, MOSS)):
        art.tube(rect(x, 18 - height, 7, height), ramp)
        art.slab(rect(x + 1, 16 - height, 5, 2), BRASS, 4)
    art.slab(rect(1, 18, 58, 3) | taper(10, 21, 5, 2, 4) | taper(50, 21, 5, 2, 4), WOOD, 3)
    return art


def porthole() -> Picture:
    art = Picture(56, 56)
    art.slab(disc(28, 28, 27), BRASS, 2)
    glass = disc(28, 28, 21)
    art.paint(glass, lambda x, y: shade(DUSK, (y - 6) / 7 + dither(x, y) * 0.7))
    art.fill(glass & (rect(12, 30, 5, 20) | rect(20, 40, 30, 12) | taper(38, 34, 2, 16, 7)), DUSK[0])
    art.slab(ring(28, 28, 22, 1.5) | rect(27, 7, 2, 42) | rect(7, 27, 42, 2), WOOD, 1, None)
    art.rivets(
        [(27 + round(24 * math.cos(n * math.tau / 8)), 27 + round(24 * math.sin(n * math.tau / 8))) for n in range(8)],
        BRASS,
    )
    return art


def keg(art: Picture, x: int, y: int, ramp: Ramp) -> None:
    body = oval(x + 9, y + 11, 9, 19) & rect(x, y, 18, 22)
    art.tube(body, ramp)
    art.tube(body & (rect(x, y + 4, 18, 2) | rect(x, y + 16, 18, 2)), STEEL, outline=None)


def barrels() -> Picture:
    art = Picture(42, 46)
    for x, y, ramp in ((2, 24, WOOD), (22, 24, TEAL), (12, 1, RED)):
        keg(art, x, y, ramp)
    return art


def rack(seed: int) -> Picture:
    art = Picture(80, 112)
    for shelf, y in enumerate((28, 55, 82, 109)):
        for slot, x in enumerate((7, 30, 53)):
            kind = int(noise(seed, shelf, slot) * 6)
            if kind == 0:
                keg(art, x, y - 22, WOOD)
            elif kind == 1:
                art.slab(gear(x + 10, y - 10, 10, 8, 4), (BRASS, STEEL)[slot % 2], 2)
            elif kind == 2:
                art.tube(oval(x + 10, y - 6, 10, 10) & rect(x, y - 20, 20, 20) | taper(x + 10, y - 20, 8, 3, 5), BRASS)
            elif kind == 3:
                for end in ((x + 5, y - 4), (x + 14, y - 4), (x + 9, y - 12)):
                    art.slab(ring(*end, 4, 2), COPPER, 2)
            elif kind == 4:
                art.slab(rect(x, y - 14, 20, 14), (TEAL, VIOLET, BLUE)[shelf % 3], 2)
                art.fill(rect(x + 6, y - 10, 8, 4), BRASS[4])
        art.slab(rect(1, y, 78, 3), WOOD, 2)
    art.slab(rect(1, 2, 3, 110) | rect(76, 2, 3, 110), IRON, 3)
    return art


def hook() -> Picture:
    art = Picture(16, 30)
    art.slab(ring(8, 22, 6, 3) - rect(0, 14, 7, 8) | rect(7, 10, 3, 7), STEEL, 3)
    art.slab(disc(8, 7, 6), GOLD, 2)
    art.rivets([(7, 6)], STEEL)
    return art


def fan(frame: int) -> Picture:
    art = Picture(96, 96)
    art.slab(disc(48, 48, 47), STEEL, 1)
    art.glow(disc(48, 48, 40), TEAL, 48, 48, 62)
    art.slab(polar(48, 48, 38, lambda r, t: (t * 5 - frame / 4 + r / 90) % 1 < 0.5), IRON, 2)
    art.slab(ring(48, 48, 42, 3) | disc(48, 48, 8), STEEL, 2)
    art.rivets(
        [
            (47 + round(44 * math.cos(n * math.tau / 12)), 47 + round(44 * math.sin(n * math.tau / 12)))
            for n in range(12)
        ],
        STEEL,
    )
    return art


def gauges() -> Picture:
    art = Picture(52, 32)
    art.slab(rect(1, 1, 50, 30), IRON, 3)
    dial(art, 14, 13, 9, 0.6)
    dial(art, 36, 13, 9, 0.9)
    for x, ramp in ((9, RED), (19, GOLD), (29, TEAL), (39, TEAL)):
        art.slab(rect(x, 25, 4, 3), ramp, 4)
    return art


def valve() -> Picture:
    art = Picture(24, 24)
    art.slab(wheel(12, 12, 10.5, 2.6, 4, 0.125), RED, 3)
    art.rivets([(11, 11)], GOLD)
    return art


def boiler(frame: int) -> Picture:
    art = Picture(96, 160)
    art.tube(rect(40, 0, 16, 24), IRON)
    body = oval(48, 44, 42, 26) | rect(6, 44, 84, 104)
    art.tube(body, COPPER)
    for y in (46, 92, 140):
        art.tube(rect(4, y, 88, 6), BRASS)
        art.rivets([(x, y + 2) for x in range(8, 90, 8)], BRASS)
    art.slab(rect(2, 148, 92, 12), IRON, 3)
    art.slab(arch(26, 102, 44, 42), IRON, 3)
    flames(art, 31, 107, 34, 33, frame)
    art.fill({(x, y) for x, y in arch(31, 107, 34, 33) if x % 7 < 2}, INK)
    dial(art, 34, 71, 12, 0.8 + frame * 0.02)
    art.slab(rect(62, 58, 6, 28), BLUE, 1)
    art.fill(rect(63, 69, 4, 16), BLUE[4])
    return art


def furnace(frame: int) -> Picture:
    art = Picture(112, 128)
    body = taper(56, 0, 44, 104, 64) | rect(4, 64, 104, 64)
    art.slab(body, COPPER, 1)
    art.fill({(x, y) for x, y in body if y % 8 == 7 or (x + y // 8 * 8) % 16 == 0}, COPPER[0])
    for y, width in ((14, 62), (58, 108)):
        art.tube(rect(56 - width // 2, y, width, 7), IRON)
        art.rivets([(x, y + 2) for x in range(60 - width // 2, 54 + width // 2, 9)], STEEL)
    art.slab(arch(22, 70, 68, 58), IRON, 3)
    flames(art, 29, 77, 54, 51, frame)
    dial(art, 56, 39, 10, 0.95)
    return art


def crucible() -> Picture:
    art = Picture(64, 56)
    art.slab(line(5, 26, 31, 2, 3) | line(58, 26, 32, 2, 3), STEEL, 2)
    art.tube(taper(32, 20, 50, 36, 26) | taper(32, 46, 30, 12, 9), IRON)
    art.slab(oval(32, 20, 26, 5), IRON, 4)
    art.glow(oval(32, 20, 22, 3), FIRE, 32, 20, 44)
    art.tube(rect(4, 28, 56, 5), STEEL)
    art.rivets([(x, 29) for x in range(7, 58, 8)], STEEL)
    art.glow(rect(28, 52, 8, 4), FIRE, 32, 56, 14)
    return art


def anvil() -> Picture:
    art = Picture(64, 26)
    art.tube(rect(9, 17, 20, 9), WOOD)
    art.slab(taper(17, 2, 32, 18, 6) | rect(15, 8, 9, 5) | taper(19, 13, 10, 18, 4), STEEL, 2)
    for x, y in ((43, 21), (56, 21), (50, 15)):
        art.slab(taper(x, y, 8, 12, 5), GOLD, 3)
    return art


def pump(frame: int) -> Picture:
    art = Picture(144, 96)
    turns = frame / 8
    x, y = 46 + 16 * math.cos(turns * math.tau), 46 + 16 * math.sin(turns * math.tau)
    head = x + math.sqrt(44**2 - (y - 46) ** 2)
    art.slab(wheel(46, 46, 42, 7, 6, turns), RED, 2)
    art.slab(taper(46, 44, 10, 44, 44) - taper(46, 62, 2, 22, 20) | rect(112, 58, 22, 30), TEAL, 2)
    art.tube(rect(round(head), 44, 40, 4), STEEL, False)
    art.tube(rect(108, 32, 32, 28), COPPER, False)
    art.tube(rect(106, 30, 4, 32), BRASS, False)
    art.tube(rect(138, 30, 4, 32), BRASS, False)
    art.slab(line(46, 46, x, y, 7), GOLD, 2)
    art.slab(line(x, y, head, 46, 4) | disc(head, 46, 4), STEEL, 3)
    art.slab(rect(10, 88, 133, 8), IRON, 3)
    dial(art, 124, 21, 8, 0.7 + 0.1 * math.sin(turns * math.tau))
    return art


def outfall() -> Picture:
    art = Picture(32, 32)
    art.slab(disc(16, 16, 14), COPPER, 2)
    art.slab(disc(16, 16, 9), IRON, 0)
    art.glow(disc(16, 16, 9) & rect(0, 19, 32, 9) | rect(11, 22, 10, 10), BLUE[2:], 16, 22, 22)
    return art


def casks() -> Picture:
    art = Picture(84, 74)
    for x, y in ((22, 52), (62, 52), (42, 20)):
        art.slab(disc(x, y, 19), STEEL, 2)
        art.slab(disc(x, y, 16), WOOD, 3, WOOD[0])
        art.fill({(i, j) for i, j in disc(x, y, 15) if (i - x) % 6 == 3}, WOOD[2])
        art.slab(rect(x - 1, y + 4, 3, 7) | rect(x - 3, y + 4, 7, 2), GOLD, 3)
    art.slab(rect(2, 70, 80, 4), WOOD, 2)
    return art


def scrap() -> Picture:
    """A robot that ran down long ago."""
    art = Picture(52, 32)
    art.slab(gear(40, 26, 11, 8, 4), COPPER, 1)
    art.tube(rect(9, 15, 16, 17), TEAL)
    art.slab(line(22, 29, 34, 29, 4) | line(8, 19, 3, 30, 3), STEEL, 2)
    art.slab(rect(13, 4, 15, 11) | line(24, 4, 29, 1), STEEL, 3)
    art.fill(rect(17, 9, 3, 1) | rect(23, 9, 3, 1), INK)
    art.slab(oval(17, 4, 6, 2) | oval(11, 15, 4, 2), MOSS, 3, None)
    return art


def treasure() -> Picture:
    art = Picture(104, 48)
    art.slab(arch(54, 6, 36, 30), RED, 1)
    art.slab(rect(54, 24, 36, 22), WOOD, 3)
    art.slab(rect(58, 24, 3, 22) | rect(83, 24, 3, 22) | rect(69, 26, 6, 7), GOLD, 3)
    heap = oval(32, 50, 30, 26) | oval(86, 50, 17, 10) | oval(72, 24, 15, 6) & rect(0, 0, 104, 24)
    art.slab(heap, GOLD, 3)
    for x, y in sorted(heap & moved(heap, -2, -1)):
        if noise(x, y) < 0.09:
            art.fill(rect(x, y, 3, 1), GOLD[5 if x < 36 else 4])
            art.fill(rect(x, y + 1, 3, 1), GOLD[1])
    for x, y, ramp in ((24, 33, TEAL), (42, 40, RED), (88, 44, VIOLET)):
        art.slab(disc(x, y, 2.6), ramp, 4)
    return art


def coil_jar(frame: int) -> Picture:
    art = Picture(36, 96)
    glass = rect(5, 14, 26, 66)
    art.tube(glass, [TEAL[0], *TEAL[:5]])
    for turn, y in enumerate(range(18, 76, 7)):
        art.fill(line(24, y + 3, 11, y + 7), GOLD[1])
        art.fill(line(11, y, 24, y + 3, 2), TEAL[5] if turn % 4 == frame else GOLD[3])
    art.tube(oval(18, 14, 16, 11) & rect(0, 0, 36, 15) | rect(15, 0, 6, 4), BRASS)
    art.tube(taper(18, 80, 28, 34, 16), BRASS)
    art.rivets([(x, 86) for x in range(7, 30, 7)], BRASS)
    return art


def tall_window() -> Picture:
    art = Picture(56, 144)
    art.slab(arch(1, 1, 54, 138), GOLD, 1)
    glass = arch(6, 6, 44, 130)
    art.paint(glass, lambda x, y: shade(DAWN, y / 23 + dither(x, y) * 0.7))
    bars = {(x, y) for x, y in glass if y > 44 and (x in (20, 35) or y % 22 == 1)} | wheel(28, 28, 16, 1.5, 8)
    art.fill(bars, BLUE[1])
    art.slab(rect(1, 137, 54, 6), STEEL, 3)
    return art


def great_dial() -> Picture:
    """The clock's face, from behind."""
    art = Picture(272, 272)
    art.slab(disc(136, 136, 134), GOLD, 1)
    art.glow(disc(136, 136, 124), (0x6A5A98, 0x9A78A0, 0xC898A0, 0xE8B8A0, 0xF4D4A8), 136, 160, 190)
    frame = ring(136, 136, 125, 3) | ring(136, 136, 112, 2) | ring(136, 136, 80, 3) | ring(136, 136, 34, 2)
    for hour in range(12):
        frame |= spoke(136, 136, (hour + 0.5) / 12, 34, 78, 2)
        for stroke in range(1 + hour % 3):
            frame |= spoke(136, 136, hour / 12 + (stroke - hour % 3 / 2) * 0.012, 86, 105, 4)
    art.fill(frame.union(*(spoke(136, 136, minute / 60, 112, 123) for minute in range(60))), BLUE[1])
    art.slab(spoke(136, 136, 0.77, -18, 100, 5) | spoke(136, 136, 0.58, -12, 66, 8), IRON, 2)
    art.slab(gear(136, 136, 20, 10), GOLD, 2)
    return art


def mainspring() -> Picture:
    art = Picture(208, 208)
    art.fill(disc(104, 104, 92), BLUE[0])
    art.slab(polar(104, 104, 88, lambda r, t: r > 12 and (r / 13 - t) % 1 < 0.48), TEAL, 3)
    art.slab(polar(104, 104, 102, lambda r, t: r > 86 and (r < 96 or t * 36 % 1 < 0.5)), GOLD, 3)
    art.slab(gear(104, 104, 20, 8, 4), GOLD, 3)
    return art


def winding_key() -> Picture:
    art = Picture(40, 40)
    art.slab(ring(10, 20, 9, 4.5) | ring(30, 20, 9, 4.5) | disc(20, 20, 5), GOLD, 4)
    art.rivets([(19, 19)], TEAL)
    return art


def deck() -> Picture:
    art = Picture(56, 24)
    art.slab(line(5, 15, 27, 2) | line(50, 15, 28, 2), STEEL, 3)
    art.slab(ring(28, 3.5, 3, 1.6), GOLD, 3)
    art.slab(rect(1, 16, 54, 7), GOLD, 2)
    art.fill(rect(1, 16, 54, 1), GOLD[5])
    art.rivets([(x, 19) for x in range(5, 54, 9)], GOLD)
    return art


def drawbridge() -> Picture:
    art = Picture(208, 12)
    art.slab(rect(1, 1, 206, 10), WOOD, 3)
    art.fill({(x, y) for x, y in rect(2, 2, 204, 5) if x % 12 == 0}, WOOD[1])
    art.slab(rect(1, 7, 206, 4), STEEL, 2, None)
    art.rivets([(x, 8) for x in range(6, 204, 12)], STEEL)
    art.slab(disc(6, 6, 5), GOLD, 3)
    return art


def winch() -> Picture:
    art = Picture(24, 24)
    art.slab(taper(12, 10, 6, 20, 14), STEEL, 2)
    art.slab(disc(12, 10, 9), RED, 3)
    art.slab(disc(12, 10, 6), BRASS, 4)
    art.fill(ring(12, 10, 4, 1), BRASS[2])
    return art


def shutter() -> Picture:
    art = Picture(16, 64)
    for y in range(1, 56, 7):
        art.tube(rect(2, y, 12, 6), STEEL, False)
    art.paint(rect(2, 57, 12, 6), lambda x, y: GOLD[4] if (x + y) % 6 < 3 else INK)
    art.slab(disc(8, 31, 4), GOLD, 3)
    return art


def scenery() -> dict[str, list[Picture]]:
    """Each prop by name, with its frames."""
    still = (
        gate,
        street_lamp,
        pendant,
        workbench,
        tool_board,
        blueprint,
        jars,
        porthole,
        barrels,
        hook,
        gauges,
        valve,
        crucible,
        anvil,
        outfall,
        casks,
        scrap,
        treasure,
        tall_window,
        great_dial,
    )
    moving = ((fan, 4), (boiler, 3), (furnace, 3), (pump, 8), (coil_jar, 4))
    plates = (("THE WORKS", TEAL), ("STORES", BLUE), ("FOUNDRY", RED), ("PUMPS", BLUE), ("FOREMAN", RED))
    return (
        {draw.__name__: [draw()] for draw in still}
        | {f"rack_{seed}": [rack(seed)] for seed in range(3)}
        | {"plate_" + text.split()[-1].lower(): [nameplate(text, ramp)] for text, ramp in plates}
        | {draw.__name__: [draw(frame) for frame in range(frames)] for draw, frames in moving}
    )


def parts() -> dict[str, Picture]:
    """What the game's code draws and moves."""
    return {draw.__name__: draw() for draw in (mainspring, winding_key, deck, drawbridge, winch, shutter)}
