#include "render/art.hpp"
#include "support/matchers.hpp"

namespace hooke::test {
namespace {

class RenderTargetTest : public Drawing {
protected:
    // The target, at the screen's top left, after `draw` has drawn into it.
    template <class Draw>
    Picture shown_after(Draw draw) {
        const auto draw_and_show = [&](Canvas& screen) {
            Canvas into = screen.onto(target);
            draw(into);
            screen.sprite(*target.sheet(), {}, {.origin = {}});
        };
        return picture(draw_and_show, blue);
    }

    RenderTarget target{{16, 8}};
};

TEST_F(RenderTargetTest, StartsClearAndKeepsWhatItIsGivenTheRightWayUp) {
    EXPECT_EQ(shown_after([](Canvas&) {}), Picture(screen_size, blue));
    shown_after([](Canvas& into) { into.rect({{12, -5}, {99, 2}}, {.color = red, .fill = true}); });
    EXPECT_EQ(extent_of(shown_after([](Canvas&) {}), red), (Rect{{12, 0}, {16, 2}}));
    EXPECT_EQ(shown_after([](Canvas& into) { into.clear(); }), Picture(screen_size, blue));
}

TEST_F(RenderTargetTest, TranslucentPaintLooksAsIfItWereDrawnDirectly) {
    const auto draw = [](Canvas& on) { on.rect({{0, 0}, {4, 4}}, {.color = red.faded(0.5F), .fill = true}); };
    EXPECT_EQ(shown_after(draw), picture(draw, blue));
}

TEST_F(RenderTargetTest, ShowsTheWorldThroughAView) {
    const Picture drawn = shown_after([&](Canvas& into) {
        into.through({.pose = {.position = {500, 500}, .zoom = 0.1F}, .size = target.size()})
            .rect({{500, 500}, {540, 520}}, {.color = green, .fill = true});
    });
    EXPECT_EQ(extent_of(drawn, green), (Rect{{8, 4}, {12, 6}}));
}

TEST_F(RenderTargetTest, IsShownAsItWasAtEachDraw) {
    const Picture drawn = picture([&](Canvas& screen) {
        for (float y = 0; const Color color : {red, green}) {
            screen.onto(target).fill(color);
            screen.sprite(*target.sheet(), {.position = {0, y}}, {.origin = {}});
            y += 8;
        }
    });
    EXPECT_EQ(count_of(drawn, red), 16 * 8);
    EXPECT_EQ(count_of(drawn, green), 16 * 8);
}

TEST_F(RenderTargetTest, IsLeftOutOfWhatIsDrawnIntoItself) {
    const Picture drawn = shown_after([&](Canvas& into) {
        into.rect({{0, 0}, {2, 2}}, {.color = red, .fill = true});
        into.sprite(*target.sheet(), {.position = {4, 0}}, {.origin = {}});
    });
    EXPECT_EQ(count_of(drawn, red), 4);
}

TEST_F(RenderTargetTest, RefusesASizeOfNothing) {
    EXPECT_THAT(error_of([] { return RenderTarget{{0, 4}}; }), testing::HasSubstr("cannot be 0 x 4"));
}

} // namespace
} // namespace hooke::test
