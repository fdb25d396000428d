#include "docs/film_set.hpp"

namespace recipes {
namespace {

struct Duel : FilmSet {
    explicit Duel(hooke::Context& context) : FilmSet{context} {
        const hooke::TargetId member = camera().add_target(boss, /*weight=*/0.5F, /*radius=*/60);
        timers().after(10, [this, member] { camera().remove_target(member); });
    }

    hooke::Entity boss = add_actor({900, 0});
};

TEST(Recipes, AGroupIsHeldInViewUntilAMemberLeaves) {
    Take<Duel> take;
    EXPECT_THAT(take.run(5).position, is_near({300, 0}, 1));
    EXPECT_TRUE(take.view().bounds().contains({0, 0}));
    EXPECT_TRUE(take.view().bounds().contains({960, 60}));
    const hooke::Pose alone = take.run(10);
    EXPECT_THAT(alone.position, is_near({0, 0}, 1));
    EXPECT_NEAR(alone.zoom, 1, 0.01F);
}

struct Bridge : FilmSet {
    explicit Bridge(hooke::Context& context) : FilmSet{context} {
        camera().add_rail({.path = {.points = {{0, -50}, {1000, -50}}, .closed = false}, .range = 150});
    }
};

TEST(Recipes, TheViewRidesARailThatIsInRange) {
    Take<Bridge> take;
    EXPECT_THAT(take.visit({400, 30}).position, is_near({400, -50}, 1));
    EXPECT_THAT(take.visit({400, 400}).position, is_near({400, 400}, 1));
}

struct Flood : FilmSet {
    explicit Flood(hooke::Context& context) : FilmSet{context} {
        camera().add_rail({.name = "flood", .path = {.points = {{0, 0}, {3000, 0}}, .closed = false}, .speed = 90});
    }

    void update(float /*dt*/) override {
        if (hooke::Rail& flood = camera().rail("flood"); hero.position().x < flood.position().x - 320) {
            hero.teleport({0, 0});
            flood.reset();
        }
    }
};

TEST(Recipes, AScrollLeavesTheHeroBehindAndStartsAgain) {
    Take<Flood> take;
    EXPECT_NEAR(take.run(3).position.x, 270, 30);
    take.run(1);
    EXPECT_NEAR(take.scene.camera().rail("flood").distance(), 40, 4);
}

struct Shrine : FilmSet {
    explicit Shrine(hooke::Context& context) : FilmSet{context} {
        camera().add_attractor({.position = {600, -100}, .radius = 300, .strength = 0.5F});
    }
};

TEST(Recipes, AnAttractorDrawsTheViewHalfWay) {
    Take<Shrine> take;
    EXPECT_THAT(take.run(1).position, is_near({0, 0}));
    EXPECT_THAT(take.visit({500, 0}).position, is_near({550, -50}, 1));
}

struct Banking : FilmSet {
    explicit Banking(hooke::Context& context) : FilmSet{context} {
        camera().add_rule([](hooke::Framing& framing) { framing.pose.angle += framing.target.velocity.x / 40; });
    }
};

TEST(Recipes, ARuleTiltsTheViewWithSpeed) {
    Take<Banking> take;
    take.scene.hero.set_velocity({200, 0});
    EXPECT_NEAR(take.run(3).angle, 5, 0.01F);
}

struct Blast : FilmSet {
    using FilmSet::FilmSet;

    void explode() { camera().shake(0.7F); }

    void fire() { camera().kick(-10.0F * hooke::direction(hero.angle())); }
};

TEST(Recipes, ShakeMovesTheViewAndWearsOff) {
    Take<Blast> take;
    take.scene.explode();
    EXPECT_GT(glm::length(take.run(0.05F).position) + glm::length(take.run(0.05F).position), 0.5F);
    EXPECT_THAT(take.run(1).position, is_near({0, 0}));
}

TEST(Recipes, AKickKnocksTheViewBackOnce) {
    Take<Blast> take;
    take.scene.fire();
    EXPECT_THAT(take.run(0.07F).position, is_near({-8, 0}, 4));
    EXPECT_THAT(take.run(2).position, is_near({0, 0}, 0.1F));
}

struct Vault : FilmSet {
    explicit Vault(hooke::Context& context) : FilmSet{context} {
        spawn({.kind = "key",
               .position = {100, 0},
               .body = hooke::Body::fixed,
               .shape = hooke::Shape::circle(8),
               .collision = {.sensor = true}});
        const hooke::WallId door = walls().add(hooke::Outline::box({{200, -1000}, {216, 1000}}));
        on_enter(hero, "key", [this, door] { walls().enable(door, false); });
    }
};

TEST(Recipes, ADoorHidesWhatIsBehindItUntilItOpens) {
    Take<Vault> take;
    take.run(2);
    EXPECT_NEAR(take.view().bounds().max.x, 200, 0.5F);
    EXPECT_THAT(take.visit({100, 0}).position, is_near({100, 0}, 1));
}

struct Press : FilmSet {
    using FilmSet::FilmSet;

    void update(float /*dt*/) override { walls().place(ceiling, {0, 20 * static_cast<float>(time())}); }

    hooke::WallId ceiling = walls().add(hooke::Outline::box({{-1000, -300}, {1000, -200}}));
};

TEST(Recipes, AMovingWallPushesTheView) {
    Take<Press> take;
    take.run(5);
    EXPECT_NEAR(take.view().bounds().min.y, -100, 1);
}

} // namespace
} // namespace recipes
