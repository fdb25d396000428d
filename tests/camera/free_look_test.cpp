#include "camera/rig.hpp"

namespace hooke::test {
namespace {

TEST(FreeLooking, PansAlongTheScreenTurnsZoomsAndSpringsBack) {
    Rig rig;
    rig.camera.free_look({.turn = 90, .zoom = 2});
    rig.run(4);
    rig.camera.free_look({.pan = {3000, 0}});
    rig.run(3);
    EXPECT_THAT(rig.center(), is_near({0, 1500}, 0.1F));
    EXPECT_NEAR(rig.pose().zoom, 2, 1e-3F);
    EXPECT_TRUE(rig.camera.report().free_look);

    rig.camera.end_free_look();
    rig.run(4);
    EXPECT_THAT(rig.center(), is_near({0, 0}));
    EXPECT_NEAR(rig.pose().angle, 0, 0.01F);
    EXPECT_NEAR(rig.pose().zoom, 1, 1e-3F);
}

TEST(FreeLooking, KeepsToTheZoomLimits) {
    Rig rig;
    rig.camera.free_look({.zoom = 0.01F});
    rig.run(5);
    EXPECT_NEAR(rig.pose().zoom, rig.camera.settings().director.min_zoom, 1e-3F);
}

TEST(FreeLooking, ComesAwayFromAWallAtOnceHoweverLongItPushed) {
    const auto walls = bounded_by(Outline::box({{-2000, -2000}, {1000, 2000}}));
    Rig rig{plain_settings(), {}, walls};
    const auto pan = [&rig](float step, int ticks) {
        for (; ticks > 0; --ticks) {
            rig.camera.free_look({.pan = {step, 0}});
            rig.tick();
        }
    };
    pan(10, 300);
    const float flush = rig.center().x;
    EXPECT_NEAR(flush, 360, 0.5F);
    pan(-10, 2);
    EXPECT_LT(rig.center().x, flush - 0.05F);
    EXPECT_NEAR(rig.pose().zoom, 1, 1e-3F);
    EXPECT_EQ(rig.leak_count(*walls), 0);
}

} // namespace
} // namespace hooke::test
