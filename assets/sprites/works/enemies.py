"""The three common enemies: a wind-up soldier, a drone and a stove."""

from aseprite import Frame, Sprite, Tag
from parts import cloud, fire, glint, key, stars
from pixels import (
    BRASS,
    STEEL,
    Art,
    Point,
    art,
    ball,
    disc,
    inked,
    leaning,
    line,
    moved,
    outlined,
    recolored,
    rod,
    toward,
    transposed,
    turned,
    within,
)

HELMET = art(
    """
    .....5......
    .....53.....
    .....53.....
    ....4532....
    ....4432....
    ...fyggdc...
    ..oxoorrrm..
    .ox5orrrrrm.
    .oxorrrrrrm.
    fyyyyggggggd
    """
)
LOWERED_HELMET = art(
    """
    .............55
    ...........554.
    .........55432.
    .....oxofy432..
    ...oox5orgg2...
    fyooxoorrrgd...
    .yyyorrrrrrc...
    .43gyyrrrrrm...
    432KKgggrrrm...
    32KKKKKKggdm...
    32K5yKKKKKddc..
    .2KyyKKK5y.....
    .254KKKKyy.....
    ...545443......
    """
)
VISORS = {
    "calm": "43KKKKKKKK\n32KygKKKgy\n32KgoKKKog\n.25454543.",
    "cross": "43KyKKKKKy\n32K5yKKKy5\n32KyyKKKyy\n.25454543.",
    "dazed": "43KKKKKKKK\n32KKKKKKKK\n32KoooKooo\n.254KK543.",
}
TUNIC = art(
    """
    .ooorrrrm.
    oxorrrfyrm
    oorrrrrrmm
    2211115y1K
    .orrrrrmm.
    """
)
BOOT = art("43...\n33443\n21111")
UPTURNED_BOOT = art("....41\n...431\n...431\n334331\n222221")


def soldier(
    feet: tuple[Point, Point],
    turn: int,
    shift: Point = (0, 0),
    nod: Point = (0, 0),
    eyes: str = "calm",
    swing: int = 0,
    effects: Art | None = None,
) -> Frame:
    """`feet` are the far and the near boot's offsets; `shift` moves the body, and `nod` the head on top of that."""
    x, y = shift
    legs = [
        line((15.5 + x + 2 * side, 26.5 + y), (14.5 + dx, 28.5 + dy), "3") | moved(BOOT, 14 + dx, 28 + dy)
        for side, (dx, dy) in zip((1, 0), feet)
    ]
    head = moved(HELMET | art(VISORS[eyes], 1, 10), 10 + x + nod[0], 7 + y + nod[1])
    arm = art("fy\ngd", 13 + x, 22 + y) | art("54\n43", 13 + x + swing, 24 + y)
    return {
        "key": outlined(moved(transposed(key(turn)), 5 + x, 23 + y)),
        "legs": inked(recolored(legs[0], "43", "32"), legs[1]),
        "body": inked(moved(TUNIC, 11 + x, 22 + y), arm),
        "head": outlined(head),
        "effects": effects or {},
    }


def charging_soldier(step: int) -> Frame:
    feet = [((4, -1), (-6, -2)), ((0, 0), (-2, -3)), ((-6, -2), (4, -1)), ((-2, -3), (0, 0))][step]
    bob = step % 2 - 1
    frame = soldier(feet, 2 * step + 1, (0, bob), swing=-3)
    frame["key"] = moved(frame["key"], 2, -2)
    frame["body"] = leaning(frame["body"], 0.4, 27 + bob)
    frame["head"] = outlined(moved(LOWERED_HELMET, 15, 10 + bob))
    frame["effects"] = cloud((5.0 - step, 29.0 - step / 2), (2.6, 3.2, 2.6, 1.8)[step], turn=40 * step)
    return frame


def windup() -> Sprite:
    stride = [(3, 0), (1, 0), (-1, 0), (-3, 0), (-1, -1), (3, -2)]
    walk = [
        soldier(
            (stride[(step + 3) % 6], stride[step]),
            step * 4 // 6,
            (0, (0, 0, -1)[step % 3]),
            ((0, 0), (0, 1), (0, 0))[step % 3],
            swing=-stride[step][0] // 2,
        )
        for step in range(6)
    ]
    crouches = [
        ((0, 0), (-1, 0)),
        ((-1, 1), (-1, 0)),
        ((-2, 2), (0, 1)),
        ((-1, 2), (0, 1)),
        ((-2, 2), (1, 1)),
        ((-1, 2), (2, 2)),
    ]
    wind = [
        soldier(
            ((3, 0), (-4, 0)),
            (0, 1, 3, 6, 8, 10)[step],
            shift,
            nod,
            "cross" if step > 1 else "calm",
            -2,
            glint((22, 21), (0, 0, 0, 2, 4, 3)[step], "5yo") if step > 2 else {},
        )
        for step, (shift, nod) in enumerate(crouches)
    ]
    dazed = [
        soldier(
            ((0, 0), (0, 0)),
            1,
            (0, 3),
            ((-1, 0), (0, 0), (1, 0), (0, 0))[step],
            "dazed",
            -1,
            stars((16, 8), 9, step / 4),
        )
        for step in range(4)
    ]
    for frame in dazed:
        del frame["legs"]
        frame["body"] |= inked(recolored(moved(UPTURNED_BOOT, 22, 25), "43", "32"), moved(UPTURNED_BOOT, 19, 26))
    return Sprite(
        (32, 32),
        ["key", "legs", "body", "head", "effects"],
        [
            Tag("walk", [100], walk),
            Tag("wind", [90], wind, once=True),
            Tag("charge", [50], [charging_soldier(step) for step in range(4)]),
            Tag("dazed", [120], dazed),
        ],
    )


ROTORS = [
    "455544443..344445543\n.33332........23332.",
    "....45544..44543....\n.....332....233.....",
    "........4..3........\n...3.3..3..2..3.3...",
    "...344443..455543...\n....222......332....",
]
EYE = """
    ..kkkk..
    .kKKKKk.
    kKogggKk
    kKg5yyok
    kKgyKyok
    kKoyKgok
    .kKoook.
    ..kkkk..
    """


def flier(spin: int, shift: Point = (0, 0), glare: str = "5fygo", sting: float = 0, tilt: float = 0) -> Frame:
    """`glare` is the eye's inks from its middle out, `sting` the stinger's length, and `tilt` the rotor's slope."""
    center = (16.0, 17.0)
    shell = ball(center, 7, 7, BRASS)
    shell |= within(art("..c\n.c.\n.c.\nc..\nc..\nc..\nc..\nc..\nc..\n.c.\n.c.\n..c", 12, 11), shell)
    shell |= art("5\nd\n.\nf\nc", 10, 15)
    look = round(3 * tilt)
    eye = recolored(art(EYE, 15, 13 + look), "5fygo", glare)
    brow = art("5443....\n.22443..\n...k2333", 15, 12 + look) if sting else art(".544433.\n43....32", 15, 12)
    legs = art(".32....32\n32......32\n4........4", 11, 23)
    stinger = turned(
        center,
        50,
        16,
        lambda along, aside: ("5" if aside < 0 else "3")
        if along > 4 and abs(aside) < min(2.4, (7 + sting - along) * 0.42)
        else "",
    )
    rotor = art(ROTORS[spin % 4], 6, 5) | art("or\nrm\n43\n32\n32", 15, 4) | art("4332", 14, 9)
    rotor = moved(transposed(leaning(transposed(rotor), -tilt, 16)), round(6 * tilt), 0)
    layers = {"rotor": outlined(rotor), "body": inked(stinger if sting else legs, shell | eye | brow)}
    return {name: moved(part, *shift) for name, part in layers.items()}


def drone() -> Sprite:
    amber, red, white = "5fygo", "5orrm", "555fx"
    aims = [
        ((0, -1), amber, 0),
        ((-1, -2), red, 1),
        ((-2, -2), white, 3),
        ((-1, -2), red, 5),
        ((-2, -3), white, 6),
        ((-2, -2), red, 7),
    ]
    aim = [flier(step, shift, glare, sting) for step, (shift, glare, sting) in enumerate(aims)]
    aim[2]["effects"] = glint((17, 14), 3, "55x")
    aim[4]["effects"] = glint((17, 13), 6, "55x")
    dive = [flier(step, (0, 0), red, 9, 0.34) for step in range(2)]
    for step, frame in enumerate(dive):
        frame["effects"] = line((2, 8 + step), (6, 12 + step), "4") | line((3 + step, 17), (6 + step, 20), "3")
    return Sprite(
        (32, 32),
        ["rotor", "body", "effects"],
        [
            Tag("fly", [60], [flier(step, (0, (0, -1, -1, 0)[step])) for step in range(4)]),
            Tag("aim", [90], aim, once=True),
            Tag("dive", [50], dive),
        ],
    )


FLAMES = [
    "rmrrmmrrm\norroroorr\ngoygogygo\n.yfyyfyy.",
    "mrmmrrmrr\nrorogorro\nogygyygog\n.yyfyyfy.",
    "rrmrmmrmm\nororroroo\ngygoggoyg\n.fyyfyyf.",
]


def boiler(
    flicker: int, wide: int = 0, tall: int = 0, heat: int = 0, recoil: int = 0, effects: Art | None = None
) -> Frame:
    """The stove, swollen by `wide` and `tall` pixels, with `heat` from 0 to 3 and its chimney pulled in by `recoil`."""
    top = 13 - tall
    belly = ball((16, (top + 29) / 2), 10.2 + wide, (29 - top) / 2, ("12344", "rm344", "mrrox", "rogyf")[heat], 2.4)
    lid = art("..4554433..\n.432222211.\nfyyyggggdddc", 9, top - 2)
    root = (17.0, top + 0.0)
    mouth = toward(root, -55, 7 - recoil)
    pipe = rod(root, mouth, 2.6, STEEL if heat < 3 else "mrogy")
    lip = turned(
        mouth,
        -55,
        6,
        lambda along, aside: BRASS[3 - (aside > -1) - (aside > 2)] if 0 < along < 2.6 and abs(aside) < 4.2 else "",
    )
    flames = recolored(art(FLAMES[flicker % 3]), "mrogyf", ("mrogyf", "rogyff", "ogyyf5", "gyff55")[heat])
    grate = outlined(moved(flames | {(x, y): "k" for x in (2, 4, 6) for y in range(3 - (x == 4))}, 14, 22))
    rise = tall // 2
    eyes = art("kk......kk\nkykk..kkyk\nkgyyk.kygk\n.kkk...kk.", 14, 16 - rise)
    feet = art("..yg..........gd..\n.ygd..........ddc.\nyggd..........dddc", 7, 28)
    return {
        "chimney": inked(pipe, lip),
        "body": inked(feet, belly | art("5\n1\n.\n.\n4\n1", 9 - wide, 19), lid),
        "face": grate | (recolored(eyes, "yg", "5f") if heat > 1 else eyes),
        "effects": effects or {},
    }


def stove() -> Sprite:
    wisps = [((23.0, 4.0), 1.6), ((23.5, 3.0), 2.4), ((22.5, 2.5), 2.0), ((21.5, 1.5), 1.2)]
    idle = [boiler(step, tall=(0, 1, 1, 0)[step], effects=cloud(*wisps[step], turn=50 * step)) for step in range(4)]
    spit = [
        boiler(0, 0, -1, 0, 1),
        boiler(1, 1, -1, 1, 2),
        boiler(2, 2, -2, 2, 2),
        boiler(0, 3, -2, 3, 3, glint((21, 8), 2)),
        boiler(1, -1, 2, 2, 1, fire((24, 5.5), 4.6, 0, 6, "55ygo")),
        boiler(2, 1, -2, 1, 3, cloud((24, 6), 4.5)),
        boiler(0, 0, 1, 0, 0, cloud((26, 3), 2.6, turn=60) | disc((21, 2), 1.2, "4")),
    ]
    return Sprite(
        (32, 32),
        ["chimney", "body", "face", "effects"],
        [Tag("idle", [160], idle), Tag("spit", [100], spit, once=True)],
    )
