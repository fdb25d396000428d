#pragma once

#include "level/ldtk/json.hpp"

#include <hooke/level/layer.hpp>

#include <filesystem>
#include <vector>

namespace hooke::ldtk {

/// The world position of a point field's value: the middle of that cell of `layer`.
Vec2 point_in(const Layer& layer, const Json& point);

/// The fields of an entity in `layer`, or of a level, as properties. Those that are null are left out.
///
/// An array's items are `name.0` and so on, a reference is its entity's iid, and a tile has `name.x`, `.y`, `.w`, `.h`.
std::vector<Property> read_fields(const Json& owner, const Layer& layer, const std::filesystem::path& project);

} // namespace hooke::ldtk
