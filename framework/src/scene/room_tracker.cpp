#include "scene/room_tracker.hpp"

#include "physics/api/world.hpp"

namespace hooke {
namespace {

constexpr float room_margin = 4.0F;     // px that a target must go back into the room that it has just left
constexpr float longest_step = 128.0F;  // px in a tick; more is a jump
constexpr float lead_time = 0.15F;      // s by which a slide may begin before the target crosses
constexpr float walking_speed = 120.0F; // px/s

float slide_time_of(const RoomSettings& way) {
    return way.passing == RoomSettings::Passing::slide ? way.slide_time : 0.0F;
}

} // namespace

Confinement RoomTracker::follow(const Target& target) {
    const bool teleported = std::exchange(teleports_, target.teleports) != target.teleports;
    const bool jumped = teleported || !position_ || glm::distance(*position_, target.position) > longest_step;
    position_ = target.position;
    jumped_ = jumped_ || jumped;

    const RoomIndex& rooms = layout_->index();
    if (left_ && (jumped || !rooms.bounds(*left_).grown(room_margin).contains(target.position))) {
        left_.reset();
    }
    // A floor belongs to the room above it.
    const Vec2 up = target.down == Vec2{} ? Vec2{0.0F, -1.0F} : -normalized(target.down);
    const Vec2 lift = target.on_ground ? up : Vec2{};
    if (const std::optional<std::size_t> next = rooms.at(target.position + lift); next && *next != room_) {
        const Vec2 body = target.position + (room_margin + 1.0F) * lift;
        const bool lingers = next == left_ && rooms.bounds(room_).grown(room_margin).contains(body) &&
                             !rooms.bounds(*next).grown(-room_margin).contains(body);
        if (!lingers) {
            enter(*next, jumped);
        }
    }
    if (const std::size_t ahead = room_ahead(target); ahead != shown_) {
        slide_time_ = slide_time_of(way_between(std::exchange(shown_, ahead), ahead));
    }
    return {layout_->walls(shown_), slide_time_};
}

// The room that is entered decides how, unless it flows: so a way is passed alike in both directions.
const RoomSettings& RoomTracker::way_between(std::size_t from, std::size_t to) const {
    return layout_->settings(layout_->flows(to) ? from : to);
}

void RoomTracker::enter(std::size_t next, bool jumped) {
    const RoomSettings& way = way_between(room_, next);
    freeze_ = way.freeze && !jumped ? slide_time_of(way) : 0.0F;
    left_ = std::exchange(room_, next);
}

// A slide from rest could not keep up with a target that is already at the screen's edge.
std::size_t RoomTracker::room_ahead(const Target& target) const {
    // A fall is sure to go on, but a walk may stop at the door.
    const Vec2 down = target.on_ground ? Vec2{} : normalized(target.down);
    const Vec2 fall = down * glm::dot(target.velocity, down);
    const Vec2 walk = target.velocity - fall;
    const Vec2 middle = target.position + target.to_middle;
    Vec2 ahead = middle + (target.velocity - limited(walk, walking_speed)) * lead_time;

    const RoomIndex& rooms = layout_->index();
    const Rect here = rooms.bounds(room_).grown(room_margin);
    if (!physics_ || here.contains(ahead)) {
        return room_;
    }
    if (const std::optional<Hit> hit = physics_->raycast(middle, ahead)) {
        ahead = hit->point;
    }
    const std::size_t next = here.contains(ahead) ? room_ : rooms.at(ahead).value_or(room_);
    const RoomSettings& way = way_between(room_, next);
    return slide_time_of(way) > 0.0F && !way.freeze ? next : room_;
}

} // namespace hooke
