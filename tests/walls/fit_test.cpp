#include "walls/stand.hpp"

#include <utility>

namespace hooke::test {
namespace {

TEST(Fit, ATurnedViewKeepsItsCornerOffTheWall) {
    for (const auto& [angle, distance] : {std::pair{5.0F, 668.94F}, {30.0F, 734.25F}, {45.0F, 707.10F}}) {
        Stand stand{{box_from({0, -5000}, {9000, 5000})}};
        stand.aim.pose.angle = angle;
        stand.start_at({100, 0});
        stand.wait(2);
        EXPECT_GE(stand.center().x * stand.pose().zoom, distance - 0.01F) << angle;
        EXPECT_LE(stand.center().x * stand.pose().zoom, distance + 0.5F) << angle;
        EXPECT_EQ(stand.pose().zoom, 1) << angle;
        EXPECT_EQ(stand.leaks + stand.losses, 0) << angle;
    }
}

TEST(Fit, ARoomOfExactlyOneScreenHoldsTheViewStill) {
    Stand stand{{box_from({0, 0}, {1280, 720})}};
    stand.start_at({100, 600});
    stand.walk_to({1270, 10}, 400);
    stand.walk_to({20, 20}, 400);
    for (const View& view : stand.film) {
        ASSERT_THAT(view.pose.position, is_near({640, 360}));
        ASSERT_EQ(view.pose.zoom, 1);
    }
}

TEST(Fit, ACorridorOfExactlyItsHeightLetsTheViewSlideFreely) {
    Stand corridor{{box_from({-9000, 0}, {9000, 720})}};
    Stand field;
    for (Stand* stand : {&corridor, &field}) {
        stand->start_at({0, 600});
        stand->walk_to({1500, 100}, 400);
    }
    for (std::size_t i = 0; i < field.film.size(); ++i) {
        ASSERT_THAT(corridor.film[i].pose.position, is_near({field.film[i].pose.position.x, 360}));
        ASSERT_EQ(corridor.film[i].pose.zoom, 1);
    }
}

TEST(Fit, ANarrowShaftPullsTheViewIn) {
    Stand stand{{box_from({0, 0}, {800, 5000})}};
    stand.settings.walls.max_pull_in = 2;
    stand.start_at({200, 2000});
    stand.walk_to({700, 3000}, 400);
    EXPECT_FLOAT_EQ(stand.pose().zoom, 1.6F);
    EXPECT_FLOAT_EQ(stand.mount.report().pull_in, 1.6F);
    EXPECT_EQ(stand.top_overhang(), 0);
    EXPECT_EQ(stand.leaks, 0);
}

TEST(Fit, PastMaxPullInTheViewCentresAndIsMasked) {
    Stand stand{{box_from({0, 0}, {800, 5000})}};
    stand.settings.walls.max_pull_in = 1;
    stand.start_at({200, 4000});
    stand.walk_to({795, 4990}, 400);
    stand.wait(2);
    EXPECT_EQ(stand.top_zoom(), 1);
    EXPECT_THAT(stand.center(), is_near({400, 5000 - 360}, 0.1F));
    EXPECT_NEAR(stand.mount.view().overhang, 240, 0.1);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

TEST(Fit, TheMaskIsWholeNearTheEndOfAVeryLongWall) {
    Stand stand{{box_from({0, 0}, {200, 60'000})}};
    stand.start_at({2, 400});
    EXPECT_GT(stand.top_overhang(), 300);
    EXPECT_EQ(stand.leaks, 0);
}

TEST(Fit, PixelArtNeverPullsIn) {
    Stand stand{{box_from({0, 0}, {300, 5000})}};
    stand.settings.view.pixel_art = true;
    stand.settings.zoom = 3;
    stand.start_at({100, 2000});
    stand.walk_to({200, 2500}, 300);
    EXPECT_EQ(stand.top_zoom(), 3);
}

TEST(Fit, TheMarginIsKeptAtAnyAngle) {
    Stand stand{{box_from({0, 0}, {4000, 3000})}, {box_from({1500, 1000}, {1700, 1200})}};
    stand.settings.walls = {.margin = 10, .give = 0, .max_pull_in = 32};
    stand.aim.pose.angle = 20;
    stand.start_at({200, 900});
    stand.walk_to({1000, 700}, 400);
    stand.walk_to({2400, 700}, 400);
    EXPECT_TRUE(std::ranges::none_of(stand.film, [&](const View& view) { return stand.checker.leaks(view, 10); }));
    EXPECT_TRUE(stand.checker.leaks(stand.film.front(), 10.1));
}

TEST(Fit, DisabledWallsAreIgnored) {
    Stand stand{{box_from({0, 0}, {800, 500})}};
    stand.settings.walls.enabled = false;
    stand.start_at({-100, 50});
    EXPECT_EQ(stand.pose(), (Pose{.position = {-100, 50}}));
    EXPECT_EQ(stand.top_overhang(), 0);
}

TEST(Fit, HoldsFarFromTheOrigin) {
    const Vec2 far{900'000, -700'000};
    Stand stand{{Outline::ellipse(Rect::around({}, {3000, 1800})).placed(far, 25)}};
    stand.settings.walls = {.give = 0, .max_pull_in = 32};
    stand.start_at(far);
    stand.walk_to(far + rotated({1450, 0}, 25), 400);
    stand.walk_to(far + rotated({0, 850}, 25), 400);
    EXPECT_EQ(stand.top_overhang(), 0);
    EXPECT_EQ(stand.leaks, 0);
}

TEST(Fit, AWholeWallIsRigidHoweverFastTheSpringComesAtIt) {
    Stand stand{{box_from({0, 0}, {9000, 3000})}};
    stand.settings.spring = {.stiffness = 2000, .damping = 5.0F};
    stand.start_at({3000, 1500});
    stand.walk_to({10, 2990}, 6000);
    stand.wait(1);
    EXPECT_EQ(stand.top_overhang(), 0);
    EXPECT_LT(stand.top_zoom(), 1.05F);
    EXPECT_EQ(stand.leaks + stand.losses, 0);
}

} // namespace
} // namespace hooke::test
