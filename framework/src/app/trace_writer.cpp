#include "app/api/trace_writer.hpp"

#include <fmt/format.h>

#include <iterator>

namespace hooke {

TraceWriter::TraceWriter(std::ostream& out) : out_{&out} { out << first_columns << '\n'; }

void TraceWriter::row(double time, const View& view, std::optional<Vec2> target) {
    fmt::memory_buffer line;
    const auto end = std::back_inserter(line);
    fmt::format_to(end, "{},{},{},{},{},", time, view.pose.position.x, view.pose.position.y, view.pose.angle,
                   view.pose.zoom);
    if (target) {
        fmt::format_to(end, "{},{},{}\n", target->x, target->y, view.overhang);
    } else {
        fmt::format_to(end, ",,{}\n", view.overhang);
    }
    out_->write(line.data(), static_cast<std::streamsize>(line.size()));
}

} // namespace hooke
