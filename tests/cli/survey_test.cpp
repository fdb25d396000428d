#include "probes.hpp"
#include "survey.hpp"

#include <hooke/core/random.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>

namespace hooke::test {
namespace {

TEST(Survey, FindsAPassageOfAnySlantBetweenRoomsOfAnySize) {
    Random random{1};
    for (int trial = 0; trial < 12; ++trial) {
        const float side = 1000.0F * std::pow(10.0F, random.between(0.0F, 2.5F));
        const Vec2 passage{random.between(600.0F, 900.0F), random.between(2.0F, 120.0F)};
        const float angle = random.between(0.0F, 180.0F);
        const Vec2 room{(passage.x + side) / 2.0F, 0.0F};
        const auto walls = std::make_shared<Walls>();
        walls->set_bounds(std::vector{Outline::box(Rect::around(room, Vec2{side})).placed({}, angle),
                                      Outline::box(Rect::around(-room, Vec2{side})).placed({}, angle),
                                      Outline::box(Rect::around({}, passage + Vec2{8, 0})).placed({}, angle)});
        Camera camera{{}, walls};
        const auto is_the_passage = [](const TightPlace& place) {
            return place.worst.verdict == Squeeze::Verdict::does_not_fit && place.area.contains({});
        };
        EXPECT_TRUE(std::ranges::any_of(survey(camera, *walls, {}), is_the_passage))
            << "rooms of " << side << ", a passage of " << passage.y << " at " << angle;
    }
}

TEST(Probes, AreBoundedInNumberAndKeepTheTightestPlace) {
    Walls walls;
    walls.set_bounds(Outline::box({{}, {2.0e6F, 400}}));
    const Rect neck = Rect::at({1'234'567, 0}, {10, 50});
    walls.add(Outline::box(Rect::at({neck.min.x, neck.max.y}, {10, 400})));
    const SolidGround ground{Terrain{}};
    Probes probes{walls, ground, {640, 360}};
    probes.add(walls, 740);
    EXPECT_LE(probes.cells().size(), 20'000);
    EXPECT_TRUE(std::ranges::any_of(probes.cells(), [&](const auto& cell) { return neck.contains(cell.second.at); }));
}

} // namespace
} // namespace hooke::test
