#include "scene/api/level_camera.hpp"
#include "scene/world_game.hpp"
#include "support/film.hpp"

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct RoomPassing : WorldGame {
    // Walks until the hero is in another room, and returns the middle of the view before that tick.
    float walk_out(float pace) {
        const Room* const from = &scene().room();
        scene().pace = pace;
        float before = 0;
        for (int left = 600; left > 0 && &scene().room() == from; --left) {
            before = view_x();
            tick();
        }
        return before;
    }

    // The view in each tick, until half a second after `done`.
    std::vector<View> film_until(const std::function<bool()>& done) {
        std::vector<View> film;
        for (int left = 30; left > 0 && film.size() < 600; left -= done() ? 1 : 0) {
            tick();
            film.push_back(scene().camera().view());
        }
        EXPECT_TRUE(done());
        return film;
    }

    float view_x() const { return scene().camera().view().pose.position.x; }
};

TEST_F(RoomPassing, ByDefaultTheViewFlowsAndTheHeroNeverSlows) {
    add_row(3);
    std::vector<std::string> entered;
    int landings = 0;
    start([&](Explorer& made) {
        made.on_room([&](const Room& room) { entered.push_back(room.name); });
        made.on_enter(made.hero, "solid", [&] { ++landings; });
        made.pace = 180;
    });
    std::vector<View> film;
    for (int count = 1; count <= 400; ++count) {
        tick();
        film.push_back(scene().camera().view());
        ASSERT_THAT(scene().hero.position(), is_near({320 + 3 * count, 320}, 0.1F)) << count;
    }
    EXPECT_THAT(entered, ElementsAre("a", "b", "c"));
    EXPECT_EQ(landings, 1);
    EXPECT_LT(worst_jolt(film), jolt_limit);
    EXPECT_EQ(scene().walls().extent(), (Rect{{0, 0}, {1920, 384}}));
}

TEST_F(RoomPassing, ASlideTakesItsTimeAndCanFreezePlay) {
    add_row(2);
    start([](Explorer&) {},
          {.config = {.assignments = {"rooms.passing=slide", "rooms.slide_time=0.5", "rooms.freeze=true"}}});
    EXPECT_NEAR(walk_out(180), 320, 1);
    const Vec2 at_the_door = scene().hero.position();
    tick(15);
    EXPECT_NEAR(view_x(), 640, 30);
    tick(15);
    EXPECT_NEAR(view_x(), 960, 1);
    EXPECT_EQ(scene().hero.position(), at_the_door);
    tick();
    EXPECT_GT(scene().hero.position().x, at_the_door.x);
}

TEST_F(RoomPassing, ASlideDoesNotJoltForAWalkOrADash) {
    add_row(3);
    for (const float pace : {60.0F, 170.0F, 300.0F, 450.0F}) {
        start([](Explorer&) {}, {.config = {.assignments = {"rooms.passing=slide", "rooms.slide_time=0.65"}}});
        go_to(560);
        scene().pace = pace;
        EXPECT_LT(worst_jolt(film_until([&] { return view_x() > 959; })), jolt_limit) << pace;
    }
}

TEST_F(RoomPassing, ASlideDoesNotJoltForAFall) {
    folder.add_room("high", {0, 0}, "");
    folder.add_room("low", {0, 1}, WorldFolder::floor());
    start(
        [](Explorer& made) {
            made.hero.teleport({320, 150});
        },
        {.config = {.assignments = {"rooms.passing=slide", "rooms.slide_time=0.65"}}});
    tick(2);
    EXPECT_LT(worst_jolt(film_until([&] { return scene().hero.on_ground(); })), jolt_limit);
    EXPECT_EQ(scene().room().name, "low");
}

TEST_F(RoomPassing, AFallOntoAThinFloorShowsNothingOfTheRoomBelow) {
    folder.add_room("high", {0, 0},
                    WorldFolder::layer(R"(class="solid")", [](Int2 cell) { return cell.y == 23 ? rock : air; }));
    folder.add_room("low", {0, 1}, "");
    start(
        [](Explorer& made) {
            made.hero.teleport({320, 40});
        },
        {.config = {.assignments = {"rooms.passing=slide", "rooms.slide_time=0.65"}}});
    for (const View& view : film_until([&] { return scene().hero.on_ground(); })) {
        ASSERT_LT(view.bounds().max.y, 384.1F);
    }
}

TEST_F(RoomPassing, ACutJumpsAndSettingsChangeWhileItRuns) {
    add_row(2);
    start();
    set("rooms.passing", "cut");
    EXPECT_NEAR(walk_out(180), 320, 1);
    EXPECT_NEAR(scene().camera().view(0).pose.position.x, 960, 1);
}

TEST_F(RoomPassing, ARoomsOwnWayHoldsInAndOutAndHidesItFromRoomsThatFlow) {
    add_row(3, {{'c', WorldFolder::property("Rooms_Passing", "Cut")}});
    start();
    EXPECT_GT(walk_out(180), 600);
    EXPECT_NEAR(walk_out(180), 960, 1);
    EXPECT_NEAR(view_x(), 1600, 1);
    walk_out(-180);
    EXPECT_NEAR(view_x(), 960, 1);
}

TEST_F(RoomPassing, LingeringInADoorwayPassesOnceAndATeleportDoesNotFreeze) {
    add_row(3);
    int entries = 0;
    start([&](Explorer& made) { made.on_room([&](const Room&) { ++entries; }); });
    set("rooms.passing", "slide");
    go_to(637);
    for (int round = 0; round < 10; ++round) {
        scene().pace = round % 2 == 0 ? 60.0F : -60.0F;
        tick(6);
    }
    EXPECT_EQ(entries, 2); // with the first room
    set("rooms.freeze", true);
    go_to(1300);
    EXPECT_EQ(scene().room().name, "c");
    EXPECT_FALSE(scene().frozen());
    EXPECT_NEAR(view_x(), 1600, 1);
}

TEST_F(RoomPassing, AHeroWhoLandsOnARoomsTopEdgeIsInTheRoomAbove) {
    folder.add_room("low", {0, 0},
                    WorldFolder::layer(R"(class="one_way")", [](Int2 cell) { return cell.y == 0 ? rock : air; }));
    folder.add_room("high", {0, -1}, "");
    start([](Explorer& made) { made.hero.teleport({320, 10}); });
    scene().hero.set_velocity({0, -158}); // to 2 px over the edge
    tick(60);
    EXPECT_NEAR(scene().hero.position().y, 0, 0.1);
    EXPECT_EQ(scene().room().name, "high");
}

TEST_F(RoomPassing, ARoomMayDrawItsOwnBoundsAndNameItsZonesSettingsWithoutADot) {
    add_row(2, {{'b', R"(<objectgroup><object id="1" type="camera_bounds" width="300" height="384"/></objectgroup>)" +
                          thing("camera_zone", 0, 2, WorldFolder::property("dead_zone_width", "50"))}});
    start();
    EXPECT_EQ(scene().walls().extent(), (Rect{{0, 0}, {940, 384}}));
    EXPECT_TRUE(scene().camera().zones().front().settings.contains("dead_zone.width"));
}

TEST_F(RoomPassing, AMistakeInARoomsSettingNamesItsFile) {
    add_row(2, {{'b', WorldFolder::property("rooms.passing", "slid")}});
    EXPECT_THAT(error_of([&] { start(); }), testing::AllOf(HasSubstr("b.tmx:"), HasSubstr("\"slide\"")));
}

TEST_F(RoomPassing, EachCameraHasItsOwnRoom) {
    add_row(6);
    start([](Explorer& made) {
        made.split_screen(2);
        made.camera(1).follow(made.spawn({.position = {3500, 300}}));
    });
    EXPECT_EQ(scene().room(0).name, "a");
    EXPECT_EQ(scene().room(1).name, "f");
    EXPECT_TRUE(scene().is_awake(scene().room(0)) && scene().is_awake(scene().room(1)));
    EXPECT_FALSE(scene().is_awake(scene().world_map().room("c")));
}

TEST_F(RoomPassing, ACameraWithoutAScenePassesAlike) {
    add_row(2);
    const WorldMap world = load_world(folder.path() / folder.write_world());
    const auto walls = std::make_shared<Walls>();
    add_walls(world, *walls);
    Camera camera{{}, walls};
    direct(world, camera, {.passing = RoomSettings::Passing::cut});
    Target target{.position = {630, 300}};
    camera.follow([&target] { return std::optional{target}; });
    camera.tick(0.02F);
    EXPECT_NEAR(camera.view().pose.position.x, 320, 1);
    target.position.x = 650;
    camera.tick(0.02F);
    EXPECT_NEAR(camera.view().pose.position.x, 960, 1);
}

} // namespace
} // namespace hooke::test
