#pragma once

#include "camera/rig.hpp"
#include "support/leaks.hpp"

namespace hooke::test {

/// A camera with the settings that it comes with, among walls, whose every frame is judged.
struct Course : Rig {
    LeakChecker checker;
    int leaks = 0;  ///< Frames that showed something behind a wall.
    int losses = 0; ///< Frames that did not show the target.

    Course(const std::vector<Outline>& bounds, Vec2 start, const CameraSettings& settings = {})
        : Rig{settings, start, walls_of(bounds)}, checker{unite(bounds)} {}

    std::vector<Vec2> mask() const {
        std::vector<Vec2> triangles;
        camera.mask(1, triangles);
        return triangles;
    }

    /// Runs one tick with the target at `place`.
    void step_to(Vec2 place) {
        target->velocity = (place - target->position) / tick_time;
        target->position = place;
        camera.tick(tick_time);
        film.push_back(camera.view());
        leaks += checker.leaks_past(film.back(), mask()) ? 1 : 0;
        losses += LeakChecker::shows(film.back(), place) ? 0 : 1;
    }

    void run_to(Vec2 place, float speed = 170) {
        while (target->position != place) {
            step_to(approach(target->position, place, speed * tick_time));
        }
    }

    void stand(float seconds) {
        for (long left = std::lround(seconds / tick_time); left > 0; --left) {
            step_to(target->position);
        }
    }

    float top_zoom() const {
        return std::ranges::max(film, {}, [](const View& view) { return view.pose.zoom; }).pose.zoom;
    }

private:
    static std::shared_ptr<Walls> walls_of(const std::vector<Outline>& bounds) {
        auto walls = std::make_shared<Walls>();
        walls->set_bounds(bounds);
        return walls;
    }
};

/// The rectangle that hangs from a point, as Tiled gives one.
inline Outline area(float x, float y, float width, float height) {
    return Outline::box(Rect::at({x, y}, {width, height}));
}

} // namespace hooke::test
