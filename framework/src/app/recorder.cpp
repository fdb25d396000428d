#include "app/recorder.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <cerrno>
#include <cmath>
#include <system_error>

namespace hooke {

void Recorder::open(const std::filesystem::path& file) {
    rewritable_ = !std::filesystem::is_other(file);
    file_ = rewritable_ ? std::filesystem::weakly_canonical(file) : file;
    rewrite();
    if (!problem_.empty()) {
        throw Error{"{}", problem_};
    }
}

void Recorder::close() {
    if (rewritable_) {
        stream_.close();
        replay_->save(file_);
        problem_ = full_ ? problem_ : "";
    } else {
        pending_ = replay_end;
        write_pending();
    }
    if (!problem_.empty()) {
        throw Error{"{}", problem_};
    }
}

void Recorder::begin_tick(const InputFrame& frame) {
    if (!stream_.is_open()) {
        return;
    }
    make_room();
    if (!full_) {
        write_ticks_line(pending_, 1, frame, last_written_, replay_->tape.actions());
        last_written_ = frame;
        write_pending();
    }
}

// The newest check moves along with the game until it reaches a whole second, so that the last tick always has one.
void Recorder::end_tick(const InputFrame& used, const std::optional<StateHash>& state) {
    if (full_) {
        return;
    }
    replay_->tape.append(used);
    if (!state) {
        return;
    }
    const auto on_the_second = [&](std::size_t tick) {
        return tick % static_cast<std::size_t>(replay_->tick_rate) == 0;
    };
    std::vector<Replay::Check>& checks = replay_->checks;
    if (checks.empty() || on_the_second(checks.back().tick)) {
        checks.emplace_back();
    }
    checks.back() = {replay_->tape.ticks(), *state};
    if (on_the_second(checks.back().tick)) {
        write_check_line(pending_, *state);
        write_pending();
    }
}

void Recorder::add_level(const Replay::LevelHash& level) {
    if (!full_ && std::ranges::count(replay_->levels, level.hash, &Replay::LevelHash::hash) == 0) {
        replay_->levels.push_back(level);
        write_level_line(pending_, level);
        write_pending();
    }
}

void Recorder::rewrite() {
    pending_ = replay_->to_text();
    pending_.resize(pending_.size() - replay_end.size());
    bytes_ = pending_.size();
    lines_ = std::ranges::count(pending_, '\n');
    const Vec2 unlike_any{NAN}; // so that the next are written
    last_written_.pointer = last_written_.screen_pointer = last_written_.screen_size = unlike_any;
    if (rewritable_) {
        stream_.close();
        write_file(file_, pending_);
        pending_.clear();
    }
    stream_.open(file_, std::ios::binary | std::ios::app);
    write_pending();
}

// A line for each tick fills a file sooner than the packed form does.
void Recorder::make_room() {
    const auto filled = [this] {
        return std::max(static_cast<double>(bytes_) / static_cast<double>(max_bytes_),
                        static_cast<double>(lines_) / max_replay_lines);
    };
    if (full_ || (filled() < 0.99 && !replay_->tape.full())) {
        return;
    }
    try {
        if (rewritable_) {
            rewrite();
        }
    } catch (const Error& error) {
        problem_ = error.what();
    }
    full_ = filled() > 0.95 || replay_->tape.full();
    if (full_) {
        problem_ = fmt::format("{}: the recording is as long as a replay can be, and ends at tick {}", file_.string(),
                               replay_->tape.ticks());
    }
}

void Recorder::write_pending() {
    if (!file_.empty() && problem_.empty() && !stream_.write(pending_.data(), std::ssize(pending_)).flush()) {
        problem_ = fmt::format("{}: cannot write it: {}", file_.string(), std::generic_category().message(errno));
    }
    bytes_ += pending_.size();
    lines_ += std::ranges::count(pending_, '\n');
    pending_.clear();
}

} // namespace hooke
