#include "render/api/sprites.hpp"
#include "render/art.hpp"
#include "support/allocations.hpp"
#include "support/matchers.hpp"

#include <hooke/core/random.hpp>

#include <limits>
#include <tuple>
#include <vector>

namespace hooke::test {
namespace {

class SpritesTest : public Drawing {
protected:
    Picture frame(const Pose& pose = {.position = screen_size / 2.0F}, float alpha = 1) {
        return picture_through(pose, [&](Canvas& world) {
            sprites.begin_draw(world, alpha);
            sprites.draw_through(world);
        });
    }

    SpriteId add(Color color, Depth depth = {}, Vec2 position = {10, 10}) {
        return sprites.add({.sheet = square, .position = position, .style = {.tint = color}, .depth = depth});
    }

    Vec2 somewhere(float reach) { return {random.between(-reach, reach), random.between(-reach, reach)}; }

    Sheet square = sheet_of(Picture{{4, 4}, white});
    Sprites sprites;
    Random random{7};
};

TEST_F(SpritesTest, IsDrawnOnItsWayAndThenRests) {
    const SpriteId id = add(red);
    sprites.begin_tick(0.01F);
    sprites.move(id, {90, 10});
    sprites.move(id, {50, 10});
    EXPECT_EQ(extent_of(frame({.position = screen_size / 2.0F}, 0.25F), red).center(), (Vec2{20, 10}));
    sprites.begin_tick(0.01F);
    EXPECT_EQ(sprites.position(id, 0.25F), (Vec2{50, 10}));
}

TEST_F(SpritesTest, TurnsByTheShorterArcAndJumpsAtOnce) {
    const SpriteId id = sprites.add({.sheet = square, .angle = 350});
    sprites.begin_tick(0.01F);
    sprites.move(id, {}, 10);
    EXPECT_NEAR(sprites.angle(id, 0.5F), 0, 0.001);
    sprites.jump(id, {500, 0});
    EXPECT_EQ(sprites.position(id, 0), (Vec2{500, 0}));
}

TEST_F(SpritesTest, PaintsByLayerThenOrderThenAge) {
    const SpriteId top = add(red, {.layer = 1, .order = -5});
    const SpriteId middle = add(green, {.order = 2});
    const SpriteId elder = add(blue);
    add(white);
    EXPECT_EQ((frame()[{10, 10}]), red);
    sprites.set_visible(top, false);
    EXPECT_EQ((frame()[{10, 10}]), green);
    sprites.remove(middle);
    sprites.set_depth(elder, {.order = 1});
    EXPECT_EQ((frame()[{10, 10}]), blue);
    sprites.set_depth(elder, {});
    EXPECT_EQ((frame()[{10, 10}]), white);
}

TEST_F(SpritesTest, OtherDrawingGoesBetweenLayers) {
    add(red, {.layer = 0});
    add(green, {.layer = 2}, {20, 10});
    const Picture drawn = picture([&](Canvas& screen) {
        sprites.begin_draw(screen);
        sprites.draw_through(screen, 1);
        screen.fill(blue);
        sprites.draw_through(screen);
    });
    EXPECT_EQ(count_of(drawn, red), 0);
    EXPECT_EQ(count_of(drawn, green), 16);
}

TEST_F(SpritesTest, MisuseIsAnError) {
    const SpriteId old = add(red);
    sprites.remove(old);
    const SpriteId heir = add(green);
    EXPECT_FALSE(sprites.contains(old));
    EXPECT_FALSE(sprites.contains({}));
    EXPECT_THAT(error_of([&] { sprites.move(old, {}); }), testing::HasSubstr("removed"));
    EXPECT_THAT(error_of([&] { sprites.move(heir, {}, std::numeric_limits<float>::infinity()); }),
                testing::HasSubstr("finite"));
    EXPECT_THAT(error_of([&] { sprites.add({}); }), testing::HasSubstr("needs a sheet"));
}

TEST_F(SpritesTest, AFrameVisitsOnlyWhatIsNearTheView) {
    window.set_view({640, 360});
    for (int count = 0; count < 100'000; ++count) {
        add(white, {}, somewhere(2400));
    }
    frame({.angle = 30});
    EXPECT_NEAR(window.counts().sprites_drawn, 1000, 100);
    EXPECT_LT(window.counts().sprites_visited, 1200);
}

TEST_F(SpritesTest, ASpriteIsFoundOnceWhileItMovesAndAfterItHasStopped) {
    for (int count = 0; count < 1000; ++count) {
        add(white, {}, {5000, 5000});
    }
    const SpriteId forerunner = add(red, {}, {-900, 0});
    sprites.move(forerunner, {20, 20});
    sprites.remove(forerunner);
    const SpriteId heir = add(green, {}, {-900, 0});
    sprites.move(heir, {10, 10});
    for (int tick = 0; tick < 100; ++tick) {
        ASSERT_EQ((frame()[{10, 10}]), green) << tick;
        ASSERT_EQ(window.counts().sprites_visited, 1) << tick;
        sprites.begin_tick(0.01F);
    }
}

TEST_F(SpritesTest, ThePictureEqualsOneDrawnWithoutCullingThroughAnyChanges) {
    window.set_view({160, 120});
    std::vector<SpriteId> by_age;
    const auto spawn = [&] {
        const float size = random.chance(0.01F) ? random.between(20, 90) : random.between(1, 6);
        const Color color = Color::rgb(static_cast<unsigned>(random.below(1 << 24))).faded(0.6F);
        by_age.push_back(sprites.add({.sheet = square,
                                      .position = somewhere(700),
                                      .style = {.origin = somewhere(1), .scale = Vec2{size}, .tint = color},
                                      .depth = {random.below(3), static_cast<float>(random.below(2))}}));
    };
    for (int count = 0; count < 3000; ++count) {
        spawn();
    }
    for (int tick = 0; tick < 40; ++tick) {
        for (int idle = 0; idle < 5; ++idle) { // so that many come to rest
            sprites.begin_tick(0.01F);
        }
        for (int change = 0; change < 60; ++change) {
            const auto any = [&] { return by_age.begin() + random.below(static_cast<int>(by_age.size())); };
            const SpriteId mover = *any();
            sprites.move(mover, sprites.position(mover) + somewhere(change % 4 == 0 ? 400 : 20),
                         random.between(0, 360));
            sprites.set_depth(*any(), {random.below(3), static_cast<float>(random.below(2))});
            const auto doomed = any();
            sprites.remove(*doomed);
            by_age.erase(doomed);
            spawn();
        }
        const Pose pose{somewhere(600), 45, tick % 10 == 9 ? 0.1F : 1.37F};
        std::vector<SpriteId> painting = by_age;
        std::ranges::stable_sort(painting, {}, [&](SpriteId id) {
            return std::tuple{sprites.depth(id).layer, sprites.depth(id).order};
        });
        const Picture expected = picture_through(pose, [&](Canvas& world) {
            for (const SpriteId id : painting) {
                world.sprite(*square, {sprites.position(id, 0.25F), sprites.angle(id, 0.25F)}, sprites.style(id));
            }
        });
        ASSERT_EQ(frame(pose, 0.25F), expected) << tick;
    }
}

TEST_F(SpritesTest, ASteadyFrameAllocatesNothing) {
    std::vector<SpriteId> ids(500);
    std::ranges::generate(ids, [&] { return add(white, {}, somewhere(30)); });
    const auto play = [&] {
        sprites.begin_tick(0.01F);
        sprites.remove(ids.front());
        ids.front() = add(red);
        for (const SpriteId id : ids) {
            sprites.move(id, sprites.position(id) + somewhere(90));
            sprites.set_depth(id, {.order = sprites.position(id).y});
        }
        window.begin_frame();
        Canvas world = window.world({.size = screen_size});
        sprites.begin_draw(world, 0.5F);
        sprites.draw_through(world);
        world.polygon(std::array{Vec2{0, 0}, Vec2{9, 0}, Vec2{0, 9}}, {.fill = true});
        window.present();
    };
    play();
    for (int count = 0; count < 30; ++count) {
        ASSERT_EQ(allocations_in(play), 0U) << count;
    }
}

} // namespace
} // namespace hooke::test
