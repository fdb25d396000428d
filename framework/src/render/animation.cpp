#include "render/animation.hpp"

#include "sprite/api/sprite_file.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {

Animation::Animation(std::vector<Step> steps) : steps_{std::move(steps)}, frame_count_{round()}, length_{round()} {}

// A ping-pong shows the frame at each end once, so its round is two steps short of there and back.
Animation::Animation(const SpriteFile& sprite, const SpriteTag& tag)
    : frame_count_{tag.last - tag.first + 1}, stops_{tag.repeats > 0} {
    const bool turns = tag.ping_pong && frame_count_ > 1;
    steps_.resize(static_cast<std::size_t>(turns ? 2 * (frame_count_ - 1) : frame_count_));
    int milliseconds = 0;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
        const int from_start = place(static_cast<std::int64_t>(index));
        const auto frame = static_cast<std::size_t>(tag.reverse ? tag.last - from_start : tag.first + from_start);
        milliseconds += sprite.frames[frame].milliseconds;
        steps_[index] = {frame, milliseconds / 1000.0};
    }
    const int passes = stops_ ? tag.repeats : (turns ? 2 : 1);
    length_ = turns ? 1 + passes * (frame_count_ - 1) : passes * frame_count_;
}

double Animation::duration() const {
    const std::int64_t whole_rounds = (length_ - 1) / round();
    return static_cast<double>(whole_rounds) * steps_.back().end +
           steps_[static_cast<std::size_t>((length_ - 1) % round())].end;
}

std::int64_t Animation::steps_over(double seconds, bool once) const {
    constexpr double clock_slack = 1.0e-6; // seconds; so that rounding never holds a frame for a tick too long
    constexpr double most_rounds = 1.0e12; // so that the count fits
    const double period = steps_.back().end;
    if (period <= 0.0) {
        return once ? length_ : 0;
    }
    seconds += clock_slack;
    const double rounds = std::floor(seconds / period);
    const auto step = std::ranges::upper_bound(begin(), end() - 1, seconds - rounds * period, {}, &Step::end);
    const double kept = std::abs(rounds) < most_rounds ? rounds : most_rounds;
    const std::int64_t over = static_cast<std::int64_t>(kept) * round() + (step - begin());
    return once || stops_ ? std::clamp<std::int64_t>(over, 0, length_) : over;
}

bool Animation::ends_at(std::int64_t over, bool once) const {
    return once || stops_ ? over == length_ : over > 0 && over % round() == 0;
}

int Animation::place(std::int64_t over) const {
    const std::int64_t step = over % round();
    return static_cast<int>(step < frame_count_ ? step : round() - step);
}

std::size_t Animation::frame_at(double seconds, bool once) const {
    if (steps_.back().end <= 0.0) {
        return steps_.front().frame;
    }
    const std::int64_t over = steps_over(seconds, once);
    const std::int64_t step = (has_stopped(over, once) ? length_ - 1 : over) % round();
    return steps_[static_cast<std::size_t>(step < 0 ? step + round() : step)].frame;
}

} // namespace hooke
