#include "support/matchers.hpp"

#include <hooke/core/outline.hpp>
#include <hooke/core/random.hpp>

#include <algorithm>

namespace hooke::test {
namespace {

Outline square_at(float x, float y) { return Outline::box(Rect::at({x, y}, {10, 10})); }

TEST(Outline, MeasuresAlongAPolylineAndStopsAtItsEnds) {
    const Outline line{{{0, 0}, {30, 0}, {30, 40}}, false};
    EXPECT_EQ(line.length(), 70);
    EXPECT_THAT(line.point_at(50), is_near({30, 20}));
    EXPECT_THAT(line.point_at(-5), is_near({0, 0}));
    EXPECT_THAT(line.point_at(500), is_near({30, 40}));
    EXPECT_EQ(line.distance_along({45, 10}), 40);
}

TEST(Outline, GoesOnRoundAPolygon) { EXPECT_THAT(square_at(0, 0).point_at(-5), is_near({0, 5})); }

TEST(Outline, ContainsPointsWhicheverWayItWinds) {
    Outline square = square_at(0, 0);
    for (int winding = 0; winding < 2; ++winding) {
        EXPECT_TRUE(square.contains({5, 5}));
        EXPECT_FALSE(square.contains({15, 5}));
        std::ranges::reverse(square.points);
    }
}

TEST(Unite, JoinsTouchingSquaresIntoOneClockwiseRim) {
    const auto rims = unite(std::vector{square_at(0, 0), square_at(10, 0)});
    ASSERT_EQ(rims.size(), 1U);
    EXPECT_EQ(rims[0].points.size(), 4U);
    EXPECT_EQ(rims[0].signed_area(), 200);
}

TEST(Unite, OppositeWindingsDoNotCancel) {
    Outline backwards = square_at(5, 0);
    std::ranges::reverse(backwards.points);
    const auto rims = unite(std::vector{square_at(0, 0), backwards});
    ASSERT_EQ(rims.size(), 1U);
    EXPECT_EQ(rims[0].signed_area(), 150);
}

TEST(Unite, AHoleWindsAnticlockwise) {
    const std::vector ring{Outline::box({{0, 0}, {30, 10}}), square_at(0, 10), square_at(20, 10),
                           Outline::box({{0, 20}, {30, 30}})};
    std::vector<float> areas;
    for (const Outline& rim : unite(ring)) {
        areas.push_back(rim.signed_area());
    }
    EXPECT_THAT(areas, testing::UnorderedElementsAre(900, -100));
}

TEST(Unite, RefusesAPointThatIsNotFinite) {
    EXPECT_THAT(error_of([] { unite(std::vector{square_at(std::nanf(""), 0)}); }), testing::HasSubstr("nan"));
}

Outline scribble(Random& random, int points, int side, float step) {
    Outline shape;
    for (int count = 0; count < points; ++count) {
        shape.points.push_back(step * Vec2{random.below(side), random.below(side)});
    }
    return shape;
}

int winding_of(const std::vector<Outline>& rims, Vec2 point) {
    int winding = 0;
    for (const Outline& rim : rims) {
        winding += rim.contains(point) ? static_cast<int>(glm::sign(rim.signed_area())) : 0;
    }
    return winding;
}

// On a coarse grid, edges overlap and meet at corners. On the finest, every crossing is rounded.
TEST(Unite, CoversWhatRandomScribblesCover) {
    Random random{7};
    for (int round = 0; round < 300; ++round) {
        const int side = std::array{4, 9, 6400}.at(static_cast<std::size_t>(round % 3));
        const float step = 100.0F / static_cast<float>(side);
        const std::vector shapes{scribble(random, 3, side, step), scribble(random, 6, side, step),
                                 scribble(random, 14, side, step)};
        const auto rims = unite(shapes);
        for (int probe = 0; probe < 40; ++probe) {
            const Vec2 point{random.between(0, 100), random.between(0, 100)};
            const auto near = [&](const Outline& shape) { return glm::distance(shape.nearest(point), point) < 0.1F; };
            const auto covers = [&](const Outline& shape) { return shape.contains(point); };
            if (std::ranges::none_of(shapes, near)) {
                ASSERT_EQ(winding_of(rims, point), std::ranges::any_of(shapes, covers) ? 1 : 0) << round;
            }
        }
    }
}

TEST(Unite, SettlesAScribbleOfLessThanAPixel) {
    Random random{8};
    for (int round = 0; round < 50; ++round) {
        const auto rims = unite(std::vector{scribble(random, 40, 12, 1.0F / 64)});
        ASSERT_FALSE(rims.empty());
        EXPECT_GT(rims[0].signed_area(), 0);
    }
}

TEST(Unite, KeepsEverySpikeOfAHugeStar) {
    Outline star;
    for (int point = 0; point < 30'000; ++point) {
        star.points.push_back((point % 2 == 0 ? 20'000.0F : 10'000.0F) * direction(0.012F * static_cast<float>(point)));
    }
    const auto rims = unite(std::vector{star, square_at(0, 0)});
    ASSERT_EQ(rims.size(), 1U);
    EXPECT_EQ(rims[0].points.size(), star.points.size());
}

TEST(Unite, RefusesATangle) {
    Random random{9};
    EXPECT_THAT(error_of([&] { unite(std::vector{scribble(random, 5000, 5000, 1)}); }), testing::HasSubstr("tangled"));
}

} // namespace
} // namespace hooke::test
