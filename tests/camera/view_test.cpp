#include "support/matchers.hpp"

#include <hooke/camera/view.hpp>

namespace hooke::test {
namespace {

TEST(View, TurnedClockwiseItShowsWhatIsBelowOnTheRight) {
    const View view{{{1000, 500}, 90, 2}, {640, 360}};
    EXPECT_THAT(view.to_screen({1000, 510}), is_near({340, 180}));
}

TEST(View, TheInverseTakesTheScreensCornersToTheViews) {
    const View view{{{-300, 80}, 37, 1.4F}, {640, 360}};
    EXPECT_THAT(view.to_world({0, 0}), is_near(view.corners()[0]));
    EXPECT_THAT(view.to_world({640, 0}), is_near(view.corners()[1]));
    EXPECT_THAT(view.to_screen(view.corners()[2]), is_near({640, 360}));
}

TEST(View, ItCoversItsSizeOverItsZoom) {
    const View view{{{0, 0}, 0, 2}, {640, 360}};
    EXPECT_THAT(view.bounds().size(), is_near({320, 180}));
}

TEST(View, AParallaxLayerScrollsByItsFactorFromTheOrigin) {
    const View view{{{500, 100}}};
    EXPECT_THAT(view.parallax({0.25F, 1}, {100, 0}).pose.position, is_near({200, 100}));
}

} // namespace
} // namespace hooke::test
