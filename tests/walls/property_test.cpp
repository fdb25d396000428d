#include "walls/stand.hpp"

#include <hooke/core/random.hpp>

namespace hooke::test {
namespace {

// Draws what a level's designer and a game's tuner might come up with.
class Dice : public Random {
public:
    using Random::Random;

    Vec2 point(float reach) { return {between(-reach, reach), between(-reach, reach)}; }
    float scale(float low, float high) { return std::exp(between(std::log(low), std::log(high))); }

    Outline shape(float size) {
        const Vec2 extent{between(0.2F, 1) * size, between(0.2F, 1) * size};
        if (chance(0.5F)) {
            return Outline::box(Rect::around({}, glm::round(extent))).placed({}, chance(0.6F) ? 0 : between(0, 90));
        }
        Outline star;
        const int corners = 3 + below(14);
        const float roughness = between(0, 0.7F);
        for (int corner = 0; corner < corners; ++corner) {
            const Vec2 way = direction(360.0F * static_cast<float>(corner) / static_cast<float>(corners));
            star.points.push_back(way * extent * (1 - between(0, roughness)));
        }
        if (chance(0.15F)) {
            std::swap(star.points[0], star.points[2]); // now it crosses itself
        }
        return star;
    }

    std::vector<Outline> bounds() {
        std::vector<Outline> shapes;
        for (int left = 1 + below(4); left > 0; --left) {
            shapes.push_back(shape(1600).placed(glm::round(point(400))));
        }
        return shapes;
    }

    std::vector<Outline> obstacles() {
        std::vector<Outline> shapes;
        for (int left = below(5); left > 0; --left) {
            const Outline line{{point(200), point(200), point(200)}, false};
            const Outline placed = (chance(0.4F) ? line : shape(150)).placed(point(700));
            const std::vector<Outline> rims = placed.closed ? unite({&placed, 1}) : std::vector{placed};
            shapes.insert(shapes.end(), rims.begin(), rims.end());
        }
        return shapes;
    }

    MountSettings settings() {
        MountSettings drawn{.view = {200 + below(600), 150 + below(400)}};
        drawn.spring = spring_with_frequency(scale(0.2F, 30), scale(0.05F, 4), scale(0.1F, 10));
        drawn.zoom_spring = spring_with_frequency(scale(0.3F, 5), scale(0.3F, 2));
        drawn.angle_spring = spring_with_frequency(scale(0.3F, 5), scale(0.1F, 2));
        drawn.hard_zone = {between(0, 1), between(0, 1)};
        drawn.shake.distance = between(0, 40);
        drawn.walls.margin = chance(0.5F) ? 0 : between(0, 12);
        drawn.walls.max_pull_in = chance(0.2F) ? 1 : scale(1, 64);
        drawn.walls.give = chance(0.5F) ? 0 : scale(0.1F, 4);
        return drawn;
    }

    float time_step() { return chance(0.9F) ? scale(1.0F / 500, 1.0F / 20) : scale(1.0e-6F, 2); }

    // Now and then, asks for something else.
    void stir(Stand& stand) {
        if (chance(0.03F)) {
            stand.aim.pose.angle = chance(0.4F) ? 90.0F * static_cast<float>(below(4)) : between(-180, 180);
            stand.aim.pose.zoom = scale(0.5F, 2);
            stand.aim.look_ahead = point(150);
        }
        if (chance(0.01F)) {
            stand.mount.add_trauma(between(0, 1));
            stand.mount.kick(point(30));
        }
    }
};

class Property : public testing::TestWithParam<std::uint32_t> {
protected:
    bool is_well_in_the_open(Vec2 point) const {
        return stand.checker.is_open(point) && stand.checker.clearance(point, point) > 3;
    }

    // Walks among random points, through walls or not, and calls `check` after each tick until something fails.
    template <class Check>
    void roam(bool through_walls, Check check) {
        stand.start_at(dice.point(800));
        for (int tries = 0; tries < 100 && !is_well_in_the_open(stand.target()); ++tries) {
            stand.start_at(dice.point(800));
        }
        Vec2 bound_for = stand.target();
        const float speed = dice.scale(100, 900);
        for (int tick = 0; tick < 300 && !HasFailure(); ++tick) {
            for (int tries = 0; tries < 20 && bound_for == stand.target(); ++tries) {
                const Vec2 next = stand.target() + dice.point(400);
                if (through_walls || stand.checker.clearance(stand.target(), next) > stand.settings.walls.margin + 3) {
                    bound_for = next;
                }
            }
            dice.stir(stand);
            const float dt = dice.time_step();
            stand.tick(approach(stand.target(), bound_for, speed * dt), dt);
            SCOPED_TRACE(tick);
            EXPECT_EQ(stand.leaks, 0);
            check(stand.mount.view());
        }
    }

    Dice dice{GetParam()};
    std::vector<Outline> bounds = dice.bounds();
    std::vector<Outline> obstacles = dice.obstacles();
    Stand stand{bounds, obstacles};

    Property() { stand.settings = dice.settings(); }
};

TEST_P(Property, ATargetInTheOpenIsAlwaysShownAndNothingBehindAWallIs) {
    roam(false, [this](const View& view) {
        EXPECT_EQ(stand.losses, 0);
        EXPECT_LE(view.pose.zoom, stand.mount.report().free.zoom * stand.settings.walls.max_pull_in * 1.0001F);
    });
}

TEST_P(Property, WithoutGiveNoWallIsCrossedWhileTheViewCanPullIn) {
    stand.settings.walls.give = 0;
    stand.settings.walls.max_pull_in = 64;
    roam(false, [this](const View& view) {
        EXPECT_EQ(stand.losses, 0);
        if (stand.top_zoom() < stand.mount.report().free.zoom * 16) {
            EXPECT_EQ(view.overhang, 0);
        }
    });
}

TEST_P(Property, ATargetThatGoesThroughWallsIsShownAndNothingBehindThemIs) {
    roam(true, [this](const View& /*view*/) { EXPECT_EQ(stand.losses, 0); });
}

TEST_P(Property, NorDoWallsThatChange) {
    roam(true, [this](const View& /*view*/) {
        if (dice.chance(0.02F)) {
            bounds = dice.bounds();
            stand.walls->set_bounds(bounds);
            stand.checker = LeakChecker{unite(bounds), obstacles};
        }
    });
}

TEST_P(Property, NorDoTargetsAndRoomsThatComeAndGo) {
    roam(true, [this](const View& /*view*/) {
        stand.anchored = dice.chance(0.03F) ? !stand.anchored : stand.anchored;
        if (dice.chance(0.01F)) {
            const auto room = std::make_shared<Walls>();
            room->set_bounds(dice.shape(1200).placed(stand.mount.report().anchor));
            stand.aim.room = dice.chance(0.6F) ? room : nullptr;
        }
    });
}

INSTANTIATE_TEST_SUITE_P(Seeds, Property, testing::Range(0U, 20U));

} // namespace
} // namespace hooke::test
