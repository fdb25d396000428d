#pragma once

#include <hooke/camera/view.hpp>

#include <optional>
#include <ostream>
#include <string_view>

namespace hooke {

/// Writes a trace: CSV with one row for each frame drawn, in numbers that read back exactly.
class TraceWriter {
public:
    /// The names of the columns that every trace begins with.
    static constexpr std::string_view first_columns = "t,x,y,angle,zoom,target_x,target_y,overhang";

    /// Writes the header to `out`, which must outlive the writer.
    explicit TraceWriter(std::ostream& out);

    /// Writes the frame at `time` seconds. Without a target, its cells are left empty.
    void row(double time, const View& view, std::optional<Vec2> target);

private:
    std::ostream* out_;
};

} // namespace hooke
