#include "walls/stand.hpp"

namespace hooke::test {
namespace {

TEST(Calm, RunningAtAWallEasesToAStopFlushWithIt) {
    Stand stand{{box_from({0, 0}, {4000, 3000})}};
    stand.start_at({2000, 1500});
    stand.walk_to({16, 1500}, 400);
    stand.wait(1);
    EXPECT_LE(worst_jolt(stand.film), 40);
    EXPECT_THAT(stand.center(), is_near({640, 1500}, 0.5F));
}

TEST(Calm, ABouncySpringIsBrakedBeforeTheWall) {
    const auto kink_with = [](float braking) {
        Stand stand{{box_from({0, 0}, {4000, 3000})}};
        stand.settings.spring = {.stiffness = 30, .damping = 3.0F};
        stand.settings.walls.braking = braking;
        stand.start_at({3000, 1500});
        stand.walk_to({16, 1500}, 900);
        EXPECT_EQ(stand.leaks + stand.losses, 0);
        return worst_jolt(stand.film);
    };
    EXPECT_LT(kink_with(2000), 100);
    EXPECT_LT(kink_with(2000), kink_with(1.0e6F) * 0.75F);
}

TEST(Calm, ACornerIsRoundedWithoutZoomOrWhip) {
    Stand stand{{box_from({0, 1800}, {4400, 2900}), box_from({2600, 0}, {4400, 2900})}};
    stand.start_at({1500, 1840});
    stand.walk_to({2640, 1840}, 400);
    stand.walk_to({2640, 900}, 400);
    stand.walk_to({2640, 1840}, 400);
    stand.walk_to({1500, 1840}, 400);
    EXPECT_LT(stand.top_zoom(), 1.001F);
    EXPECT_LT(stand.top_corner_speed(), 2 * 1200);
    EXPECT_LT(stand.top_jolt(), jolt_limit);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Calm, TheViewShrinksInALongTunnelAndGrowsMoreSlowlyAfterIt) {
    Stand stand{
        {box_from({0, 0}, {2000, 1600}), box_from({2000, 500}, {4000, 1100}), box_from({4000, 0}, {9000, 1600})}};
    stand.start_at({700, 800});
    stand.walk_to({2600, 800}, 400);
    EXPECT_NEAR(stand.pose().zoom, 1.2F, 0.01F);
    const auto is_between = [](const View& view) { return view.pose.zoom > 1.02F && view.pose.zoom < 1.18F; };
    const auto frames_in = std::ranges::count_if(stand.film, is_between);
    stand.walk_to({6500, 800}, 400);
    EXPECT_NEAR(stand.pose().zoom, 1, 0.001F);
    EXPECT_LT(stand.top_jolt(), jolt_limit);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
    EXPECT_GT(frames_in, 8);
    EXPECT_GT(std::ranges::count_if(stand.film, is_between) - frames_in, frames_in);
}

TEST(Calm, ADoorwayBetweenTouchingRoomsIsPassedMaskedAndWithoutAPop) {
    Stand stand{{box_from({0, 0}, {4000, 1000})},
                {Outline{{{2000, 0}, {2000, 800}}, false}, Outline{{{2000, 896}, {2000, 1000}}, false}}};
    stand.start_at({800, 860});
    stand.walk_to({3200, 860}, 300);
    stand.wait(3);
    EXPECT_GT(stand.top_overhang(), 0);
    EXPECT_LT(stand.top_corner_speed(), 2 * 1200);
    EXPECT_LT(stand.top_jolt(), jolt_limit);
    EXPECT_THAT(stand.center(), is_near({3200, 640}, 0.5F));
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Calm, ALapOfASpikedIslandEnds) {
    const Outline island{
        {{1800, 1400}, {1996, 1400}, {2000, 1200}, {2004, 1400}, {2200, 1400}, {2200, 1700}, {1800, 1700}}};
    Stand stand{{box_from({0, 0}, {4000, 3000})}, {island}};
    stand.start_at({1000, 1370});
    for (const Vec2 turn : {Vec2{1970, 1370},
                            {1970, 1170},
                            {2030, 1170},
                            {2030, 1370},
                            {2230, 1370},
                            {2230, 1730},
                            {1770, 1730},
                            {1770, 1370},
                            {1000, 1370}}) {
        stand.walk_to(turn, 400);
    }
    stand.wait(4);
    EXPECT_THAT(stand.center(), is_near({1000, 1370}, 0.5F));
    EXPECT_LT(stand.top_corner_speed(), 2 * 1200);
    EXPECT_LT(stand.top_jolt(), jolt_limit);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Calm, TurningBesideAWallMakesNoWhip) {
    Stand stand{{box_from({0, 0}, {9000, 3000})}};
    stand.settings.view = {};
    stand.settings.walls.max_pull_in = 32;
    stand.start_at({2000, 20});
    for (int frame = 0; frame < 360; ++frame) {
        stand.aim.pose.angle += 40 * frame_time;
        stand.tick(stand.target());
    }
    EXPECT_LT(stand.top_corner_speed(), 2400);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Calm, ATiltAndALongFallAreRiddenOut) {
    Stand stand{{box_from({0, 0}, {1000, 600}), box_from({1000, 280}, {2400, 600}), box_from({1840, 280}, {2400, 1800}),
                 box_from({1840, 1350}, {3600, 1800})}};
    stand.settings = {.walls = {.margin = 4}};
    stand.start_at({200, 540});
    stand.walk_to({1200, 540}, 170);
    stand.aim.pose.angle = 10;
    stand.walk_to({1600, 540}, 170);
    stand.aim.pose.angle = 0;
    stand.walk_to({1920, 540}, 170);
    for (float fall = 0; stand.target().y < 1740; fall = std::min(fall + 1200 * frame_time, 420.0F)) {
        stand.tick(stand.target() + Vec2{100, fall} * frame_time);
    }
    stand.walk_to({3500, 1740}, 170);
    EXPECT_LT(stand.top_corner_speed(), 1200);
    EXPECT_LT(stand.top_jolt(), jolt_limit);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Calm, AwayFromWallsTheViewIsExactlyTheSprings) {
    Stand walled{{box_from({0, 0}, {20'000, 3000})}};
    Stand open;
    for (Stand* stand : {&walled, &open}) {
        stand->settings.spring = {.stiffness = 300, .damping = 4.0F};
        stand->start_at({100, 1500});
        stand->walk_to({3000, 1500}, 600);
        stand->film.clear();
        stand->walk_to({6000, 1700}, 3000);
        stand->walk_to({4000, 1400}, 3000);
    }
    for (std::size_t i = 0; i < open.film.size(); ++i) {
        ASSERT_THAT(walled.film[i].pose.position, is_near(open.film[i].pose.position, 0.1F));
        ASSERT_EQ(walled.film[i].pose.zoom, 1);
    }
    EXPECT_TRUE(walled.mount.plan().empty());
}

TEST(Calm, LessGiveMasksLess) {
    const auto masked_frames_with = [](float give) {
        Stand stand{{box_from({0, 0}, {6000, 3000})}, {box_from({2800, 1600}, {3200, 2000})}};
        stand.settings.walls = {.give = give, .max_pull_in = 32};
        stand.start_at({1000, 1700});
        for (const Vec2 turn : {Vec2{2740, 1700}, {2740, 1540}, {3260, 1540}, {3260, 1800}, {5000, 1800}}) {
            stand.walk_to(turn, 400);
        }
        EXPECT_EQ(stand.leaks + stand.losses, 0) << give;
        return std::ranges::count_if(stand.film, [](const View& view) { return view.overhang > 0; });
    };
    EXPECT_EQ(masked_frames_with(0), 0);
    EXPECT_LT(masked_frames_with(0.2F), masked_frames_with(1));
    EXPECT_LT(masked_frames_with(1), masked_frames_with(4));
}

TEST(Calm, TheTickRateHardlyMatters) {
    const auto center_at = [](int rate) {
        Stand stand{{box_from({0, 1800}, {4400, 2900}), box_from({2600, 0}, {4400, 2900})}};
        stand.start_at({1500, 1900});
        const float dt = 1.0F / static_cast<float>(rate);
        for (int tick = 0; tick < 4 * rate; ++tick) {
            stand.tick(stand.target() + Vec2{400 * dt, 0}, dt);
        }
        EXPECT_EQ(stand.leaks + stand.losses, 0) << rate;
        return stand.center();
    };
    EXPECT_THAT(center_at(30), is_near(center_at(60), 15));
    EXPECT_THAT(center_at(240), is_near(center_at(60), 15));
}

} // namespace
} // namespace hooke::test
