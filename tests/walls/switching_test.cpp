#include "support/allocations.hpp"
#include "walls/stand.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hooke::test {
namespace {

TEST(Switching, AWallThatSlidesInPushesTheView) {
    Stand stand;
    const Outline slab = box_from({0, -2000}, {100, 2000});
    const WallId wall = stand.walls->add(slab.placed({800, 0}));
    stand.start_at({});
    for (int frame = 1; frame <= 180; ++frame) {
        const Vec2 offset{-200 * frame_time * static_cast<float>(frame), 0};
        stand.walls->place(wall, offset);
        stand.checker = LeakChecker{{}, std::vector{slab.placed(Vec2{800, 0} + offset)}};
        stand.tick({});
    }
    EXPECT_LE(stand.center().x, 200 - 640 + 0.01F);
    EXPECT_LT(stand.top_corner_speed(), 320);
    EXPECT_EQ(stand.top_overhang(), 0);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Switching, BoundsThatShrinkAtOnceAreMaskedWhileTheViewEasesIn) {
    Stand stand{{box_from({-3000, -3000}, {3000, 3000})}};
    stand.start_at({});
    const std::vector arena{box_from({-100, -500}, {1000, 200})};
    stand.walls->set_bounds(arena);
    stand.checker = LeakChecker{arena};
    stand.tick({});
    EXPECT_GT(stand.mount.view().overhang, 500);
    stand.wait(2);
    EXPECT_EQ(stand.mount.view().overhang, 0);
    EXPECT_NEAR(stand.pose().zoom, 1280.0F / 1100, 0.001);
    EXPECT_LT(stand.top_corner_speed(), 3000);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Switching, AnOpenedDoorLetsTheViewThroughAtOnce) {
    Stand stand;
    const WallId door = stand.walls->add(box_from({100, -2000}, {120, 2000}));
    stand.start_at({});
    EXPECT_THAT(stand.center(), is_near({-540, 0}));
    stand.walls->enable(door, false);
    stand.wait(0.1F);
    EXPECT_GT(stand.center().x, -500);
    stand.wait(2);
    EXPECT_THAT(stand.center(), is_near({}, 0.1F));
    EXPECT_LT(stand.top_corner_speed(), 2200);
}

TEST(Switching, AWallThatClosesOnTheTargetLeavesItAtTheEdge) {
    Stand stand;
    stand.start_at({});
    const std::vector door{box_from({-10, -2000}, {90, 2000})};
    stand.walls->add(door[0]);
    stand.checker = LeakChecker{{}, door};
    stand.wait(3);
    EXPECT_THAT(stand.center(), is_near({-640, 0}, 0.5F));
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Switching, ARoomIsSlidIntoUnmaskedAndThenHolds) {
    const auto room_at = [](float left) {
        auto room = std::make_shared<Walls>();
        room->set_bounds(box_from({left, 0}, {left + 1280, 720}));
        return room;
    };
    Stand stand;
    stand.settings.walls.margin = 8;
    stand.aim.room = room_at(0);
    stand.start_at({1000, 600});
    stand.walk_to({1280, 600}, 200);
    EXPECT_THAT(stand.center(), is_near({640, 360}));
    stand.aim.room = room_at(1280);
    stand.walk_to({1800, 600}, 200);
    EXPECT_THAT(stand.center(), is_near({1920, 360}));
    EXPECT_TRUE(
        std::ranges::is_sorted(stand.film, {}, [](const View& view) { return std::round(view.pose.position.x); }));
    EXPECT_LT(stand.top_corner_speed(), 5000);
    EXPECT_EQ(stand.top_zoom(), 1);
    EXPECT_EQ(stand.top_overhang(), 0);
}

TEST(Switching, NewSettingsMakeNoJump) {
    Stand stand{{box_from({0, 0}, {1000, 3000})}};
    stand.settings.walls.enabled = false;
    stand.start_at({200, 1500});
    const auto largest_step_after = [&stand](auto change) {
        stand.film = {stand.mount.view()};
        change(stand.settings);
        stand.wait(2);
        return LeakChecker::corner_travel(stand.film[0], stand.film[1]);
    };
    EXPECT_LT(largest_step_after([](MountSettings& settings) { settings.walls.enabled = true; }), 20);
    EXPECT_LT(largest_step_after([](MountSettings& settings) { settings.walls.margin = 60; }), 20);
    EXPECT_LT(largest_step_after([](MountSettings& settings) { settings.walls.max_pull_in = 1; }), 20);
    EXPECT_LT(largest_step_after([](MountSettings& settings) { settings.zoom = 4; }), 20);
}

#ifdef __GLIBC__
TEST(Switching, ADoorThatOpensAndShutsOneHundredThousandTimesTakesNoMemory) {
    Stand stand{{box_from({0, 0}, {4000, 1000})}};
    const WallId door = stand.walls->add(box_from({2000, 0}, {2020, 1000}));
    stand.start_at({1800, 500});
    const auto swing = [&](int times) {
        for (int time = 0; time < times; ++time) {
            for (const bool shut : {false, true}) {
                stand.walls->enable(door, shut);
                if (time % 500 == 0) {
                    stand.mount.tick(stand.aim, stand.settings, frame_time);
                }
            }
        }
    };
    swing(1);
    const std::size_t before = mallinfo2().uordblks + mallinfo2().hblkhd; // Box2D does not go through `new`
    EXPECT_EQ(allocations_in([&] { swing(100'000); }), 0);
    EXPECT_EQ(mallinfo2().uordblks + mallinfo2().hblkhd, before);
}
#endif

} // namespace
} // namespace hooke::test
