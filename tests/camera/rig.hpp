#pragma once

#include "support/film.hpp"
#include "support/matchers.hpp"

#include <hooke/camera/camera.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace hooke::test {

inline constexpr float tick_time = 1.0F / 60.0F;

/// A 1280 x 720 view on a critically damped spring, with no dead zone and no look-ahead.
inline CameraSettings plain_settings() {
    CameraSettings settings;
    settings.view = {.width = 1280, .height = 720};
    settings.spring = {.stiffness = 100, .damping = 20.0F};
    settings.dead_zone.width = settings.dead_zone.height = 0;
    settings.look_ahead.enabled = false;
    return settings;
}

/// Walls whose bounds are one polygon.
inline std::shared_ptr<Walls> bounded_by(const Outline& shape) {
    auto walls = std::make_shared<Walls>();
    walls->set_bounds(shape);
    return walls;
}

/// Whether `point` is on screen.
inline bool shows(const View& view, Vec2 point) { return Rect{{}, view.size}.contains(view.to_screen(point)); }

/// Whether a wall crosses the view's rim.
inline bool leaks(View view, const Walls& walls) {
    view.size -= 0.1F;
    const auto corners = view.corners();
    for (std::size_t side = 0; side < corners.size(); ++side) {
        if (!walls.is_open(corners[side]) || walls.raycast(corners[side], corners[(side + 1) % corners.size()])) {
            return true;
        }
    }
    return false;
}

/// A camera that follows `target`, and the views that it has given.
struct Rig {
    std::optional<Target> target;
    Camera camera;
    std::vector<View> film;

    explicit Rig(const CameraSettings& settings = plain_settings(), Vec2 start = {},
                 std::shared_ptr<const Walls> walls = {})
        : target{Target{.position = start}}, camera{settings, std::move(walls)} {
        camera.follow([this] { return target; });
        camera.tick(0);
        film.push_back(camera.view());
    }
    Rig(const Rig&) = delete;
    Rig& operator=(const Rig&) = delete;

    /// Runs one tick, in which the target moves at its velocity.
    void tick(bool paused = false) {
        if (target && !paused) {
            target->position += target->velocity * tick_time;
        }
        camera.tick(tick_time, paused);
        film.push_back(camera.view());
    }

    /// Runs for some time.
    void run(float seconds, bool paused = false) {
        for (long left = std::lround(seconds / tick_time); left > 0; --left) {
            tick(paused);
        }
    }

    /// Moves the target to `goal` in a straight line, and stops it there.
    void walk_to(Vec2 goal, float seconds) {
        target->velocity = (goal - target->position) / seconds;
        run(seconds);
        target->position = goal;
        target->velocity = {};
    }

    Pose pose() const { return camera.view().pose; }
    Vec2 center() const { return pose().position; }

    /// The greatest change in the velocity of a corner of the view from one tick to the next, in px/s.
    float worst_jolt() const { return test::worst_jolt(film); }

    /// How many of the views so far crossed a wall.
    long leak_count(const Walls& walls) const {
        return std::ranges::count_if(film, [&walls](const View& view) { return leaks(view, walls); });
    }
};

} // namespace hooke::test
