#pragma once

#include "platformer/works/dialogue.hpp"
#include "platformer/works/player.hpp"
#include "platformer/works/progress.hpp"

#include <hooke/level/world_map.hpp>

#include <string_view>
#include <vector>

namespace coil::works {

/// What the chapter's behaviours share. The scene owns it all, so this is safe to copy.
struct Chapter {
    hooke::Scene& scene;
    Progress& progress;
    Player& player;
    Dialogue& dialogue;

    /// Whether an object has been dealt with, in this sitting or an earlier one.
    bool is_done(const hooke::Object& object) const { return progress.done.contains(object.uid); }
    /// Notes that it has. False if that was known.
    bool set_done(const hooke::Object& object) const { return progress.done.insert(object.uid).second; }
    /// The object, in any room, that `owner`'s property names. Throws `Error`, with the line.
    const hooke::Object& linked(const hooke::Object& owner, std::string_view property) const;
};

/// The objects of a class in every room, awake or not.
std::vector<const hooke::Object*> objects_in(const hooke::WorldMap& world, std::string_view kind);

/// The style of a sprite that stands on its position and faces `way`: right if that is positive.
inline hooke::SpriteStyle standing(float way = 1.0F) { return {.origin = {0.5F, 1.0F}, .flip_x = way < 0.0F}; }

/// A box that stands on its entity's position.
inline hooke::Shape standing_box(hooke::Vec2 size) { return hooke::Shape::box(size, {0.0F, -size.y / 2.0F}); }

} // namespace coil::works
