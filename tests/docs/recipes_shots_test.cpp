#include "docs/film_set.hpp"

namespace recipes {
namespace {

struct GateShot : FilmSet {
    explicit GateShot(hooke::Context& context) : FilmSet{context} {
        camera().add_shot({.id = "gate", .pose = hooke::Pose{.position = {900, -200}, .zoom = 2}, .blend_time = 1.5F});
        timers().after(4, [this] { camera().set_shot_active("gate", false); });
    }
};

TEST(Recipes, AShotLooksAwayAndComesBack) {
    Take<GateShot> take;
    const hooke::Pose away = take.run(3.9F);
    EXPECT_THAT(away.position, is_near({900, -200}, 1));
    EXPECT_NEAR(away.zoom, 2, 0.01F);
    EXPECT_THAT(take.run(4).position, is_near({0, 0}, 1));
}

struct Sniper : FilmSet {
    explicit Sniper(hooke::Context& context) : FilmSet{context} {
        camera().add_shot({.id = "wide", .settings = {{"camera.zoom", 0.5F}}});
        camera().add_shot({.id = "scope", .priority = 1, .active = false, .settings = {{"camera.zoom", 3.0F}}});
    }

    void update(float /*dt*/) override { camera().set_shot_active("scope", input().held("click")); }
};

TEST(Recipes, AShotWithoutAPoseFollowsAndOutranksOthers) {
    Take<Sniper> take;
    take.scene.hero.move_to({100, 0});
    const hooke::Pose scoped = take.run(4, take.game.compose().hold("click"));
    EXPECT_NEAR(scoped.zoom, 3, 0.01F);
    EXPECT_THAT(scoped.position, is_near({100, 0}, 1));
    EXPECT_NEAR(take.run(4).zoom, 0.5F, 0.01F);
}

struct PausedMap : FilmSet {
    using FilmSet::FilmSet;

    void update(float /*dt*/) override {
        if (input().pressed("pause")) {
            set_paused(true);
            camera().add_shot({.id = "map", .pose = hooke::Pose{.position = hero.position(), .zoom = 0.25F}});
        } else if (input().released("pause")) {
            set_paused(false);
            camera().remove_shot("map");
        }
    }
};

TEST(Recipes, AShotBlendsWhileTheWorldIsPaused) {
    Take<PausedMap> take;
    take.run(0.1F, take.game.compose().hold("pause"));
    take.scene.hero.set_velocity({50, 0});
    EXPECT_NEAR(take.run(4, take.game.compose().hold("pause")).zoom, 0.25F, 0.01F);
    EXPECT_THAT(take.scene.hero.position(), is_near({0, 0}));
    EXPECT_NEAR(take.run(4).zoom, 1, 0.01F);
    EXPECT_THAT(take.scene.hero.position(), is_near({200, 0}, 1));
}

struct HeldView : FilmSet {
    using FilmSet::FilmSet;

    void hold() { camera().add_shot({.id = "hold", .pose = camera().report().aim}); }
};

TEST(Recipes, APoseIsHeldWithItsLead) {
    Take<HeldView> take;
    take.scene.camera().aim({1, 0});
    take.run(3);
    take.scene.hold();
    EXPECT_THAT(take.visit({2000, 0}).position, is_near({80, 0}, 1));
}

struct Vista : FilmSet {
    explicit Vista(hooke::Context& context) : FilmSet{context} {
        camera().add_zone({.name = "vista",
                           .area = hooke::Outline::box({{400, -300}, {1200, 300}}),
                           .settings = {{"camera.zoom", 0.6F}, {"camera.offset_y", -80.0F}}});
    }
};

TEST(Recipes, AZoneAppliesWhileTheHeroIsInIt) {
    Take<Vista> take;
    const hooke::Pose inside = take.visit({500, 0});
    EXPECT_NEAR(inside.zoom, 0.6F, 0.01F);
    EXPECT_THAT(inside.position, is_near({500, -80}, 1));
    EXPECT_NEAR(take.visit({300, 0}).zoom, 1, 0.01F);
}

struct Rooms : FilmSet {
    explicit Rooms(hooke::Context& context) : FilmSet{context} {
        for (const float x : {0.0F, 640.0F, 1280.0F}) {
            const auto room = hooke::Rect::around({x, 0}, {640, 360});
            camera().add_zone({.area = hooke::Outline::box(room), .confine = true});
        }
    }
};

TEST(Recipes, TheViewGoesFromRoomToRoom) {
    Take<Rooms> take;
    EXPECT_THAT(take.visit({300, 100}).position, is_near({0, 0}, 1));
    EXPECT_THAT(take.visit({360, 100}).position, is_near({640, 0}, 1));
}

} // namespace
} // namespace recipes
