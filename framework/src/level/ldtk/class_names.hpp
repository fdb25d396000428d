#pragma once

#include <hooke/level/tileset.hpp>

#include <span>
#include <string>
#include <string_view>

namespace hooke::ldtk {

/// The class for one of LDtk's identifiers: it in lower case. `OneWay` and `CameraZone` are Hooke's own, too.
std::string class_of(std::string_view identifier);

/// Whether Hooke itself gives a class a meaning.
bool is_built_in(std::string_view kind);

/// Makes a tile of all these classes. The first is its own, and each other is that of a shape that covers it.
void give_classes(Tile& tile, std::span<const std::string> kinds);

} // namespace hooke::ldtk
