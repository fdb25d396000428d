#pragma once

#include "support/film.hpp"
#include "support/leaks.hpp"
#include "support/matchers.hpp"

#include <hooke/camera/mount.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>
#include <vector>

namespace hooke::test {

inline constexpr float frame_time = 1.0F / 60.0F;

/// A 1280 x 720 view on a critically damped spring.
inline MountSettings wide_screen() {
    return {.view = {.width = 1280, .height = 720}, .spring = {.stiffness = 100, .damping = 20.0F}};
}

/// The rectangle between two corners, as an outline.
inline Outline box_from(Vec2 min, Vec2 max) { return Outline::box({min, max}); }

/// A mount that follows a point among walls, and what it has shown.
struct Stand {
    std::shared_ptr<Walls> walls = std::make_shared<Walls>();
    LeakChecker checker;
    MountSettings settings = wide_screen();
    Aim aim;
    bool anchored = true; ///< False to aim at the point as a blend or a fixed shot does.
    Mount mount{walls};
    std::vector<View> film; ///< One view a tick.
    int leaks = 0;          ///< Views, between ticks too, that showed something behind a wall.
    int losses = 0;         ///< Views that did not show the target.

    explicit Stand(const std::vector<Outline>& bounds = {}, const std::vector<Outline>& islands = {})
        : checker{unite(bounds), islands} {
        walls->set_bounds(bounds);
        for (const Outline& island : islands) {
            walls->add(island);
        }
    }

    Vec2 target() const { return aim.pose.position; }
    Pose pose() const { return mount.view().pose; }
    Vec2 center() const { return pose().position; }

    std::vector<Vec2> mask(float alpha = 1) const {
        std::vector<Vec2> triangles;
        mount.mask(alpha, triangles);
        return triangles;
    }

    /// Cuts to `place`.
    void start_at(Vec2 place) {
        aim.anchor = aim.pose.position = place;
        mount.cut(aim, settings);
        film = {mount.view()};
        judge(1.0F, place);
    }

    /// Runs one tick with the target at `place`.
    void tick(Vec2 place, float dt = frame_time) {
        const Vec2 was = std::exchange(aim.pose.position, place);
        aim.anchor = anchored ? std::optional{place} : std::nullopt;
        mount.tick(aim, settings, dt);
        film.push_back(mount.view());
        judge(1.0F, place);
        judge(0.4F, glm::mix(was, place, 0.4F));
    }

    /// Moves the target to `place` in a straight line.
    void walk_to(Vec2 place, float speed) {
        while (target() != place) {
            tick(approach(target(), place, speed * frame_time));
        }
    }

    /// Lets time pass.
    void wait(float seconds) {
        for (long left = std::lround(seconds / frame_time); left > 0; --left) {
            tick(target());
        }
    }

    /// The speed of the fastest corner so far, in px/s.
    double top_corner_speed() const {
        double furthest = 0.0;
        for (std::size_t i = 1; i < film.size(); ++i) {
            furthest = std::max(furthest, LeakChecker::corner_travel(film[i - 1], film[i]));
        }
        return furthest / frame_time;
    }

    /// The worst jolt so far, scaled to a view 360 px high.
    float top_jolt() const { return worst_jolt(film) * 360 / static_cast<float>(settings.view.height); }

    /// The greatest zoom so far.
    float top_zoom() const {
        return std::ranges::max(film, {}, [](const View& view) { return view.pose.zoom; }).pose.zoom;
    }

    /// The greatest overhang so far.
    float top_overhang() const { return std::ranges::max(film, {}, &View::overhang).overhang; }

private:
    void judge(float alpha, Vec2 target) {
        const View view = mount.view(alpha);
        leaks += settings.walls.enabled && checker.leaks_past(view, mask(alpha)) ? 1 : 0;
        losses += anchored && !LeakChecker::shows(view, target) ? 1 : 0;
    }
};

} // namespace hooke::test
