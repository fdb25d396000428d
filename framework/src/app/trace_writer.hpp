#pragma once

#include <hooke/camera/view.hpp>

#include <optional>
#include <ostream>

namespace hooke {

/// Writes a trace: CSV with one row for each frame drawn, in numbers that read back exactly.
class TraceWriter {
public:
    /// Writes the header to `out`, which must outlive the writer.
    explicit TraceWriter(std::ostream& out);

    /// Writes the frame at `time` seconds. Without a target, its cells are left empty.
    void row(double time, const View& view, std::optional<Vec2> target);

private:
    std::ostream* out_;
};

} // namespace hooke
