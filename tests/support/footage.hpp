#pragma once

#include "support/film.hpp"
#include "support/leaks.hpp"

#include <hooke/app/game.hpp>

#include <gtest/gtest.h>

#include <vector>

namespace hooke::test {

/// Plays a game to its end, and returns the first camera's view after each tick.
inline std::vector<View> film_of(Game& game) {
    std::vector<View> film;
    while (game.running()) {
        game.tick();
        film.push_back(game.context().scenes.base().camera().view());
    }
    return film;
}

/// The jolt with which the view at `frame` was reached.
inline float jolt_at(std::span<const View> film, std::size_t frame) { return worst_jolt(film.subspan(frame - 2, 3)); }

/// Whether the frame drawn at `alpha` shows `subject`, unmasked, and nothing that lies behind a wall.
inline testing::AssertionResult is_well_shot(const Camera& camera, float alpha, const LeakChecker& walls,
                                             Vec2 subject) {
    const View view = camera.view(alpha);
    std::vector<Vec2> mask;
    camera.mask(alpha, mask);
    if (walls.leaks_past(view, mask)) {
        return testing::AssertionFailure() << "the view leaks";
    }
    if (!LeakChecker::shows(view, subject) || LeakChecker::covers(mask, subject)) {
        return testing::AssertionFailure() << "the subject is out of sight";
    }
    return testing::AssertionSuccess();
}

} // namespace hooke::test
