#pragma once

#include <hooke/scene/scene.hpp>

namespace coil {

/// Puts a platform on each of the level's `lift` polylines.
void add_lifts(hooke::Scene& scene);

} // namespace coil
