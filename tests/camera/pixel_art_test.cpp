#include "camera/rig.hpp"

namespace hooke::test {
namespace {

CameraSettings pixel_art_settings() {
    CameraSettings settings = plain_settings();
    settings.view = {.width = 320, .height = 180, .pixel_art = true};
    return settings;
}

// Runs for `ticks`, and gives `draw` the view's top left and the target's sprite, several times a tick.
template <class Draw>
void draw_frames(Rig& rig, int ticks, Draw draw) {
    for (; ticks > 0; --ticks) {
        const Vec2 before = rig.target->position;
        rig.tick();
        for (const float alpha : {0.17F, 0.5F, 0.83F, 1.0F}) {
            const View view = rig.camera.view(alpha);
            draw(view.pose.position - view.size / 2.0F,
                 glm::floor(glm::mix(before, rig.target->position, alpha) + 0.5F));
        }
    }
}

TEST(PixelArt, TheTargetKeepsOnePixelAndTheBackgroundNeverStepsBack) {
    for (const Vec2 velocity : {Vec2{37, 37}, 37.0F * direction(45), Vec2{37.5F, 12.5F}, Vec2{140, 3}}) {
        Rig rig{pixel_art_settings(), {5000.3F, 0.6F}};
        rig.target->velocity = velocity;
        Vec2 last_corner{-1000};
        Vec2 on_screen{};
        bool steady = false;
        const auto draw = [&](Vec2 corner, Vec2 sprite) {
            ASSERT_EQ(corner, glm::round(corner));
            ASSERT_TRUE(corner.x >= last_corner.x && corner.y >= last_corner.y);
            ASSERT_TRUE(!steady || sprite - corner == on_screen) << velocity.x;
            last_corner = corner;
            on_screen = sprite - corner;
        };
        draw_frames(rig, 120, draw);
        steady = true;
        draw_frames(rig, 400, draw);
        steady = false;
        rig.target->velocity = {};
        draw_frames(rig, 120, draw);
    }
}

TEST(PixelArt, TheBackgroundStandsStillWhileTheTargetRoamsTheDeadZone) {
    CameraSettings settings = pixel_art_settings();
    settings.dead_zone = {.width = 80, .height = 80};
    Rig rig{settings, {0.3F, 0.6F}};
    const Vec2 first = rig.center() - Vec2{160, 90};
    rig.target->velocity = {37, -23};
    draw_frames(rig, 60, [first](Vec2 corner, Vec2 /*sprite*/) { ASSERT_EQ(corner, first); });
}

TEST(PixelArt, RoundingNeverTakesTheViewIntoAWall) {
    for (const float speed : {37.0F, 91.3F, 240.0F}) {
        Rig rig{pixel_art_settings(), {200.4F, 200}, bounded_by(Outline::box({{0, 0}, {500, 400}}))};
        rig.target->velocity = {speed, 0};
        draw_frames(rig, static_cast<int>(290 * 60 / speed),
                    [](Vec2 corner, Vec2 /*sprite*/) { ASSERT_LE(corner.x + 320, 500); });
    }
}

TEST(PixelArt, CanBeSwitchedOnWhileRunning) {
    Rig rig{plain_settings(), {700.25F, 300.75F}};
    rig.run(1);
    CameraSettings settings = plain_settings();
    settings.view.pixel_art = true;
    rig.camera.set_settings(settings);
    rig.tick();
    EXPECT_EQ(rig.center(), (Vec2{700, 301}));
}

} // namespace
} // namespace hooke::test
