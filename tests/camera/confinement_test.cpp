#include "camera/rig.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

// Two rooms of one screen each, side by side.
ConfinementRule two_rooms(float slide_time) {
    return [slide_time, left = bounded_by(Outline::box({{0, 0}, {1280, 720}})),
            right = bounded_by(Outline::box({{1280, 0}, {2560, 720}}))](const Target& leader) {
        return Confinement{leader.position.x < 1280 ? left : right, slide_time};
    };
}

void stand_at_the_door(Rig& rig, float slide_time) {
    rig.camera.confine(two_rooms(slide_time));
    rig.camera.cut();
    rig.run(0.5F);
    EXPECT_NEAR(rig.center().x, 640, 1);
    rig.target->position.x = 1281;
}

TEST(Confinement, TheViewSlidesToNewWallsInTheirTimeThoughTheWorldIsPaused) {
    Rig rig{plain_settings(), {1279, 360}};
    stand_at_the_door(rig, 0.5F);
    rig.run(0.25F, true);
    EXPECT_NEAR(rig.center().x, 1280, 80);
    rig.run(0.3F, true);
    EXPECT_NEAR(rig.center().x, 1920, 1);
}

TEST(Confinement, WithNoTimeItCuts) {
    Rig rig{plain_settings(), {1279, 360}};
    stand_at_the_door(rig, 0);
    rig.tick();
    EXPECT_NEAR(rig.camera.view(0).pose.position.x, 1920, 1);
}

} // namespace
} // namespace hooke::test
