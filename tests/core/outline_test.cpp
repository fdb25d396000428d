#include "support/matchers.hpp"

#include <hooke/core/outline.hpp>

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

} // namespace
} // namespace hooke::test
