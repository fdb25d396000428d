#pragma once

#include "path.hpp"

#include <hooke/camera/camera.hpp>

#include <string>
#include <vector>

namespace hooke {

/// One line of `hooke check`'s report.
struct Remark {
    std::string text;
    bool warns = false; ///< Otherwise it is what the camera is meant to do.
};

/// Plays `path` without shake, and names the worst jolts, the worst masking, and where the target is off screen.
std::vector<Remark> review_path(Camera& camera, const Walls& walls, const Path& path);

} // namespace hooke
