#pragma once

#include "trace.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// A picture of a trace: the target and the camera over the level, and each of the view's numbers over time.
class Plot {
public:
    /// An empty plot of a trace that lasts `duration` seconds.
    explicit Plot(double duration) : duration_{duration} {}

    /// Takes in the next frame. Of a long trace, only as many are kept as the picture can show.
    void add(const TraceFrame& frame);
    /// The picture, with the walls and the camera's zones, rails and attractors. It needs at least one frame.
    std::string svg(std::string_view title, const Walls& walls, const Camera& camera) const;

private:
    double duration_;
    std::vector<TraceFrame> frames_;
};

} // namespace hooke
