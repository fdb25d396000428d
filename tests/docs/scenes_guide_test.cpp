#include "support/matchers.hpp"
#include "support/test_game.hpp"

namespace {

// Holds the fragments of docs/scenes.md, which are written as from inside a scene.
struct GuideScene : hooke::Scene {
    explicit GuideScene(hooke::Context& context) : Scene{context} {
        load_level("levels/hills.tmx");
        set_gravity({0, 1200});
        hero_ = spawn({.kind = "hero",
                       .sprite = "sprites/hero.tsx",
                       .clip = "idle",
                       .position = level().point("start"),
                       .body = hooke::Body::dynamic,
                       .shape = hooke::Shape::box({12, 22}, {0, -11}),
                       .style = {.origin = {0.5F, 1}}});

        on_enter(hero_, "spikes", [this] { hero_.teleport(checkpoint_); });
        on_enter(hero_, "coin", [](const hooke::Entity& coin) { coin.destroy(); });
        on_enter("hero", "solid", [this](const hooke::Touch& touch) { camera().shake(touch.speed / 2000); });
        on_crush(hero_, [this] { hero_.teleport(checkpoint_); });
        checkpoint_ = hero_.position();
    }

    void update(float /*dt*/) override {
        hero_.walk(170 * input().axis("left", "right"));
        if (input().pressed("jump") && hero_.on_ground()) {
            hero_.set_velocity({hero_.velocity().x, -380});
        }
        hero_.play(hero_.on_ground() ? "run" : "jump");
    }

    void draw(hooke::Canvas& world) override { world.line(hero_.drawn_position(), checkpoint_); }
    void draw_hud(hooke::Canvas& screen) override { screen.text({8, 8}, "Find the flag", {.scale = 2}); }

    std::optional<float> height_above_ground() const {
        const hooke::Vec2 eye = hero_.position() - hooke::Vec2{0, 16};
        const auto hit = raycast(eye, eye + hooke::Vec2{0, 200}, {.except = hero_});
        return hit ? std::optional{hit->distance - 16} : std::nullopt;
    }

    const hooke::Entity& hero() const { return hero_; }

private:
    hooke::Entity hero_;
    hooke::Vec2 checkpoint_{};
};

TEST(ScenesGuide, ItsHeroLandsAndJumps) {
    hooke::Game game{{.assets = HOOKE_SOURCE_DIR "/assets", .controls = {.actions = {{.name = "jump"}}}},
                     hooke::scene_factory<GuideScene>()};
    const GuideScene& scene = *game.find<GuideScene>();
    for (int tick = 0; tick < 30; ++tick) {
        game.tick();
    }
    ASSERT_TRUE(scene.hero().on_ground());
    for (int tick = 0; tick < 19; ++tick) {
        game.tick(game.compose().hold("jump"));
    }
    EXPECT_NEAR(scene.height_above_ground().value_or(0), 380.0F * 380 / (2 * 1200), 4);
}

struct Field : hooke::Scene {
    explicit Field(hooke::Context& context) : Scene{context} {}

    void update(float /*dt*/) override { hero.set_velocity(160.0F * input().stick("move")); }

    hooke::Entity hero = spawn({.kind = "hero", .sprite = "hero.png", .body = hooke::Body::dynamic});
};

bool hero_walks(const std::filesystem::path& assets) {
    hooke::Game game{{.assets = assets}, hooke::scene_factory<Field>(), {.config = {.file = assets / "config.ini"}}};
    const hooke::Entity hero = game.find<Field>()->entities("hero").front();
    const float start = hero.position().x;
    for (int tick = 0; tick < 30; ++tick) {
        game.tick(game.compose().hold("right"));
    }
    return hero.position().x > start;
}

TEST(ScenesGuide, ItsTestPassesOnANewProjectsAssets) {
    EXPECT_TRUE(hero_walks(HOOKE_SOURCE_DIR "/framework/template/assets"));
}

class Dummy : public hooke::Behaviour {
public:
    explicit Dummy(const hooke::Entity& self) : Behaviour{self} {
        on_enter("bullet", [this](const hooke::Entity& bullet) {
            bullet.destroy();
            if (--health_ == 0) {
                entity().destroy();
            }
        });
    }

private:
    int health_ = 2;
};

struct GuideRange : hooke::Scene {
    explicit GuideRange(hooke::Context& context) : Scene{context} {
        hero_ = spawn({});
        spawn<Dummy>(
            {.kind = "grunt", .position = {290, 0}, .body = hooke::Body::dynamic, .shape = hooke::Shape::box({6, 40})});
    }

    void fire_at(hooke::Vec2 place) {
        const hooke::Vec2 aim = hooke::normalized(place - hero_.position());
        spawn({.kind = "bullet",
               .position = hero_.position() + 16.0F * aim,
               .velocity = 3000.0F * aim,
               .body = hooke::Body::dynamic,
               .shape = hooke::Shape::circle(2),
               .dynamics = {.mass = 0.01F, .gravity_scale = 0, .bullet = true}});
    }

private:
    hooke::Entity hero_;
};

TEST(ScenesGuide, TwoFastBulletsEndAThinGrunt) {
    hooke::Game game{{}, hooke::scene_factory<GuideRange>()};
    GuideRange& range = *game.find<GuideRange>();
    for (const std::size_t grunts_left : {1U, 0U}) {
        range.fire_at({100, 0});
        for (int tick = 0; tick < 10; ++tick) {
            game.tick();
        }
        EXPECT_EQ(range.entities("grunt").size(), grunts_left);
        EXPECT_TRUE(range.entities("bullet").empty());
    }
}

} // namespace
