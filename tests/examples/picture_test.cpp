#include "examples/play.hpp"

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

int brightness(const Picture& picture, Int2 place) { return picture[place].r + picture[place].g + picture[place].b; }

int changed_pixels(const Picture& before, const Picture& after, Int2 center) {
    int changed = 0;
    for (int y = -20; y < 20; ++y) {
        for (int x = -20; x < 20; ++x) {
            changed += before[center + Int2{x, y}] == after[center + Int2{x, y}] ? 0 : 1;
        }
    }
    return changed;
}

TEST(Examples, TheLampLightsWhatIsNearAndARockShadesWhatIsBehindIt) {
    Play<examples::lights::Lights> play;
    const Int2 before_rock{228, 144};
    const Int2 behind_rock{150, 144};
    const InputFrame beside_rock = play.game.compose().point_at({250, 144}).hold("click");
    play.wait(60, play.game.compose().point_at({560, 100}).hold("click"));
    const Picture away = play.picture();
    play.wait(60, beside_rock);
    const Picture shaded = play.picture();
    play.wait(1, play.game.compose().point_at({250, 144}).hold("click").hold("confirm"));
    const Picture unshaded = play.picture();

    EXPECT_GT(brightness(shaded, before_rock), 2 * brightness(away, before_rock));
    EXPECT_NEAR(brightness(shaded, behind_rock), brightness(away, behind_rock), 3);
    EXPECT_GT(brightness(unshaded, behind_rock), 2 * brightness(shaded, behind_rock));
}

TEST(Examples, ARippleSpreadsFromAClick) {
    Play<examples::shader::Shader> play;
    const Picture still = play.picture();
    play.drag({100, 130}, {100, 130}, 15);
    const Picture early = play.picture();
    play.wait(120);
    const Picture late = play.picture();

    EXPECT_GT(changed_pixels(still, early, {100, 130}), 800);
    EXPECT_EQ(changed_pixels(still, early, {480, 130}), 0);
    EXPECT_GT(changed_pixels(still, late, {480, 130}), 400);
}

} // namespace
} // namespace hooke::test
