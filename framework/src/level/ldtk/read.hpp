#pragma once

#include <hooke/level/world_map.hpp>

namespace hooke::ldtk {

/// Whether a file is one of LDtk's. A project may also be saved as `.json`, so then its text tells.
bool is_ldtk(const std::filesystem::path& file);

/// Fills a world whose `file` is an LDtk project.
void read_project(WorldMap& world, const LoadOptions& options);

} // namespace hooke::ldtk
