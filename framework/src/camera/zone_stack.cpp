#include "camera/zone_stack.hpp"

#include "camera/require.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr float edge_tolerance = 1.0F / 32.0F; // px

bool is_on_edge(const Zone& zone, Vec2 point) {
    return glm::distance(zone.area.nearest(point), point) <= edge_tolerance;
}

} // namespace

void ZoneStack::add(Zone zone) {
    require::amount("a zone's blend_time", zone.blend_time);
    for (const Vec2 corner : zone.area.points) {
        require::point("a zone's corner", corner);
    }
    const Rect bounds = zone.area.bounds();
    if (!zone.area.closed || zone.area.points.size() < 3 || bounds.size().x == 0.0F || bounds.size().y == 0.0F) {
        throw Error{"a zone has no area; make it a rectangle, an ellipse or a polygon"};
    }
    std::shared_ptr<Walls> room;
    if (zone.confine) {
        room = std::make_shared<Walls>();
        room->set_bounds(zone.area);
    }
    states_.push_back({bounds, std::abs(zone.area.signed_area()), std::move(room)});
    zones_.push_back(std::move(zone));
    active_.reserve(states_.capacity());
    nearby_.reserve(states_.capacity());
    searched_.reset();
}

std::optional<Transition> ZoneStack::update(const Target& target, float margin, float dt) {
    const Vec2 point = target.position;
    const auto top = [this] { return active_.empty() ? nullptr : &zones_[active_.back()]; };
    const Zone* const old_top = top();
    const Zone* changed = nullptr;

    std::erase_if(active_, [&](std::size_t index) {
        const bool left = !holds(index, point, margin, dt);
        changed = left ? &zones_[index] : changed;
        return left;
    });

    find_nearby(point);
    const auto enter_each = [&](auto is_inside) {
        for (const std::size_t index : nearby_) {
            if (states_[index].bounds.grown(edge_tolerance).contains(point) &&
                std::ranges::find(active_, index) == active_.end() && is_inside(zones_[index])) {
                const auto priority_of = [this](std::size_t other) { return zones_[other].priority; };
                active_.insert(std::ranges::upper_bound(active_, priority_of(index), {}, priority_of), index);
                states_[index].outside_for = 0.0F;
                changed = !changed || active_.back() == index ? &zones_[index] : changed;
            }
        }
    };
    // A floor belongs to the zone above it. Any other edge of a room counts where no room has the target yet.
    const Vec2 above = point - edge_tolerance * (target.down == Vec2{} ? Vec2{0.0F, 1.0F} : normalized(target.down));
    enter_each([above](const Zone& zone) { return zone.area.contains(above); });
    enter_each([&](const Zone& zone) { return zone.confine && !room() && is_on_edge(zone, point); });

    if (!changed) {
        return std::nullopt;
    }
    return Transition{.seconds = changed->blend_time, .secondary = top() == old_top};
}

std::shared_ptr<const Walls> ZoneStack::room() const {
    const auto found = std::find_if(active_.rbegin(), active_.rend(), [this](auto at) { return zones_[at].confine; });
    return found == active_.rend() ? nullptr : states_[*found].room;
}

// Every zone is looked at only when the point has gone some way, so a tick costs little among thousands.
void ZoneStack::find_nearby(Vec2 point) {
    constexpr float reach = 256.0F; // px
    if (searched_ && searched_->contains(point)) {
        return;
    }
    searched_ = Rect{point, point}.grown(reach);
    nearby_.clear();
    for (std::size_t index = 0; index < states_.size(); ++index) {
        if (states_[index].bounds.overlaps(*searched_)) {
            nearby_.push_back(index);
        }
    }
    std::ranges::sort(nearby_, {}, [this](std::size_t index) { return std::pair{-states_[index].area, index}; });
}

bool ZoneStack::holds(std::size_t index, Vec2 point, float margin, float dt) {
    constexpr float room_patience = 0.5F; // seconds; a target just outside its room drags the view with it
    const Zone& zone = zones_[index];
    float& outside_for = states_[index].outside_for;
    if (zone.area.contains(point) || is_on_edge(zone, point)) {
        outside_for = 0.0F;
        return true;
    }
    outside_for += dt;
    return glm::distance(zone.area.nearest(point), point) < margin && (!zone.confine || outside_for <= room_patience);
}

} // namespace hooke
