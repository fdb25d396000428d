#pragma once

#include <hooke/scene/scene.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace coil {

/// A line for each thing that keeps the scene's map from being played, with the flag that mends it; empty if none does.
///
/// `start` is where `start_name` was found, if it was.
std::string lacks(const hooke::Scene& scene, std::string_view start_name, std::optional<hooke::Vec2> start);

/// A line that suggests a scale, if the map's tiles are too high to jump; otherwise empty.
std::string scale_advice(const hooke::Scene& scene);

} // namespace coil
