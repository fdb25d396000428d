#pragma once

#include "support/matchers.hpp"

#include <hooke/hooke.hpp>

#include <cmath>

namespace recipes {

using hooke::test::is_near;

/// Where each recipe starts: a boundless world, and a camera that follows a hero at the origin.
struct FilmSet : hooke::Scene {
    explicit FilmSet(hooke::Context& context) : Scene{context} { camera().follow(hero); }

    hooke::Entity add_actor(hooke::Vec2 position) {
        return spawn({.position = position, .body = hooke::Body::dynamic, .shape = hooke::Shape::circle(8)});
    }

    hooke::Entity hero = add_actor({});
};

/// A game of one recipe. Its camera has no dead zone and no look-ahead, so it rests just on its target.
template <class Recipe>
struct Take {
    hooke::Game game{
        {},
        hooke::scene_factory<Recipe>(),
        {.config = {.assignments = {"dead_zone.width=0", "dead_zone.height=0", "look_ahead.enabled=false"}}}};
    Recipe& scene = *game.find<Recipe>();

    hooke::View view(int camera = 0) const { return scene.camera(camera).view(); }

    /// Plays for a while, and returns the camera's pose.
    hooke::Pose run(float seconds, const hooke::InputFrame& frame = {}) {
        for (long tick = std::lround(seconds * 60.0F); tick > 0; --tick) {
            game.tick(frame);
        }
        return view().pose;
    }

    /// Moves the hero without a cut, and lets the camera come to rest.
    hooke::Pose visit(hooke::Vec2 place) {
        scene.hero.move_to(place);
        return run(4);
    }
};

} // namespace recipes
