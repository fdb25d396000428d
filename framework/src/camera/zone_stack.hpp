#pragma once

#include <hooke/camera/shot.hpp>
#include <hooke/camera/walls.hpp>

#include "camera/blend.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// A camera's zones, and which of them hold its target.
class ZoneStack {
public:
    /// Adds a zone. Throws `Error` for one without an area, or with a bad blend time.
    void add(Zone zone);

    /// Enters the zones that hold `target`, and leaves those that it is more than `margin` outside.
    /// Returns how to blend if anything changed.
    std::optional<Transition> update(const Target& target, float margin, float dt);

    /// Every zone.
    const std::deque<Zone>& zones() const { return zones_; }
    /// The indices of the zones that apply, the topmost last.
    std::span<const std::size_t> active() const { return active_; }
    /// The walls of the topmost zone that confines, or null.
    std::shared_ptr<const Walls> room() const;

private:
    struct ZoneState {
        Rect bounds;
        float area;
        std::shared_ptr<const Walls> room;
        float outside_for = 0.0F; // seconds
    };

    void find_nearby(Vec2 point);
    bool holds(std::size_t index, Vec2 point, float margin, float dt);

    std::deque<Zone> zones_;
    std::vector<ZoneState> states_; // one for each zone
    std::vector<std::size_t> active_;
    std::vector<std::size_t> nearby_; // those that touch `searched_`, the largest first
    std::optional<Rect> searched_;
};

} // namespace hooke
