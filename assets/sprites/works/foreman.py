"""The Foreman: a boiler with a hard hat and a sledgehammer, posed like a puppet."""

import math
from dataclasses import dataclass, field, replace

from aseprite import Frame, Sprite, Tag
from parts import cloud, fire, glint, stars
from pixels import (
    BRASS,
    COPPER,
    IRON,
    STEEL,
    Art,
    Place,
    Point,
    around,
    art,
    ball,
    between,
    disc,
    inked,
    leaning,
    line,
    lit,
    moved,
    outlined,
    painted,
    pixel,
    rod,
    stacked,
    toward,
    turned,
    within,
)

WAIST = 84  # the row that he leans from
HEATS = ["sGHLf", "bcdef", "mrrox", "roogy"]  # the boiler's enamel, from cold to furious

HAT = art(
    """
    ..........fffyyg..........
    .......ffyf5fyygdgg.......
    .....ff5fyffyyygdgggg.....
    ....f55fyyfyyyygdggggd....
    ...ff5fyyyfyyyygdgggggd...
    ...fffyyyyfyyyygdgggggd...
    ..yffyyyyyyyyyggdggggddc..
    ..yyyyyyyygyygggdgggdddc..
    ..ggggggggddddddddddddcc..
    ffffyyyyyyyyyyyyyyyyggggggd.
    .gggggggdddddddddddddddddcc.
    """
)
WHISTLE = art(".54.\n5443\n.yd.\nfygd\nfkkd\nfygd\nyggc\n.32.\n.32.\n.32.")
SKULL = art(
    """
    2111111KKKKKKKKKKKK1
    4432KKKKKKKKKKKKKKK1
    5432KKKKKKKKKKKKKKK1
    4yg2KKKKKKKKKKKKKKK1
    4gd32KKKKKKKKKKKKK21
    44333333333333332221
    33333kkkkkkkkkkkkkk.
    """
)
EYES = {
    "angry": "go.........og\nyyyo.....oyyy\nof5yo...oy5fo\n.ooo.....ooo.",
    "fierce": "5y.........y5\n555y.....y555\ny555y...y555y\n.yyy.....yyy.",
    "shut": ".............\n.............\nr...r...r...r\n.rrr.....rrr.",
    "dazed": ".o..o....o..o\n..yy......yy.\n..yy......yy.\n.o..o....o..o",
    "calm": ".............\n.uvu.....uvu.\nu...u...u...u\n.............",
}
JAW = art(
    """
    ....55.54.54.54.54.4
    443.54k44k44k43k43k3
    45444444444443333332
    44333333333333333221
    43y3333333333333y221
    .2222222222222211111
    """
)
FOOT = art(
    """
    ..fyyygggdc.......
    ..443333221.......
    .45433333224443...
    .443333332454433..
    44333333324433322.
    433333332233332221
    222222211111111111
    """
)
FIST = art(
    """
    .fyyyggddc.
    ..4433221..
    .455443322.
    45544333221
    45443333221
    44333333221
    43k43k33k21
    33k32k22k11
    .2.22.21.1.
    """
)
RAISED_FIST = art(
    """
    .5.54.43.3.
    45k44k43k32
    44k43k33k22
    44443333221
    44333333221
    .433333221.
    ..3322211..
    .fyyyggddc.
    """
)
GAUGE = art("..fyg..\n.f555g.\nf5555rd\ny5555rd\ng55554c\n.g444c.\n..dcc..")


@dataclass(frozen=True)
class Pose:
    """Places are on the canvas, whose floor is row 95. The defaults are how he stands."""

    sink: int = 0  # of the body
    lean: float = 0  # pixels forward for each one above the waist
    nod: Point = (0, 0)  # of the head, on top of the body's movement
    hat: int = 0  # how far it has jumped off his head
    jaw: int = 0  # how far it hangs open
    eyes: str = "angry"
    heat: int = 0
    door: int = 0  # 0 is shut, 1 ajar and 2 wide open
    feet: tuple[Point, Point] = ((0, 0), (0, 0))  # offsets of the front and the back foot
    fist: Place = (29, 76)
    grip: Place = (84, 73)
    hammer: float = -72  # degrees clockwise from the grip to its head
    shaft: float = 26  # from the grip to the head
    dropped: Place | None = None  # where the hammer's grip lies, if he has let go
    effects: Art = field(default_factory=dict)

    def on_body(self, x: float, y: float) -> Place:
        return x + round((WAIST - y) * self.lean), y + self.sink


def shell(heat: int) -> Art:
    """The boiler: an enamelled barrel with two riveted hoops, which sag since they are seen from above."""

    def ink_at(x: float, y: float) -> str:
        across = x / 21
        if math.pow(abs(across), 3.4) + math.pow(abs(y / 18.5), 3.4) > 1:
            return ""
        height = y - 2.2 * math.sqrt(1 - across * across)
        for hoop in (-13.5, 10.5):
            if abs(height - hoop) < 1.5:
                rivet = abs(height - hoop) < 0.5 and round(x + 0.5) % 6 == 0
                return "b" if rivet else lit(BRASS, across * 0.9, (height - hoop) * 0.35 - 0.15)
            if 1.5 <= height - hoop < 2.5:
                return HEATS[heat][0]
        return lit(HEATS[heat], across * 0.95, min(y / 30, 0.3) - 0.25)

    seam = {(43, y): HEATS[heat][0] for y in range(59, 76)} | {(41, y): HEATS[heat][4] for y in range(66, 76, 3)}
    return painted((56, 67), 22, ink_at) | seam


def furnace(door: int, heat: int, flicker: int) -> Art:
    center = (60.0, 70.0)
    rim = ball(center, 10, 10, BRASS) | {pixel(toward(center, angle, 8.7)): "b" for angle in around(8, 22)}
    if door == 0:
        glow = fire((60, 73), 10, flicker / 4, 4, ("yggorm", "fygorr", "5fygoo", "55fyyg")[heat])
        hole = {point: glow.get(point, "m") for point in disc(center, 6.6, "k")}
        bars = {(x, y): "k" if x % 4 == 0 else "2" for x, y in hole if x % 4 in (0, 3) and 54 < x < 66}
        return inked(rim, hole | bars)
    pulse = (0.0, 0.5, 1.0, 0.5)[flicker % 4]
    core = stacked(
        disc(center, 7.2, "s"),
        disc(center, 5.8 + pulse, "t"),
        ball(center, 4.6 + pulse, 4.6 + pulse, "uuvv5"),
        glint((59, 69), 2 + round(4 * pulse), "55v"),
    )
    hinged = (53.0, 70.0) if door == 1 else (45.0, 71.0)
    lid = ball(hinged, 3 + door, 9, BRASS) | ball(hinged, 1 + door, 6, "KK112")
    return inked(rim, core, lid)


def head(pose: Pose) -> Art:
    throat = {(x, y): "m" if x > 4 and y > 6 else "K" for x in range(2, 19) for y in range(6, 9 + pose.jaw)}
    throat |= within(fire((12, 9 + pose.jaw), pose.jaw, 0.2 * pose.hat, 7, "fygor"), throat) if pose.jaw > 2 else {}
    throat |= art("54.54.54.54.4", 6, 6) if pose.jaw > 1 else {}
    face = inked(SKULL | throat | art(EYES[pose.eyes], 5, 1), moved(JAW, 1, 7 + pose.jaw))
    hat = inked(moved(WHISTLE, -1, -17), moved(HAT, -3, -12))
    return moved(face | moved(hat, 0, -pose.hat), *head_corner(pose))


def head_corner(pose: Pose) -> Point:
    x, y = pixel(pose.on_body(48, 42))
    return x + pose.nod[0], y + pose.nod[1] - pose.jaw // 2


def hammer(grip: Place, degrees: float, shaft: float) -> Art:
    cos, sin = toward((0, 0), degrees, 1)

    def ink_at(along: float, aside: float) -> str:
        reach = abs(aside)
        girth = min(8.0, 19.5 - reach) if reach > 7.5 else 6.6
        if reach > 13 or abs(along) > girth:
            return ""
        if 6.6 < reach <= 7.5:
            return "K"
        tilt = along / girth * 0.9
        end = math.copysign(0.6, aside) if reach > 11.8 else 0
        ramp = BRASS if reach < 2.5 else STEEL if reach > 7.5 else "11234"
        return lit(ramp, tilt * cos - end * sin - 0.2, tilt * sin + end * cos - 0.2)

    middle = toward(grip, degrees, shaft)
    return inked(
        rod(toward(middle, degrees, -33), toward(middle, degrees, 8), 2, COPPER), turned(middle, degrees, 17, ink_at)
    )


def arm(shoulder: Place, hand: Place, bend: float) -> Art:
    """Two ribbed hoses, whose elbow sticks out to the side that `bend` gives."""
    length = math.dist(shoulder, hand)
    heading = math.degrees(math.atan2(hand[1] - shoulder[1], hand[0] - shoulder[0]))
    elbow = toward(
        between(shoulder, hand, 0.5), heading + 90 * bend, math.sqrt(max(0.0, 100 - length * length / 4)) * 0.6
    )
    return rod(shoulder, elbow, 3.4, "11234", 3) | rod(elbow, hand, 3.4, "11234", 3)


def pauldron(center: Place) -> Art:
    return ball(center, 6.5, 6, STEEL) | moved(art("fy\ngc"), *pixel((center[0] - 1, center[1] - 1)))


def leg(pose: Pose, hip: float, foot: Point) -> Art:
    left, top = round(hip) - 7 + foot[0], 88 + foot[1]
    return inked(rod(pose.on_body(hip, 82), (left + 6.5, top + 1), 3.6, IRON, 3), moved(FOOT, left, top))


def draw(pose: Pose, flicker: int) -> Frame:
    front, back = pose.on_body(78, 58), pose.on_body(36, 58)
    needle = line((43.5, 61.5), toward((43.5, 61.5), -150 + 45 * pose.heat + 20 * (flicker % 2), 2), "k")
    body = moved(leaning(outlined(shell(pose.heat)), pose.lean, WAIST), 0, pose.sink)
    body |= moved(outlined(GAUGE) | moved(needle, -40, -58), *pixel(pose.on_body(44, 57)))
    body |= moved(furnace(pose.door, pose.heat, flicker), round(pose.on_body(0, 70)[0]), pose.sink)
    knuckles = ball(pose.grip, 5.5, 5, STEEL, 2.6) | moved(
        art("k..k\nk..k\n2..1"), *pixel((pose.grip[0] - 2, pose.grip[1] + 1))
    )
    raised = pose.fist[1] < back[1]
    wrist = (pose.fist[0], pose.fist[1] + (4 if raised else -4))
    fist = moved(RAISED_FIST if raised else FIST, *pixel((pose.fist[0] - 5, pose.fist[1] - 4)))
    return {
        "hammer": hammer(pose.dropped or pose.grip, pose.hammer, pose.shaft),
        "front arm": inked(arm(front, pose.grip, 1 if pose.grip[1] < 60 else -1), pauldron(front), knuckles),
        "legs": leg(pose, 66, pose.feet[0]) | leg(pose, 45, pose.feet[1]),
        "body": body,
        "back arm": inked(arm(back, wrist, -1 if raised else 1), pauldron(back), fist),
        "head": head(pose),
        "effects": pose.effects,
    }


def steaming(pose: Pose, step: int, force: float = 1) -> Pose:
    """Adds a jet of steam from the whistle."""
    x, y = head_corner(pose)
    puffs = [
        cloud(
            toward((x, y - 14 - pose.hat), -140 + 6 * age, 3 + 5.5 * age * force),
            (2 + 1.3 * age) * force,
            turn=70 * (step + age),
        )
        for age in (index + step % 2 / 2 for index in range(3))
    ]
    return replace(pose, effects=stacked(pose.effects, *puffs))


def smear(center: Place, first: float, last: float, radius: float) -> Art:
    """The streak behind a swung hammer, which thickens from the angle `first` to `last`."""

    def ink_at(x: float, y: float) -> str:
        share = (math.degrees(math.atan2(y, x)) - first) / (last - first)
        depth = radius - math.hypot(x, y)
        return (
            ("5" if depth < 6 * share else "4" if depth < 11 * share else "3")
            if 0 < share < 1 and 0 < depth < 14 * share
            else ""
        )

    return painted(center, radius, ink_at)


def sparks(place: Place, reach: float) -> Art:
    rays = [(toward(place, angle, reach), angle) for angle in (-160, -135, -115, -75, -58)]
    return stacked(*(line(start, toward(start, angle, 4), "y") | {pixel(start): "5"} for start, angle in rays))


STANDING = Pose()
STUCK = Pose(sink=3, lean=0.16, nod=(1, 1), feet=((2, 0), (-4, 0)), fist=(30, 74), grip=(81, 82), hammer=0, shaft=18)
SLUMPED = Pose(sink=7, nod=(1, 3), feet=((8, 0), (-7, 0)), fist=(27, 88), grip=(86, 86), hammer=-72)


def sleep() -> list[Pose]:
    asleep = replace(SLUMPED, eyes="shut", hat=-1)
    return [asleep, steaming(replace(asleep, sink=6, nod=(1, 2), jaw=1), 0, 0.6)]


def roar() -> list[Pose]:
    crouched = Pose(sink=5, lean=0.1, nod=(1, 3), fist=(33, 80), grip=(82, 80), hammer=-65)
    reared = Pose(sink=-2, lean=-0.1, jaw=6, hat=3, eyes="fierce", fist=(21, 44), grip=(86, 56), hammer=-76)
    shakes = [
        replace(reared, nod=(shake, 0), hat=3 + shake, fist=(21, 43 + shake), hammer=-78 + 3 * shake)
        for shake in (1, -1, 1)
    ]
    loud = [steaming(pose, step) for step, pose in enumerate([reared, *shakes])]
    return [
        crouched,
        replace(crouched, sink=6, eyes="fierce"),
        *loud,
        Pose(sink=2, jaw=2, hat=2, fist=(25, 68), grip=(85, 70)),
        Pose(sink=1, nod=(0, 1)),
    ]


def idle() -> list[Pose]:
    return [
        Pose(sink=sink, nod=(0, late - sink), fist=(29, 76 + late), grip=(84, 73 + late), hammer=-72 + 2 * late)
        for sink, late in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]


def walk() -> list[Pose]:
    stride = [(5, 0), (1, 0), (-2, 0), (-5, 0), (-2, -4), (4, -5)]
    return [
        Pose(
            sink=(2, 0, -1)[step % 3],
            lean=0.06,
            nod=(0, (0, 1, 0)[step % 3]),
            hat=int(step % 3 == 0),
            feet=(stride[step], stride[(step + 3) % 6]),
            fist=(30 + stride[step][0], (77, 77, 75)[step % 3]),
            grip=(85 - stride[step][0] // 3, (74, 75, 72)[step % 3]),
            hammer=(-72, -68, -74)[step % 3],
        )
        for step in range(6)
    ]


def lift() -> list[Pose]:
    high = Pose(sink=-1, lean=-0.16, feet=((2, 0), (-4, 0)), fist=(22, 66), grip=(71, 32), hammer=-152, eyes="fierce")
    return [
        Pose(sink=3, lean=0.08, fist=(31, 78), grip=(82, 78), hammer=-58),
        Pose(sink=1, fist=(27, 74), grip=(87, 54), hammer=-88),
        replace(high, lean=-0.08, grip=(80, 38), hammer=-122, eyes="angry"),
        high,
        replace(high, nod=(-1, 0), grip=(70, 32), hammer=-158),
        replace(high, lean=-0.2, jaw=2, grip=(69, 31), hammer=-162, effects=glint((40, 12), 8)),
    ]


def slam() -> list[Pose]:
    swung = Pose(lean=0.1, jaw=3, hat=2, eyes="fierce", feet=STUCK.feet, fist=(24, 64), grip=(78, 52), hammer=-50)
    landed = replace(STUCK, sink=5, lean=0.22, jaw=3, hat=5, eyes="fierce", fist=(28, 64))
    return [
        replace(swung, effects=smear((66, 50), -140, -62, 46)),
        replace(landed, effects=smear((66, 66), -70, 2, 44) | sparks((99, 93), 13) | glint((99, 92), 7)),
        replace(
            STUCK, sink=2, hat=3, jaw=1, door=1, effects=sparks((97, 93), 19) | cloud((87, 92), 4) | cloud((107, 92), 4)
        ),
    ]


def stuck() -> list[Pose]:
    tugs = ((0.1, 3, 0), (0.02, 2, 1), (-0.04, 2, 2), (0.06, 3, 0))
    return [
        replace(
            STUCK,
            door=2,
            lean=lean,
            sink=sink,
            jaw=jaw,
            hat=jaw // 2,
            eyes="shut" if jaw else "angry",
            fist=(28 - 2 * jaw, 74 - 3 * jaw),
            grip=(82, 82),
            dropped=STUCK.grip,
        )
        for lean, sink, jaw in tugs
    ]


def stoke() -> list[Pose]:
    poses = [
        Pose(
            sink=min(step, 3),
            lean=-0.035 * min(step, 5),
            nod=(step % 2 * (step > 2), 0),
            heat=step // 2,
            hat=step % 2 * step // 2,
            eyes="fierce" if step > 3 else "angry",
            feet=((2, 0), (-step // 2, 0)),
            fist=(28 - step, 75 - step),
            grip=(84 - step // 2, 73),
            hammer=-72 - step,
        )
        for step in range(8)
    ]
    return [steaming(pose, step, min(0.5 + step / 8, 1.25)) if step else pose for step, pose in enumerate(poses)]


def charge() -> list[Pose]:
    stride = [(8, -1), (0, 0), (-9, -3), (0, -6)]
    poses = [
        Pose(
            sink=(0, 2)[step % 2],
            lean=0.26,
            nod=(5, 6),
            heat=2,
            eyes="fierce",
            jaw=1,
            hat=-(step % 2),
            feet=(stride[step], stride[(step + 2) % 4]),
            fist=(26 + stride[step][0] // 2, 68),
            grip=(84, 77 + step % 2),
            hammer=-8,
            shaft=16,
            effects=cloud((26.0 - 4 * step, 91.0 - step), (3, 5, 4.5, 3)[step], turn=50 * step),
        )
        for step in range(4)
    ]
    return [steaming(pose, step) for step, pose in enumerate(poses)]


def dazed() -> list[Pose]:
    return [
        replace(
            SLUMPED,
            sink=5,
            door=2,
            eyes="dazed",
            jaw=2,
            lean=0.03 * sway,
            nod=(sway, 1 - abs(sway)),
            effects=stars((58, 30), 19, step / 4),
        )
        for step, sway in enumerate((-1, 0, 1, 0))
    ]


def down() -> list[Pose]:
    struck = Pose(
        sink=-3, lean=-0.16, jaw=6, hat=9, eyes="fierce", heat=2, door=2, fist=(18, 54), grip=(88, 56), hammer=-80
    )
    heap = replace(SLUMPED, sink=9, door=2, feet=((12, 0), (-12, 0)), grip=(83, 89), dropped=(72, 82), hammer=0)
    return [
        replace(struck, effects=fire((44, 62), 10, 0) | fire((74, 76), 6, 0.5)),
        replace(
            struck,
            sink=-1,
            lean=0.06,
            hat=16,
            heat=1,
            eyes="dazed",
            fist=(20, 62),
            dropped=(78, 66),
            hammer=-48,
            effects=cloud((43, 58), 9) | fire((72, 56), 9, 0.3),
        ),
        replace(
            heap,
            sink=5,
            hat=13,
            jaw=4,
            eyes="dazed",
            fist=(23, 76),
            grip=(86, 76),
            dropped=(74, 79),
            hammer=-18,
            effects=cloud((39, 50), 5) | cloud((75, 50), 7),
        ),
        replace(heap, sink=9, hat=4, nod=(1, 5), eyes="shut", effects=cloud((20, 90), 6) | cloud((90, 90), 6)),
        replace(heap, hat=-1, nod=(1, 4), eyes="shut", effects=cloud((14, 88), 3.5) | cloud((96, 87), 3)),
        replace(heap, nod=(1, 2), eyes="calm"),
    ]


def foreman() -> Sprite:
    def tag(name: str, milliseconds: int, poses: list[Pose], once: bool = False) -> Tag:
        return Tag(name, [milliseconds], [draw(pose, step) for step, pose in enumerate(poses)], once)

    return Sprite(
        (112, 96),
        ["legs", "hammer", "front arm", "body", "back arm", "head", "effects"],
        [
            tag("sleep", 600, sleep()),
            tag("roar", 120, roar(), once=True),
            tag("idle", 150, idle()),
            tag("walk", 110, walk()),
            tag("raise", 120, lift(), once=True),
            tag("slam", 60, slam(), once=True),
            tag("stuck", 140, stuck()),
            tag("stoke", 100, stoke(), once=True),
            tag("charge", 60, charge()),
            tag("dazed", 140, dazed()),
            tag("down", 160, down(), once=True),
        ],
    )
