#include "scene/room_tracker.hpp"

namespace hooke {
namespace {

constexpr float room_margin = 4.0F;    // px that a target must go back into the room that it has just left
constexpr float longest_step = 128.0F; // px in a tick; more is a jump

} // namespace

Confinement RoomTracker::follow(const Target& target) {
    const bool teleported = std::exchange(teleports_, target.teleports) != target.teleports;
    const bool jumped = teleported || !position_ || glm::distance(*position_, target.position) > longest_step;
    position_ = target.position;
    jumped_ = jumped_ || jumped;

    const RoomIndex& rooms = plan_->index();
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
    return {plan_->walls(room_), slide_time_};
}

// The room that is entered decides how, unless it flows: so a way is passed alike in both directions.
void RoomTracker::enter(std::size_t next, bool jumped) {
    const RoomSettings& way = plan_->settings(plan_->flows(next) ? room_ : next);
    const bool slides = way.passing == RoomSettings::Passing::slide;
    slide_time_ = slides ? way.slide_time : 0.0F;
    freeze_ = way.freeze && !jumped ? slide_time_ : 0.0F;
    left_ = std::exchange(room_, next);
}

} // namespace hooke
