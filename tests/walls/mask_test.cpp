#include "walls/stand.hpp"

namespace hooke::test {
namespace {

// The most that any of the soft mask's triangles covers `point` by.
float opacity_at(const Mount& mount, Vec2 point) {
    std::vector<MaskVertex> mask;
    mount.soft_mask(1, mask);
    float most = 0;
    for (std::size_t i = 0; i < mask.size(); i += 3) {
        const auto weight = [&](std::size_t corner) {
            const Vec2 from = mask[i + (corner + 1) % 3].position;
            const Vec2 along = mask[i + (corner + 2) % 3].position - from;
            return cross(along, point - from) / cross(along, mask[i + corner].position - from);
        };
        if (weight(0) >= 0 && weight(1) >= 0 && weight(2) >= 0) {
            most = std::max(most, weight(0) * mask[i].opacity + weight(1) * mask[i + 1].opacity +
                                      weight(2) * mask[i + 2].opacity);
        }
    }
    return most;
}

// A corridor and a cellar below it, both too low for the view, with a shaft between them at the far left.
struct Cellar : Stand {
    Cellar() : Stand{{box_from({0, 0}, {6000, 200}), box_from({0, 240}, {6000, 440}), box_from({0, 0}, {100, 440})}} {
        settings.walls.max_pull_in = 1;
    }
};

TEST(Mask, FollowsTheWallsAndCastsNoShadow) {
    Stand stand{{box_from({0, 0}, {4000, 500})}, {box_from({2100, 200}, {2200, 300})}};
    stand.settings.walls = {.give = 4, .max_pull_in = 1};
    stand.start_at({2150, 190});
    ASSERT_TRUE(LeakChecker::shows(stand.mount.view(), {2150, 400}));
    EXPECT_NEAR(opacity_at(stand.mount, {2151, 250}), 1, 1e-4);
    EXPECT_EQ(opacity_at(stand.mount, {2150, 400}), 0);
}

TEST(Mask, HasASoftEdgeOnTheOpenSide) {
    Stand stand{{box_from({0, 0}, {4000, 200})}};
    stand.settings.walls.max_pull_in = 1;
    stand.settings.walls.mask_softness = 0.05F;
    stand.start_at({2000, 100});
    EXPECT_NEAR(opacity_at(stand.mount, {2001, -0.1F}), 1, 1e-4);
    EXPECT_NEAR(opacity_at(stand.mount, {2001, 18}), 0.5, 0.01);
    EXPECT_EQ(opacity_at(stand.mount, {2001, 37}), 0);
}

TEST(Mask, IsEmptyForAViewThatIsFlushWithItsWalls) {
    Stand stand{{box_from({0, 0}, {1280, 720})}};
    stand.start_at({100, 100});
    stand.walk_to({1200, 700}, 400);
    std::vector<MaskVertex> mask;
    stand.mount.soft_mask(0.5F, mask);
    EXPECT_TRUE(mask.empty());
}

TEST(Mask, HidesARoomThatIsNotJoinedWithinTheViewAndFadesAsThatChanges) {
    for (const float angle : {0.0F, 5.0F, 90.0F}) {
        Cellar stand;
        stand.aim.pose.angle = angle;
        stand.start_at({1500, 100});
        std::vector<float> opacities;
        for (const float x : {50.0F, 1500.0F}) {
            while (stand.target().x != x) {
                stand.tick({approach(stand.target().x, x, 5), 100});
                opacities.push_back(opacity_at(stand.mount, {std::max(150.0F, stand.center().x), 280}));
            }
        }
        EXPECT_NEAR(opacities.front(), 1, 1e-4) << angle;
        EXPECT_EQ(opacities[opacities.size() / 2], 0) << angle;
        EXPECT_NEAR(opacities.back(), 1, 1e-4) << angle;
        const auto is_a_pop = [](float before, float after) { return std::abs(after - before) > 0.1F; };
        EXPECT_EQ(std::ranges::adjacent_find(opacities, is_a_pop), opacities.end()) << angle;
        EXPECT_EQ(stand.leaks + stand.losses, 0) << angle;
    }
}

TEST(Mask, ARoomBehindAThinWallIsHiddenFromTheFirstFrameThatReachesIt) {
    Stand stand{{box_from({0, 0}, {4000, 1000})}, {Outline{{{2000, 0}, {2000, 1000}}, false}}};
    stand.settings.walls.max_pull_in = 1;
    stand.settings.zoom = 1.5F;
    stand.start_at({1500, 500});
    stand.settings.zoom = 0.5F;
    for (int frame = 0; frame < 90; ++frame) {
        stand.tick(stand.target());
        if (const float edge = stand.mount.view().bounds().max.x; edge > 2000.1F) {
            ASSERT_NEAR(opacity_at(stand.mount, {(2000 + edge) / 2, 501}), 1, 1e-4) << frame;
        }
    }
    EXPECT_GT(stand.mount.view().bounds().max.x, 2100);
}

TEST(Mask, WhatAHatchHidFadesWhenItGoes) {
    Stand stand{{box_from({0, 0}, {4000, 440})}};
    stand.settings.walls = {.max_pull_in = 1, .mask_softness = 0};
    const WallId hatch = stand.walls->add(box_from({0, 200}, {4000, 240}));
    stand.start_at({2000, 100});
    EXPECT_NEAR(opacity_at(stand.mount, {2001, 300}), 1, 1e-4);
    stand.walls->remove(hatch);
    stand.wait(0.15F);
    EXPECT_NEAR(opacity_at(stand.mount, {2001, 300}), 0.5, 0.01);
    EXPECT_NEAR(opacity_at(stand.mount, {2001, 220}), 0.5, 0.01);
    EXPECT_EQ(opacity_at(stand.mount, {2001, 150}), 0);
    stand.wait(0.2F);
    EXPECT_EQ(opacity_at(stand.mount, {2001, 300}), 0);
}

TEST(Mask, AWallThatMovesLeavesNoTrail) {
    Stand stand{{box_from({0, 0}, {1000, 400})}};
    stand.settings.walls = {.max_pull_in = 1, .mask_softness = 0};
    const WallId block = stand.walls->add(box_from({100, 100}, {200, 200}));
    stand.start_at({500, 300});
    for (int tick = 1; tick < 100; ++tick) {
        const float shift = 4 * static_cast<float>(tick);
        stand.walls->place(block, {shift, 0});
        stand.mount.tick(stand.aim, stand.settings, frame_time);
        ASSERT_NEAR(opacity_at(stand.mount, {198 + shift, 151}), 1, 1e-4);
        ASSERT_EQ(opacity_at(stand.mount, {98 + shift, 151}), 0);
    }
}

TEST(Mask, AWallOrTheBoundsOrTheSettingsCanDoWithout) {
    Stand stand;
    stand.settings.walls.max_pull_in = 1;
    stand.walls->set_bounds(box_from({0, 0}, {600, 400}), {.masked = false});
    stand.walls->add(box_from({100, 100}, {200, 200}));
    stand.walls->add(box_from({400, 100}, {500, 200}), {.masked = false});
    stand.start_at({300, 300});
    EXPECT_NEAR(opacity_at(stand.mount, {151, 150}), 1, 1e-4);
    EXPECT_EQ(opacity_at(stand.mount, {451, 150}), 0);
    EXPECT_EQ(opacity_at(stand.mount, {-50, 150}), 0);
    EXPECT_GT(stand.mount.view().overhang, 0);

    stand.settings.walls.mask = false;
    stand.wait(0.1F);
    EXPECT_TRUE(stand.mask().empty());
}

TEST(Mask, CoversAllOfAFinelyDrawnCurve) {
    Outline bump;
    for (int point = 0; point < 2000; ++point) {
        bump.points.push_back(Vec2{300, 200} + 100.0F * direction(0.18F * static_cast<float>(point)));
    }
    Stand stand{{box_from({0, 0}, {600, 400})}, {bump}};
    stand.settings.walls = {.give = 4, .max_pull_in = 1};
    stand.start_at({300, 380});
    const std::vector<Vec2> mask = stand.mask();
    for (int step = 0; step < 500; ++step) {
        const float angle = 0.72F * static_cast<float>(step);
        ASSERT_TRUE(LeakChecker::covers(mask, Vec2{300, 200} + 99.95F * direction(angle))) << angle;
        ASSERT_FALSE(LeakChecker::covers(mask, Vec2{300, 200} + 101.0F * direction(angle))) << angle;
    }
}

} // namespace
} // namespace hooke::test
