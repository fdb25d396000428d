#pragma once

#include <hooke/scene/scene.hpp>

#include <string_view>

namespace coil {

/// The object that `owner`'s object property names, which must be of class `kind`. Throws `Error`, with the line.
const hooke::Object& linked(const hooke::WorldMap& world, const hooke::Object& owner, std::string_view property,
                            std::string_view kind);

/// `owner`'s number property, from 1 to 2,000, or `fallback` if it has none. Throws `Error`, with the line.
float measure(const hooke::Object& owner, std::string_view property, float fallback);

/// Something that stays where it is, shows `clip` of `sprite`, and notices what overlaps `shape`.
hooke::EntityDef fixture(std::string_view sprite, std::string_view clip, hooke::Shape shape);

/// An unseen area, of its object's shape, that notices what overlaps it.
inline hooke::EntityDef trigger() { return {.body = hooke::Body::fixed, .collision = {.sensor = true}}; }

} // namespace coil
