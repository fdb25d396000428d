#pragma once

#include <hooke/core/math.hpp>

#include <cstddef>
#include <vector>

namespace hooke {

/// Frames a second that the mixer plays. A frame is a sample for the left speaker, and one for the right.
inline constexpr int output_rate = 48'000;

/// A decoded sound. It keeps its file's rate, since only while it plays is it known what follows its last frame.
struct Sound {
    std::vector<Vec2> frames;
    int rate = output_rate; ///< Frames a second.

    /// The wave at `position` frames in. Past either end lies silence or, if `looping`, the other end.
    Vec2 at(double position, bool looping) const;
};

} // namespace hooke
