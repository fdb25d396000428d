#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace hooke {

struct SpriteFile;
struct SpriteTag;

/// Frames in the order of play. It is played `once`, or else for as long as it says itself.
class Animation {
public:
    /// One showing of a frame.
    struct Step {
        std::size_t frame = 0; ///< In the sheet.
        double end = 0.0;      ///< Seconds from the start of the round.

        bool operator==(const Step&) const = default;
    };

    /// No steps. All that takes a time needs some.
    Animation() = default;
    /// One round after another of these steps.
    explicit Animation(std::vector<Step> steps);
    /// The frames of a tag.
    Animation(const SpriteFile& sprite, const SpriteTag& tag);

    /// The steps of one round.
    auto begin() const { return steps_.begin(); }
    auto end() const { return steps_.end(); }
    bool empty() const { return steps_.empty(); }

    /// How many frames it goes through, a ping-pong's way back aside.
    int frame_count() const { return static_cast<int>(frame_count_); }
    /// The seconds that it takes when played once.
    double duration() const;

    /// How many steps are over after `seconds`. If it stops, this stops at their number.
    std::int64_t steps_over(double seconds, bool once) const;
    /// Whether it has stopped when so many steps are over.
    bool has_stopped(std::int64_t over, bool once) const { return (once || stops_) && over >= length_; }
    /// Whether it stops or, if it never does, a round ends as so many steps are over.
    bool ends_at(std::int64_t over, bool once) const;
    /// Which of its frames shows when so many steps are over, from 0 in the order that they first show.
    int place(std::int64_t over) const;
    /// The sheet's frame that shows after `seconds`. If it stops, it stays on its last.
    std::size_t frame_at(double seconds, bool once) const;

    bool operator==(const Animation&) const = default;

private:
    std::int64_t round() const { return static_cast<std::int64_t>(steps_.size()); }

    std::vector<Step> steps_;
    std::int64_t frame_count_ = 0;
    std::int64_t length_ = 0; // the steps that it takes before it stops
    bool stops_ = false;      // even if it is not played once
};

} // namespace hooke
