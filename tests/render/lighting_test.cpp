#include "render/api/lighting.hpp"
#include "render/art.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"

#include <hooke/core/outline.hpp>

namespace hooke::test {
namespace {

class LightingTest : public Drawing {
protected:
    void SetUp() override { lighting.set_ambient(black); }

    // A white floor under one light.
    Picture lit(Vec2 position, const Light& light, const Pose& pose = {.position = screen_size / 2.0F}) {
        lighting.add_light(position, light);
        return picture_through(
            pose, [&](Canvas& world) { lighting.draw(world); }, white);
    }

    void set_boxes(std::initializer_list<Rect> boxes) {
        std::vector<Outline> outlines;
        std::ranges::transform(boxes, std::back_inserter(outlines), Outline::box);
        lighting.set_solids(outlines);
    }

    static constexpr Light lamp{.radius = 1000, .shadows = true, .softness = 0};
    Lighting lighting;
};

TEST_F(LightingTest, AmbientLightMultipliesThePicture) {
    lighting.set_ambient({255, 128, 0});
    EXPECT_THAT((picture([&](Canvas& world) { lighting.draw(world); }, {100, 200, 255})[{9, 9}]),
                is_color({100, 100, 0}));
}

TEST_F(LightingTest, ALightFadesToNothingAtItsRadius) {
    const Picture drawn = lit({20.5F, 20.5F}, {.radius = 16, .color = {255, 128, 0}});
    EXPECT_THAT((drawn[{20, 20}]), is_color({255, 128, 0}, 2));
    EXPECT_THAT((drawn[{28, 20}]), is_color({143, 72, 0}, 2)); // (1 - 1/4) squared
    EXPECT_EQ((drawn[{20, 36}]), black);
}

TEST_F(LightingTest, LightsAddUpToTwiceTheArtsOwnColour) {
    for (int count = 0; count < 3; ++count) {
        lighting.add_light({9, 9}, {.radius = 1000});
    }
    EXPECT_THAT((picture([&](Canvas& world) { lighting.draw(world); }, {50, 100, 200})[{9, 9}]),
                is_color({100, 200, 255}));
}

TEST_F(LightingTest, ASolidIsLitAndCastsAShadow) {
    set_boxes({{{24, 20}, {32, 28}}});
    const Picture drawn = lit({8, 24}, lamp);
    for (const Int2 bright : {Int2{16, 24}, {28, 24}, {56, 4}, {56, 44}}) {
        EXPECT_GT(drawn[bright].r, 245) << bright.x << ", " << bright.y;
    }
    for (const Int2 dark : {Int2{34, 24}, {56, 16}, {56, 32}}) {
        EXPECT_LT(drawn[dark].r, 5) << dark.x << ", " << dark.y;
    }
    EXPECT_GT((lit({8, 24}, {.radius = 1000})[{56, 24}].r), 245);
}

TEST_F(LightingTest, AShadowSoftensWithDistanceAndWithTheLightsSize) {
    set_boxes({{{20, 24}, {22, 200}}});
    const auto penumbra = [&](float softness, int x) {
        const Picture drawn = lit({0, 24}, {.radius = 1000, .shadows = true, .softness = softness});
        int count = 0;
        for (int y = 0; y < 48; ++y) {
            count += static_cast<int>(drawn[{x, y}].r > 8 && drawn[{x, y}].r < 240);
        }
        return count;
    };
    EXPECT_LE(penumbra(0, 60), 3);
    EXPECT_LE(penumbra(6, 26), 4);
    EXPECT_NEAR(penumbra(6, 60), 19, 3); // 12 px at the light, through a corner a third of the way from it
}

TEST_F(LightingTest, NoLightLeaksThroughTheJointsOfAClosedRoom) {
    const Outline room = Outline::ellipse(Rect{}.grown(12));
    lighting.set_solids(std::array{room});
    for (const float softness : {0.0F, 4.0F}) {
        const Picture drawn = lit({3, -2}, {.radius = 1000, .shadows = true, .softness = softness}, {.angle = 33});
        for (int y = 0; y < 48; ++y) {
            for (int x = 0; x < 64; ++x) {
                if (glm::distance(Vec2{x, y} + 0.5F, screen_size / 2.0F) > 14) {
                    ASSERT_LT((drawn[{x, y}].r), 8) << x << ", " << y << ", softness " << softness;
                }
            }
        }
    }
}

TEST_F(LightingTest, ShadowsFollowATurnedAndZoomedViewOnADenseDisplay) {
    window.set_settings({.scale = 3.0F});
    lighting.set_solids(std::array{Outline{{{5004, 4000}, {5004, 6000}}, false}});
    const Picture drawn = lit({4990, 5000}, lamp, {{5000, 5000}, 90, 2}); // the world's right is up
    EXPECT_LT((drawn[{96, 3 * 13}].r), 5);
    EXPECT_GT((drawn[{96, 3 * 19}].r), 245);
}

TEST_F(LightingTest, MoreLightsThanTheShadowMapHoldsAllCastShadows) {
    set_boxes({{{24, 0}, {32, 48}}});
    for (int count = 0; count < 400; ++count) {
        lighting.add_light({8, 24}, {.radius = 1000, .shadows = true, .intensity = 0});
    }
    const Picture drawn = lit({8, 24}, lamp);
    EXPECT_GT((drawn[{16, 24}].r), 245);
    EXPECT_LT((drawn[{40, 24}].r), 5);
}

TEST_F(LightingTest, AHundredLightsTakeThreeDrawCallsAndAllocateNothing) {
    set_boxes({{{24, 20}, {32, 28}}});
    const auto frame = [&] {
        window.begin_frame();
        for (int count = 0; count < 100; ++count) {
            lighting.add_light({count, 4}, {.radius = 40, .shadows = true});
        }
        Canvas screen = window.screen();
        lighting.draw(screen);
        window.present();
    };
    frame();
    EXPECT_EQ(allocations_in(frame), 0U);
    EXPECT_EQ(window.counts().draw_calls, 3);
}

TEST_F(LightingTest, RefusesANegativeRadius) {
    EXPECT_THAT(error_of([&] { lighting.add_light({}, {.radius = -1}); }), testing::HasSubstr("a radius of -1"));
}

} // namespace
} // namespace hooke::test
