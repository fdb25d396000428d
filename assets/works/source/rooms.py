"""The sixteen rooms, in the order of play. Places are in tiles, from each room's top left corner."""

from masonry import BASALT, BEAM, BRICK, COBBLE, DADO, MARBLE, PLATE
from room import Room

FIRELIGHT, SEA_GREEN, DAYLIGHT = 0xFF9040, 0x60E0C8, 0xFFE0B8
DARK = 0x404878


def gatehouse() -> Room:
    room = Room("gatehouse", "The Gatehouse", (0, 24, 42, 24), BRICK, "town", 0xE8DCF0)
    room.dig((1, 0, 25, 20), (26, 9, 12, 11), (38, 16, 4, 4))
    room.build((13, 19, 8, 1), (15, 18, 4, 1))
    room.walled -= {(x, y) for x, y in room.all if x < 26}
    room.pillars(26, 37)
    room.band(19, DADO)
    room.paint("railing", (1, 19, 12, 1), (21, 19, 5, 1))
    room.prop("street_lamp", (4, 20), (23, 20))
    room.prop("gate", (32, 20))
    room.prop("plate_works", (32, 13))
    room.prop("barrels", (10.5, 20))
    room.light(4, 16.4, 80, 0xFFC070, 0.5)
    room.light(23, 16.4, 80, 0xFFC070, 0.5)
    room.overgrow(0.3)
    room.point("start", 7, 20, "start")
    room.coins(17, 16.5, 5, 1.5)
    return room


def workshop() -> Room:
    room = Room("workshop", "Tock's Workshop", (42, 24, 42, 24), BRICK, "", 0xC8B8C8)
    room.dig((0, 16, 42, 4), (3, 9, 32, 11), (7, 7, 24, 2))
    room.build((37, 16, 3, 1))
    room.planks((4, 14, 6), (11, 17, 3))
    room.pillars(3, 15, 34)
    room.band(19, DADO)
    room.band(9, BEAM)
    room.pipe((32, 20), (32, 11), (35, 11))
    room.prop("porthole", (11.5, 13.6))
    room.prop("tool_board", (27, 16))
    room.prop("blueprint", (19.5, 14.5))
    room.prop("jars", (27, 12.6), (6.5, 17.4))
    room.prop("workbench", (26.5, 20))
    room.prop("valve", (32.5, 15))
    room.prop("small_gear", (16.2, 12.2), far=True)
    room.pendants(7, 23)
    room.light(7, 17, 130, DAYLIGHT, 0.4)
    room.light(23, 18, 120, DAYLIGHT, 0.4)
    room.crates((37, 17, 2, 3))
    room.coins(7, 13, 4)
    room.point("station", 9, 20)
    crates = room.point("view", 29, 20)
    room.point(
        "tock",
        22,
        20,
        gift="wrench",
        shows=crates,
        says="Coil! You got the clock going, but it will not last. The mainspring has run down.\n"
        "The Foreman has locked himself in with it, and he is in a fearful temper.",
        adds="The way on is through those crates. You had better take my wrench.",
        then="Stuck? Wind a station. It mends you, and keeps your place.",
    )
    room.area("sign", 30, 16, 7, 4, text="{attack} swings the wrench")
    return room


def stores() -> Room:
    room = Room("stores", "The Stores", (84, 24, 56, 24), BRICK, "town", 0xD0C0D0)
    room.dig((0, 16, 56, 4), (3, 5, 50, 15))
    room.build((12, 18, 3, 2), (28, 18, 4, 2), (41, 10, 12, 2), (50, 12, 3, 4))
    room.planks((33, 15, 5))
    room.vista(17, 9, 8)
    room.pillars(3, 16, 26, 40)
    room.band(7, BEAM)
    room.paint("railing", (17, 19, 9, 1))
    room.prop("rack_0", (8, 20), far=True)
    room.prop("rack_1", (35, 20), far=True)
    room.prop("rack_2", (44.5, 20), far=True)
    room.prop("plate_stores", (8, 11))
    room.prop("barrels", (48, 10))
    room.paint("chain", (29, 5, 1, 5))
    room.prop("hook", (29.5, 11.8))
    room.pendants(5, 13, 35)
    room.light(21, 12, 150, 0xFFB090, 0.4)
    room.light(46, 16, 110, DAYLIGHT, 0.4)
    room.crates((12, 15, 2, 3), (14, 17, 1, 1), (29, 16, 3, 2), (30, 15, 1, 1), (49, 16, 2, 4), (48, 18, 1, 2))
    room.coins(21.5, 16, 4, 1)
    room.coins(35.5, 14, 3)
    room.coins(44, 9, 3)
    room.item("gem", (51, 9))
    room.point("windup", 22, 20)
    room.point("windup", 42, 20)
    room.area("sign", 8, 14, 7, 6, text="Never stomp a spike. Use the wrench")
    return room


def shaft() -> Room:
    room = Room("shaft", "The Great Shaft", (140, 0, 42, 72), PLATE, "depths", 0xC8D8E0)
    room.dig((6, 8, 30, 60), (0, 40, 6, 4), (36, 16, 6, 4), (0, 64, 42, 4), (19, 68, 4, 4))
    room.build((6, 44, 8, 3), (29, 53, 7, 2), (6, 56, 5, 2), (28, 34, 8, 2), (6, 24, 8, 2), (29, 20, 7, 3))
    room.planks((16, 47, 5), (23, 50, 4), (22, 56, 5), (13, 56, 5), (28, 59, 5), (23, 62, 4), (28, 65, 4))
    room.planks((17, 39, 6), (18, 29, 6), (18, 20, 5), (19, 69, 4))
    room.vista(13, 16)
    room.pipe((7, 8), (7, 14), (10, 14), (10, 24))
    room.pipe((34, 36), (34, 44), (31, 44), (31, 53))
    room.pipe((8, 47), (8, 56))
    room.prop("fan", (9, 36), (33, 31), (33, 14.5), far=True)
    room.prop("gauges", (33, 58), (9, 40))
    room.prop("valve", (8.5, 52), (31.5, 49))
    room.paint("railing", (6, 43, 8, 1), (29, 52, 7, 1), (28, 33, 8, 1), (29, 19, 7, 1), (6, 23, 8, 1))
    room.paint("chain", (18, 8, 1, 12), (22, 8, 1, 12))
    for x, y in ((9, 33), (33, 28), (33, 12)):
        room.light(x, y, 120, SEA_GREEN, 0.35)
    room.pendants(58, 8.5)
    room.light(38, 66, 120, FIRELIGHT)
    room.area("gate", 19, 68, 4, 1, "hatch")
    room.point("station", 13, 68)
    room.point("drone", 21, 52)
    room.point("drone", 14, 31)
    room.point("drone", 26, 15)
    room.point("stove", 34, 34)
    for middle in ((18.5, 46), (8.5, 55), (32.5, 52), (20, 38), (21, 28), (9, 23)):
        room.coins(*middle, 3)
    room.area("sign", 6, 40, 7, 4, text="{map} shows the map")
    room.area("camera_zone", 8, 8, 26, 60, "Shaft view", **{"look_ahead.distance": 32})
    return room


def foundry() -> Room:
    room = Room("foundry", "The Foundry", (182, 48, 70, 24), BASALT, "smelter", 0xD0B0B8)
    room.dig((0, 16, 70, 4), (3, 4, 64, 16))
    room.build((22, 18, 5, 2), (63, 18, 2, 2))
    for x, width in ((12, 4), (30, 13), (49, 13)):
        room.melt_pit(x, 20, width)
    room.vista(12, 8)
    room.vista(29, 34)
    room.band(6, BEAM)
    room.prop("furnace", (7, 20), far=True)
    room.prop("gauges", (24.5, 12.5))
    room.pipe((7, 12), (7, 4))
    room.pipe((24, 11), (24, 4))
    room.prop("plate_foundry", (7.5, 10))
    room.prop("anvil", (46, 20))
    room.paint("chain", (14, 4, 1, 4), (45, 4, 1, 6))
    room.prop("crucible", (14.5, 11.4))
    room.prop("hook", (45.5, 11.8))
    room.paint("melt_fall", (14, 11, 1, 11), layer="Pipes")
    room.light(7, 18, 110, FIRELIGHT, 0.5)
    room.light(24.5, 16, 110, DAYLIGHT, 0.3)
    room.light(14.5, 11, 100, FIRELIGHT, 0.5)
    room.line("swing", 36.5, 4, -3.5, 14.5)
    room.line("swing", 55.5, 4, 3.5, 14.5)
    room.point("stove", 25, 18)
    room.point("stove", 64, 18)
    room.coins(14, 18, 3, 1)
    room.coins(36.5, 16.5, 5, -0.5)
    room.coins(55.5, 16.5, 5, -0.5)
    room.area("sign", 16, 15, 5, 5, text="Strike an ember to send it back")
    return room


def casting_pit() -> Room:
    room = Room("casting_pit", "The Casting Pit", (252, 48, 42, 24), BASALT, "smelter", 0xD0B0B8)
    room.dig((0, 16, 42, 4), (2, 3, 37, 17))
    room.build((2, 11, 6, 2))
    room.melt_pit(17, 20, 12)
    room.planks((7, 17, 4), (11, 14, 4))
    room.vista(17, 12)
    room.band(5, BEAM)
    room.paint("chain", (22, 3, 1, 2))
    room.prop("crucible", (22.5, 8.4), far=True)
    room.paint("melt_fall", (22, 8, 1, 14), layer="Pipes")
    room.prop("furnace", (34, 20), far=True)
    room.pipe((34, 12), (34, 8), (39, 8))
    room.prop("big_gear", (5, 10), far=True)
    room.prop("small_gear", (7.7, 8.2), far=True)
    room.prop("anvil", (4.5, 20))
    room.light(34, 18, 110, FIRELIGHT, 0.5)
    room.light(22.5, 9, 120, FIRELIGHT, 0.5)
    room.light(4, 10, 90, DAYLIGHT, 0.5)
    winch = room.point("winch", 3.5, 11)
    room.line("drawbridge", 16.6, 19.7, 2.5, -12.6, winch=winch)
    room.point("windup", 34, 20)
    room.point("drone", 11, 8)
    room.coins(23, 18.5, 5)
    return room


def pump_room() -> Room:
    room = Room("pump_room", "The Pump Room", (294, 48, 42, 48), PLATE, "depths", 0x98B0D0)
    room.dig((0, 16, 4, 4), (4, 7, 34, 37), (0, 40, 4, 4), (25, 44, 13, 1))
    room.build((4, 20, 23, 3), (14, 31, 24, 3))
    room.planks((29, 22, 4), (33, 25, 4), (28, 28, 4), (8, 32, 4), (4, 35, 4), (9, 38, 4), (14, 41, 3))
    room.vista(28, 10, 0, 31)
    room.vista(4, 9, 23)
    room.band(9, BEAM)
    room.prop("pump", (15, 20), (30, 45))
    room.prop("plate_pumps", (8, 13))
    room.pipe((20, 17), (24, 17), (24, 11), (14, 11), (14, 7))
    room.pipe((15, 23), (15, 25), (25, 25), (25, 31))
    room.prop("valve", (24.5, 15), (19, 26.2))
    room.prop("gauges", (20, 29.5), (17, 38))
    room.prop("outfall", (36.5, 37))
    room.paint("water_fall", (36, 37, 1, 8), layer="Decor")
    room.paint("water_top", (25, 44, 13, 1), layer="Water")
    room.pendants(7, 19)
    room.pendants(34, 20.5)
    room.light(21, 28, 130, SEA_GREEN, 0.4)
    room.light(32, 42, 130, 0x80C0FF, 0.5)
    room.overgrow(0.15)
    room.crates((21, 18, 2, 2), (33, 43, 1, 2))
    room.point("drone", 32, 16)
    room.point("windup", 20, 31)
    room.point("drone", 8, 27)
    room.point("station", 20.5, 44)
    room.coins(34, 30, 4)
    room.coins(35.5, 43, 3, 0, 1)
    room.coins(11, 37, 3)
    return room


def cellar() -> Room:
    room = Room("cellar", "The Cellar", (238, 72, 56, 24), COBBLE, "undercroft", DARK, "cellar")
    room.dig((0, 16, 3, 4), (3, 9, 39, 11), (42, 17, 2, 3), (44, 11, 9, 9), (53, 16, 3, 4))
    room.build((14, 14, 12, 6), (26, 17, 3, 3))
    room.hide((14, 17, 9, 3), (19, 20, 4, 4))
    room.planks((21, 23, 2), (10, 14, 3), (5, 17, 3))
    room.spike_pit(33, 20, 4)
    room.vista(31, 9)
    room.pillars(4, 13, 45, 52)
    room.prop("casks", (49, 20), (22, 14), far=True)
    room.prop("scrap", (7.5, 20), far=True)
    room.prop("barrels", (16, 14))
    room.overgrow(0.45)
    gate = room.area("gate", 42, 17, 1, 3)
    room.line("lamp", 47.5, 11, 0, 7, gate=gate)
    room.line("lamp", 39, 9, 0, 8)
    room.line("lamp", 24, 9, 0, 3)
    room.line("lamp", 9, 9, 0, 9)
    room.light(14, 18.5, 36, 0xFFD060, 0.9)
    room.point("windup", 19, 14)
    room.point("drone", 31, 12)
    room.coins(35, 17.5, 4, 1.2)
    room.coins(12, 19, 2, 0, 1.2)
    room.area("sign", 45, 16, 8, 4, text="Strike a lamp to light it")
    return room


def hoard() -> Room:
    room = Room("hoard", "The Hoard", (244, 96, 30, 18), COBBLE, "", 0x8880A8, "cellar")
    room.values["secret"] = True
    room.dig((13, 0, 4, 5), (3, 6, 24, 8), (6, 5, 18, 1))
    room.planks((15, 2, 2), (15, 5, 2), (15, 8, 3), (17, 11, 3))
    room.pillars(3, 11, 26)
    room.band(13, DADO)
    room.prop("treasure", (7.3, 14), (23, 14))
    room.prop("banner", (7.5, 10), (22.5, 10))
    room.light(7, 12, 130, 0xFFD060, 0.9)
    room.light(23, 12, 130, 0xFFD060, 0.9)
    room.overgrow(0.3)
    room.item("gem", (5.5, 12))
    room.coins(8.5, 11, 4, 1)
    room.coins(23, 11, 5, 1, 1.2)
    room.coins(23, 13, 5, 0, 1.2)
    return room


def lamp_hall() -> Room:
    room = Room("lamp_hall", "The Hall of Lamps", (182, 72, 56, 24), COBBLE, "undercroft", DARK, "cellar")
    room.dig((0, 17, 4, 3), (4, 4, 49, 16), (53, 16, 3, 4))
    room.build((25, 11, 7, 2), (35, 18, 3, 2), (8, 17, 4, 3))
    room.planks((38, 15, 4), (33, 13, 3), (19, 14, 4), (14, 17, 3))
    room.spike_pit(12, 20, 11)
    room.vista(13, 11)
    room.vista(33, 11)
    room.pillars(4, 52)
    room.paint("truss", (26, 13, 1, 7), (30, 13, 1, 7), layer="Pipes")
    room.prop("casks", (48.5, 20), far=True)
    room.prop("scrap", (28.5, 20), far=True)
    room.prop("banner", (28.5, 17), (8, 11), (48.5, 11), far=True)
    room.overgrow(0.45)
    gate = room.area("gate", 2, 17, 1, 3)
    room.line("lamp", 46, 4, 0, 14, gate=gate)
    room.line("lamp", 28.5, 4, 0, 5, gate=gate)
    room.line("lamp", 9.5, 4, 0, 11, gate=gate)
    room.point("windup", 42, 20)
    room.point("drone", 36, 8)
    room.point("drone", 17, 10)
    room.point("stove", 24.5, 20)
    room.coins(40, 14, 3)
    room.coins(21, 13, 3)
    room.coins(30, 19, 4)
    room.area("sign", 48, 16, 6, 4, text="Three lamps open the gate")
    return room


def vault() -> Room:
    room = Room("vault", "The Spring Vault", (140, 72, 42, 24), PLATE, "", 0x8098B8, "cellar")
    room.dig((4, 6, 34, 14), (38, 17, 4, 3), (19, 0, 4, 6))
    room.build((23, 19, 8, 1), (25, 18, 4, 1), (4, 15, 8, 5))
    room.planks((15, 11, 8), (19, 6, 4), (19, 1, 4))
    room.pillars(12, 18, 23, 37)
    room.band(19, DADO)
    room.prop("coil_jar", (15.5, 20), (20.8, 20), (33, 20), (35.7, 20))
    room.prop("fan", (27, 16.5), far=True)
    room.prop("blueprint", (6.5, 11))
    room.pipe((33, 14), (33, 8), (38, 8))
    room.pipe((15, 14), (15, 6))
    room.light(27, 15, 170, SEA_GREEN, 0.8)
    room.light(18, 17, 100, SEA_GREEN, 0.5)
    room.light(34, 17, 100, SEA_GREEN, 0.5)
    room.light(21, 2, 110, DAYLIGHT, 0.5)
    room.point("prize", 27, 16.8, gift="heels", says="Spring heels! Now you can jump again in mid-air.")
    room.line("lamp", 9.5, 6, 0, 7, gate="shaft:hatch")
    room.coins(6.5, 14, 3)
    room.area("sign", 12, 15, 9, 5, text="Press {jump} again in the air")
    room.area("sign", 19, 0, 4, 6, text="The Foreman is at the top of the shaft")
    return room


def boilers() -> Room:
    room = Room("boilers", "The Boiler Room", (98, 48, 42, 24), BASALT, "", 0xB898A8)
    room.dig((3, 4, 36, 16), (39, 16, 3, 4))
    room.build((29, 15, 4, 5), (3, 15, 7, 5), (17, 15, 5, 2))
    room.spike_pit(10, 20, 19)
    room.band(5, BEAM)
    room.pillars(3, 38)
    room.prop("boiler", (13.5, 22), (25.5, 22))
    room.pipe((13, 12), (13, 8), (25, 8), (25, 12))
    room.pipe((19, 8), (19, 4))
    room.pipe((25, 8), (35, 8), (35, 20))
    room.paint("truss", (18, 17, 1, 5), (20, 17, 1, 5), layer="Pipes")
    room.prop("valve", (35.5, 14), (19.5, 7))
    room.prop("gauges", (30.5, 12))
    room.light(13.5, 19, 130, FIRELIGHT, 0.8)
    room.light(25.5, 19, 130, FIRELIGHT, 0.8)
    room.point("sound", 19.5, 20, file="sounds/works/furnace.wav")
    room.pendants(4, 6.5)
    room.point("stove", 8.5, 15)
    room.point("prize", 5, 13.8, gift="heart", says="A clockwork heart! You can take one more knock.")
    room.coins(25.5, 12.5, 4, 1.5)
    room.coins(13.5, 12.5, 4, 1.5)
    return room


def gallery() -> Room:
    room = Room("gallery", "The Pendulum Gallery", (182, 0, 84, 24), MARBLE, "movement", 0xE0D8F0)
    room.dig((0, 16, 84, 4), (3, 3, 78, 17))
    room.build((24, 15, 6, 5), (57, 15, 5, 5), (62, 18, 2, 2), (77, 18, 2, 2))
    room.spike_pit(10, 20, 8)
    room.spike_pit(30, 20, 27)
    room.vista(10, 13)
    room.vista(30, 27)
    room.band(19, DADO)
    room.band(4, BEAM)
    room.pillars(3, 65, 75, 80)
    room.prop("tall_window", (6.5, 16), (70.5, 16))
    room.prop("big_gear", (26, 10), (60, 11), far=True)
    room.prop("small_gear", (28, 11.4), (62.6, 9.2), far=True)
    room.prop("banner", (78, 11))
    room.light(6.5, 14, 110, DAYLIGHT, 0.3)
    room.light(70.5, 14, 110, DAYLIGHT, 0.3)
    room.line("swing", 37, 3, -3.5, 11.5)
    room.line("swing", 50, 3, 3.5, 11.5)
    room.point("stove", 28, 15)
    room.point("drone", 56, 8)
    room.point("windup", 68, 20)
    room.point("windup", 73, 20)
    room.coins(14, 17, 5, 2.5)
    room.coins(43.5, 12, 7, 2)
    room.item("gem", (43.5, 8))
    return room


def landing() -> Room:
    room = Room("landing", "The Landing", (266, 0, 30, 24), MARBLE, "", 0xD8D0E8, "cellar")
    room.dig((0, 16, 30, 4), (4, 9, 22, 11), (7, 8, 16, 1))
    room.pillars(4, 25)
    room.band(19, DADO)
    room.prop("tall_window", (14.5, 18.6))
    room.prop("banner", (9, 14))
    room.prop("plate_foreman", (21, 14))
    room.light(14.5, 16, 150, DAYLIGHT, 0.5)
    room.point("station", 9, 20)
    room.point(
        "tock",
        19,
        20,
        says="I came up by the stairs. Did I not mention the stairs?\n"
        "The Foreman is all armour, but his hatch flies open when he overreaches. Strike then!",
        then="Jump his shockwaves, and let him run into a wall.",
    )
    return room


def foremans_hall() -> Room:
    room = Room("foremans_hall", "The Foreman's Hall", (296, -6, 52, 30), MARBLE, "", 0xE0D8F0, "cellar")
    room.dig((0, 22, 3, 4), (3, 23, 46, 3), (49, 22, 3, 4), (4, 6, 44, 20), (10, 4, 32, 2))
    room.planks((7, 21, 4), (41, 21, 4))
    room.pillars(4, 14, 37, 47)
    room.band(25, DADO)
    room.prop("great_dial", (26, 22))
    room.prop("tall_window", (9.5, 18), (42.5, 18), far=True)
    room.prop("big_gear", (17, 9), (35, 9), far=True)
    room.light(26, 17, 260, DAYLIGHT, 0.4)
    entrance, way_out = room.area("gate", 3, 23, 1, 3), room.area("gate", 48, 23, 1, 3)
    arena = room.area("ring", 4, 4, 44, 22)
    room.point(
        "foreman",
        30,
        26,
        ring=arena,
        entrance=entrance,
        gate=way_out,
        says="WHO IS THAT, TICKING? THE WORKS ARE SHUT!\nNOBODY WINDS MY SPRING. NOBODY!",
        then="Oh. That has loosened something. I feel much better. Go on through.",
    )
    return room


def spring_chamber() -> Room:
    room = Room("spring_chamber", "The Mainspring", (348, -6, 42, 30), MARBLE, "movement", 0xE0D8F0, "cellar")
    room.dig((0, 22, 4, 4), (4, 8, 35, 18), (8, 6, 27, 2))
    room.build((14, 25, 20, 1), (17, 24, 14, 1))
    room.vista(9, 25)
    room.pillars(4, 38)
    room.band(25, DADO)
    room.paint("truss", (20, 18, 1, 6), (27, 18, 1, 6), (23, 6, 2, 5), layer="Pipes")
    room.prop("big_gear", (16.2, 14), (31.8, 14))
    room.prop("banner", (6.5, 14), (36.5, 14))
    room.light(24, 16, 200, SEA_GREEN, 0.25)
    room.point("tock", 11, 26, says="The stairs again. Go on, wind her up!", then="Three good blows should do it.")
    spring = room.point("mainspring", 24, 15)
    room.point(
        "winding_key",
        24,
        22.4,
        spring=spring,
        says="Listen to that! Tick, tock. She will run for a hundred years. Well done, Coil.",
    )
    room.area("sign", 14, 19, 20, 6, text="Strike the key to wind the spring")
    return room


ROOMS = (
    gatehouse,
    workshop,
    stores,
    shaft,
    foundry,
    casting_pit,
    pump_room,
    cellar,
    hoard,
    lamp_hall,
    vault,
    boilers,
    gallery,
    landing,
    foremans_hall,
    spring_chamber,
)
