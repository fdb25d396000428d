#pragma once

#include <hooke/input/input_frame.hpp>

#include <cstdint>

namespace hooke {

/// One action's level between ticks. It holds a press back until a tick has seen it, however short it was.
class TapKeeper {
public:
    /// Takes the level that the devices have now.
    void set(std::uint8_t level) {
        const bool down = InputFrame::is_down(level, down_);
        if (down && !down_) {
            presses_ += presses_ < max_presses ? 1 : 0;
            pressed_level_ = level;
        }
        down_ = down;
        level_ = level;
    }

    /// Takes the notches of a wheel, each of which is one press, however many are waiting.
    void turn(std::int64_t notches) {
        presses_ += notches;
        pressed_level_ = InputFrame::full;
    }

    /// Forgets the presses that no tick has seen.
    void drop_presses() { presses_ = 0; }

    /// The level for the next tick.
    std::uint8_t sample() {
        std::uint8_t level = level_;
        if (presses_ > 0 && sampled_down_) {
            level = 0; // a new press shows only after a release
        } else if (presses_ > 0) {
            level = InputFrame::is_down(level_, false) ? level_ : pressed_level_;
            --presses_;
        }
        sampled_down_ = InputFrame::is_down(level, sampled_down_);
        return level;
    }

private:
    static constexpr int max_presses = 3; // or taps during a long stall would play on after it

    std::uint8_t level_ = 0;
    std::uint8_t pressed_level_ = 0;
    std::int64_t presses_ = 0;
    bool down_ = false;
    bool sampled_down_ = false;
};

} // namespace hooke
