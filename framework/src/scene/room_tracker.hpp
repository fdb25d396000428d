#pragma once

#include "scene/room_layout.hpp"

#include <hooke/camera/shot.hpp>

#include <memory>
#include <optional>
#include <utility>

namespace hooke {

class World;

/// Follows one camera's target from room to room. It reads nothing of the view, so play may depend on it.
class RoomTracker {
public:
    /// Starts in the layout's first room. Given `physics`, a slide begins as soon as the target is sure to cross.
    explicit RoomTracker(std::shared_ptr<RoomLayout> layout, const World* physics = nullptr)
        : layout_{std::move(layout)}, physics_{physics}, room_{layout_->first_room()}, shown_{room_} {}

    /// Takes the target's new place, and says where that confines the view.
    Confinement follow(const Target& target);

    /// The room that the target is in, or last was in.
    std::size_t room() const { return room_; }
    /// Where the target is, if there has been one.
    const std::optional<Vec2>& position() const { return position_; }
    /// Whether the target has appeared or jumped since this was last asked.
    bool take_jump() { return std::exchange(jumped_, false); }
    /// The seconds that play is to stand still for a slide that has begun since this was last asked.
    float take_freeze() { return std::exchange(freeze_, 0.0F); }

private:
    const RoomSettings& way_between(std::size_t from, std::size_t to) const;
    void enter(std::size_t next, bool jumped);
    std::size_t room_ahead(const Target& target) const;

    std::shared_ptr<RoomLayout> layout_;
    const World* physics_;
    std::size_t room_;
    std::size_t shown_;               // which the view keeps to
    std::optional<std::size_t> left_; // the room before, while the target is at its door
    std::optional<Vec2> position_;
    unsigned teleports_ = 0;
    bool jumped_ = false;
    float slide_time_ = 0.0F;
    float freeze_ = 0.0F;
};

} // namespace hooke
