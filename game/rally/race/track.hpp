#pragma once

#include <hooke/level/level.hpp>

namespace dustline {

/// The middle of the road: a loop that starts at the finish line, and runs the way of the race.
class Track {
public:
    explicit Track(hooke::Outline line) : line_{std::move(line)}, length_{line_.length()} {}
    /// The level's polygon of class `racing_line`. Throws `hooke::Error` if it has none.
    static Track of(const hooke::Level& level);

    const hooke::Outline& line() const { return line_; }
    float length() const { return length_; }
    /// How far round the lap `point` lies.
    float distance_of(hooke::Vec2 point) const { return line_.distance_along(point); }
    /// The point at any distance, before the line or laps after it.
    hooke::Vec2 point_at(float distance) const { return line_.point_at(distance); }
    /// The way that the road runs there, in degrees.
    float angle_at(float distance) const { return hooke::angle_of(point_at(distance + 8) - point_at(distance - 8)); }

private:
    hooke::Outline line_;
    float length_;
};

} // namespace dustline
