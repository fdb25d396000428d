#include "scene/world_game.hpp"
#include "support/allocations.hpp"

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

// Eight rooms in a row, with a grunt in the first and in the last.
struct RoomWaking : WorldGame {
    static constexpr float far_end = 4800;

    RoomWaking() { add_row(8, {{'a', thing("grunt", 100) + thing("coin", 500, 2)}, {'h', thing("grunt", 100)}}); }

    void start_with_grunts() {
        start([this](Explorer& made) { made.spawn_each("grunt", {}, [this](const Entity&) { ++births; }); });
    }

    std::vector<Entity> grunts() const { return scene().entities("grunt"); }

    std::string awake() const {
        std::string names;
        for (const Room& room : scene().world_map().rooms) {
            names += scene().is_awake(room) ? room.name : "";
        }
        return names;
    }

    int births = 0;
};

TEST_F(RoomWaking, OnlyRoomsNearTheTargetAreAwakeWhateverTheViewShows) {
    start([](Explorer& made) { made.camera().add_shot({.id = "away", .pose = Pose{{far_end, 200}, 0, 0.3F}}); });
    EXPECT_EQ(awake(), "ab");
    go_to(2200);
    EXPECT_EQ(awake(), "cde");
    set("rooms.wake_distance", 0.0F);
    tick();
    EXPECT_EQ(awake(), "d");
}

TEST_F(RoomWaking, ARoomsEntitiesGoAsItSleepsAndAreMadeAfreshAsItWakes) {
    start_with_grunts();
    const Entity first = grunts().at(0);
    first.move_to({200, 0});
    go_to(far_end);
    EXPECT_FALSE(first.alive());
    EXPECT_THAT(grunts().at(0).position(), is_near({4588, 312}));
    go_to(320);
    ASSERT_THAT(grunts(), SizeIs(1));
    EXPECT_THAT(grunts().at(0).position(), is_near({108, 312}));
    EXPECT_EQ(births, 3);
}

TEST_F(RoomWaking, WhatTheGameDestroyedStaysGoneUntilItIsRevived) {
    start_with_grunts();
    grunts().at(0).destroy();
    go_to(far_end);
    grunts().at(0).destroy();
    go_to(320);
    EXPECT_THAT(grunts(), IsEmpty());
    scene().revive("grunt");
    scene().revive("grunt");
    EXPECT_THAT(grunts(), SizeIs(1));
    go_to(far_end);
    EXPECT_THAT(grunts(), SizeIs(1));
    EXPECT_THAT(error_of([&] { scene().revive("bat"); }), HasSubstr("spawn_each"));
}

TEST_F(RoomWaking, AnEntityThatFollowsTheHeroStaysWithAllThatItMadeAndIsNotDoubled) {
    start([](Explorer& made) {
        made.spawn_each("grunt", {}, [&made](const Entity&) { made.spawn({.kind = "shadow"}); });
    });
    const Entity grunt = grunts().at(0);
    for (const float x : {2200.0F, 320.0F}) {
        grunt.teleport({x, 300});
        go_to(x);
        EXPECT_THAT(grunts(), ElementsAre(grunt));
        EXPECT_THAT(scene().entities("shadow"), SizeIs(1));
    }
    go_to(2200);
    EXPECT_THAT(scene().entities("shadow"), IsEmpty());
}

TEST_F(RoomWaking, AGateOnABorderStaysWhileItsOwnRoomIsAwake) {
    folder.add_room("hall", {-1, 0}, thing("gate", 632) + WorldFolder::floor());
    folder.add_room("porch", {-2, 0}, WorldFolder::floor());
    start([](Explorer& made) { made.spawn_each("gate"); });
    const Entity gate = scene().entities("gate").at(0);
    ASSERT_EQ(scene().room_at(gate.position())->name, "a");
    go_to(-1000);
    ASSERT_EQ(awake(), "hallporch");
    go_to(-100);
    EXPECT_THAT(scene().entities("gate"), ElementsAre(gate));
    go_to(far_end);
    EXPECT_FALSE(gate.alive());
}

TEST_F(RoomWaking, WhatWentBecauseItsParentsRoomSleptComesBack) {
    folder.add_room("hall", {-1, 0}, thing("lamp", 100) + WorldFolder::floor());
    folder.add_room("porch", {-2, 0}, WorldFolder::floor());
    start([](Explorer& made) {
        made.spawn_each("grunt");
        made.spawn_each("lamp");
    });
    scene().entities("lamp").at(0).attach_to(grunts().at(0));
    go_to(-1000);
    ASSERT_EQ(awake(), "hallporch");
    ASSERT_THAT(scene().entities("lamp"), IsEmpty());
    go_to(far_end);
    go_to(320);
    EXPECT_THAT(scene().entities("lamp"), SizeIs(1));
}

TEST_F(RoomWaking, WhatIsSpawnedAsARoomWakesIsItsOwnAndTheRestIsLeftAlone) {
    start([](Explorer& made) {
        made.on_wake([&made](const Room& room) { made.spawn({.kind = "mist", .position = room.bounds().center()}); });
    });
    const Entity parcel = scene().spawn({.position = {100, 100}});
    go_to(2200);
    EXPECT_THAT(scene().entities("mist"), SizeIs(3));
    EXPECT_TRUE(parcel.alive());
}

TEST_F(RoomWaking, WhatAHandlerSpawnsIsNotDoubledByLeavingItsRoom) {
    start([](Explorer& made) {
        made.on_wake([&made](const Room& room) {
            if (room.name == "a") {
                made.spawn({.kind = "pet", .position = room.bounds().center()});
            }
        });
    });
    scene().entities("pet").at(0).teleport({far_end, 300});
    go_to(far_end);
    go_to(320);
    EXPECT_THAT(scene().entities("pet"), SizeIs(1));
    go_to(far_end);
    EXPECT_THAT(scene().entities("pet"), IsEmpty());
}

TEST_F(RoomWaking, SpawningAClassAgainReplacesTheWayItIsSpawned) {
    start_with_grunts();
    grunts().at(0).destroy();
    scene().spawn_each("grunt", {.kind = "veteran"});
    go_to(far_end);
    EXPECT_THAT(grunts(), IsEmpty());
    EXPECT_THAT(scene().entities("veteran"), SizeIs(1));
}

TEST_F(RoomWaking, SensorsComeAndGoWithTheirRoomButACoinThatWasTakenStaysGone) {
    folder.add_room("pit", {8, 0}, WorldFolder::floor() + WorldFolder::layer("", [](Int2 cell) {
                                       return cell == Int2{5, 19} ? lava : air;
                                   }));
    int burns = 0;
    start([&](Explorer& made) {
        made.on_enter(made.hero, "coin", [](const Entity& coin) { coin.destroy(); });
        made.on_enter(made.hero, "lava", [&] { ++burns; });
    });
    for (int round = 1; round <= 2; ++round) {
        EXPECT_THAT(scene().entities("lava"), IsEmpty());
        go_to(5120 + 88);
        EXPECT_EQ(burns, round);
        EXPECT_THAT(scene().entities("coin"), IsEmpty());
        go_to(320);
        EXPECT_THAT(scene().entities("coin"), SizeIs(round == 1 ? 1 : 0));
        go_to(508);
    }
}

TEST_F(RoomWaking, AFruitThatWasPickedFromATileObjectStaysGoneAndTheOtherComesBack) {
    folder.add_room("orchard", {-1, 0}, R"(<tileset firstgid="50" tilewidth="16" tileheight="16"><tile id="0">
        <image source="green.png"/><objectgroup><object type="fruit" width="4" height="4"/>
        <object type="fruit" x="8" width="4" height="4"/></objectgroup></tile></tileset>
        <objectgroup><object id="1" gid="50" x="100" y="116" width="16" height="16"/></objectgroup>)");
    start([](Explorer& made) { made.on_enter(made.hero, "fruit", [] {}); });
    tick();
    ASSERT_THAT(scene().entities("fruit"), SizeIs(2));
    const Vec2 other = scene().entities("fruit").at(1).bounds().min;
    scene().entities("fruit").at(0).destroy();
    go_to(far_end);
    EXPECT_THAT(scene().entities("fruit"), IsEmpty());
    go_to(320);
    ASSERT_THAT(scene().entities("fruit"), SizeIs(1));
    EXPECT_EQ(scene().entities("fruit")[0].bounds().min, other);
}

TEST_F(RoomWaking, AReferenceLeadsToAnEntityInAnotherRoomOnceThatIsAwake) {
    folder.add_room("hall", {-1, 0}, thing("lever", 0, 7, WorldFolder::property("wakes", "h:1")));
    start_with_grunts();
    const WorldMap& world = scene().world_map();
    const Object& grunt = world.object(world.find("hall:7")->properties.object("wakes").value());
    EXPECT_FALSE(scene().entity_of(grunt).alive());
    go_to(far_end);
    EXPECT_EQ(scene().entity_of(grunt).object().uid, "h:1");
}

TEST_F(RoomWaking, PlayBeginsInTheRoomWithTheStart) {
    folder.add_room("porch", {0, 5}, thing("start", 50));
    std::string first;
    start([&](Explorer& made) { first = made.room().name; });
    EXPECT_EQ(first, "porch");
    EXPECT_EQ(scene().room().name, "a");
    EXPECT_EQ(scene().room_at({640, 0}), &scene().world_map().room("b"));
    EXPECT_EQ(scene().room_at({640, 384}), nullptr);
}

TEST_F(RoomWaking, AReplayKeepsTheRoomsSettingsAndNeedsNotTheCameras) {
    const auto walk = [](Explorer& made) {
        made.spawn_each("grunt");
        made.pace = 900;
    };
    start(walk, {.config = {.assignments = {"rooms.passing=slide", "rooms.slide_time=0.5", "rooms.freeze=true",
                                            "rooms.wake_distance=50"}},
                 .record = true});
    tick(500);
    const Replay replay = game->recording();
    const Vec2 end = scene().hero.position();
    start(walk, {.config = {.assignments = {"camera.zoom=0.5", "director.zone_margin=90"}}, .replay = replay});
    tick(500);
    EXPECT_EQ(scene().hero.position(), end);
    EXPECT_EQ(scene().room().name, "h");
}

TEST_F(RoomWaking, ATickAmongRoomsAllocatesNothing) {
    start_with_grunts();
    scene().pace = 30;
    tick(60);
    EXPECT_EQ(allocations_in([&] { tick(60); }), 0U);
}

} // namespace
} // namespace hooke::test
