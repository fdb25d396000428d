#pragma once

namespace hooke {

class Fields;

/// `[rooms]`: how play passes between the rooms of a world. They affect play, so a replay keeps them.
struct RoomSettings {
    /// How the view gets from one room to the next.
    enum class Passing {
        flow,  ///< It follows as it always does: rooms that touch are one area.
        slide, ///< It keeps to one room, and slides to the next.
        cut,   ///< It keeps to one room, and jumps to the next.
    };

    Passing passing = Passing::flow;
    float slide_time = 0.65F;     ///< Seconds.
    bool freeze = false;          ///< Whether play stands still during a slide.
    float wake_distance = 640.0F; ///< A room wakes when a camera's target comes within this many pixels of it.

    /// Declares the section.
    void declare(Fields& fields);

    bool operator==(const RoomSettings&) const = default;
};

} // namespace hooke
