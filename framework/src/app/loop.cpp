#include "app/loop.hpp"

#include <cerrno>
#include <utility>

namespace hooke {

FixedStep frame_clock(int tick_rate) {
    constexpr int slowest_fps = 8;
    return FixedStep{tick_rate, tick_rate / slowest_fps + 1};
}

Loop::Loop(Game& game, std::optional<std::int64_t> most_frames, std::filesystem::path trace_file)
    : game_{&game}, clock_{frame_clock(game.tick_rate())}, most_frames_{most_frames},
      trace_file_{std::move(trace_file)} {
    if (!trace_file_.empty()) {
        trace_stream_.open(trace_file_, std::ios::binary);
        check_trace();
        trace_.emplace(trace_stream_);
    }
    note_target();
    trace_frame();
}

void Loop::next_frame(double seconds, const Sampler& sample, const std::function<void()>& after_tick) {
    for (int due = clock_.advance(seconds); due > 0 && game_->running(); --due) {
        game_->tick(sample());
        note_target();
        if (after_tick) {
            after_tick();
        }
    }
    ++frames_;
    trace_frame();
}

void Loop::finish() {
    trace_stream_.flush();
    check_trace();
}

const Camera* Loop::traced_camera() const {
    const SceneStack& scenes = game_->context().scenes;
    return trace_ && scenes.size() > 0 ? &scenes.base().camera() : nullptr;
}

void Loop::note_target() {
    if (const Camera* camera = traced_camera()) {
        target_before_ = std::exchange(target_, camera->report().target);
    }
}

void Loop::trace_frame() {
    if (const Camera* camera = traced_camera()) {
        std::optional<Vec2> drawn;
        if (target_) {
            const bool moved_there = target_before_ && target_before_->teleports == target_->teleports;
            drawn = moved_there ? glm::mix(target_before_->position, target_->position, alpha()) : target_->position;
        }
        trace_->row(clock_.time(), camera->view(alpha()), drawn);
    }
}

void Loop::check_trace() const {
    if (!trace_file_.empty() && !trace_stream_) {
        throw Error{"{}: cannot write it: {}", trace_file_.string(), std::generic_category().message(errno)};
    }
}

} // namespace hooke
