"""Tock, the old oil can who mends the Works."""

from aseprite import Frame, Sprite, Tag
from parts import glint
from pixels import STEEL, Point, art, inked, line, moved, outlined, recolored, rod

CAN = art(
    """
    .....efedc....
    ...eefeddccb..
    ..effeddddccb.
    .eefeddddtdcb.
    .efedddduvtccb
    eefeddddtutccb
    efedddddddcccb
    eeeddddddccccb
    fyyyygggggdddc
    .ccccbbbbbbba.
    """
)
HANDLE = art(".4433\n43...\n4....\n3....\n32...\n.222.")
HEAD = art(
    """
    ....fyyg.......
    .....32........
    .....42........
    ....efedc......
    ..eeffeddccb...
    .effeeddddccb..
    eefeddddddcccb.
    efeddddddddccb.
    eedddddddddccb.
    ecbdddddddcccb.
    dcbddddddcccbb.
    .ddddddccccbb..
    ..cccccccbbb...
    """
)
LENS = """
    .fyy.
    yvvug
    yvntg
    yuttd
    .gdd.
    """
SHUT_LENS = ".fyy.\nyutug\nytvtg\nyuuud\n.gdd."
SPOUT = art("......ef\n.....ed.\n.efeedc.\nedddcc..\n.cb.....")
MOUSTACHES = [
    "...5554.554..\n.55544435443.\n5544343.34443\n43.3......3.3",
    "5..5554.554.5\n5555444354434\n.44343...344.",
]
SLIPPER = art(".32..\norrr.\nrmmmm")


def tinker(
    sink: int = 0,
    nod: Point = (0, 0),
    talks: bool = False,
    smiles: bool = False,
    hand: Point = (24, 29),
    tip: Point = (25, 38),
    hop: int = 0,
) -> Frame:
    """`sink` lowers the body, `nod` moves the head on top of that, and his cane runs from `hand` to `tip`."""
    lens = SHUT_LENS if smiles else LENS
    mouth = art("kkkk\nkmmk\nkrrk\n.kk.", 8, 12) if talks else {}
    head = inked(HEAD, art(lens, 10, 4), art(lens, 4, 4), moved(SPOUT, 11, 7)) | mouth
    head |= outlined(art(MOUSTACHES[talks], 3, 11 - talks)) | inked(art(".554\n54..", 4, 2), art("554.\n..43", 11, 2))
    x, y = hand
    cane = line((x + 0.5, y + 0.5), (tip[0] + 0.5, tip[1] + 0.5), "d") | {tip: "y"}
    arm = rod((19, 29 + sink), (x, y + 0.5), 1.1, STEEL)
    layers = {
        "cane": inked(cane, arm | art("554\n443", x - 1, y - 1)),
        "body": inked(
            recolored(moved(SLIPPER, 16, 36), "or", "rm"),
            moved(SLIPPER, 9, 36),
            moved(HANDLE, 3, 27 + sink),
            moved(CAN, 7, 25 + sink),
        ),
        "head": moved(head, 9 + nod[0], 11 + sink + nod[1]),
    }
    return {name: moved(part, 0, -hop) for name, part in layers.items()}


def tock() -> Sprite:
    cheer = [
        tinker(1, (0, 1), smiles=True, hand=(25, 27), tip=(29, 19)),
        tinker(0, (-1, 0), True, True, (27, 23), (29, 13), hop=3),
        tinker(0, (-1, -1), True, True, (28, 21), (27, 11), hop=4),
        tinker(0, (0, -1), False, True, (27, 24), (29, 14), hop=1),
    ]
    cheer[2]["effects"] = glint((27, 4), 2) | glint((4, 12), 1)
    cheer[3]["effects"] = glint((27, 4), 1) | glint((4, 12), 2)
    return Sprite(
        (32, 40),
        ["cane", "body", "head", "effects"],
        [
            Tag("idle", [220], [tinker(), tinker(1, (0, -1)), tinker(1), tinker(0, (0, 1))]),
            Tag("talk", [110], [tinker(0, (0, -1), True), tinker(), tinker(1, (1, -1), True), tinker(1)]),
            Tag("cheer", [130], cheer),
        ],
    )
