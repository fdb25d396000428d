#include "app/panel/plots.hpp"

#include "app/panel/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace hooke {
namespace {

constexpr float trail_seconds = 4.0F;
constexpr double trail_step = 1.0 / 90.0; // the least time between samples
constexpr std::size_t frames_kept = 180;

// Time is shown in doubling spans, so that dragging a slider visibly changes the curve and not just its axis.
void draw_step_response(const Spring& spring, Vec2 size) {
    const SpringTraits traits = traits_of(spring);
    const float span = std::exp2(std::ceil(std::log2(std::clamp(1.1F * traits.settle_time, 1.0F, 16.0F))));
    const Graph graph{size,
                      {{0.0F, std::max(1.25F, 1.0F + traits.overshoot)}, {span, 0.0F}},
                      {{"Step response"}},
                      fmt::format("{:g} s; lags by {:.2f} s", span, traits.lag)};
    graph.rule({0.0F, 1.0F}, {span, 1.0F}, palette::target);
    if (traits.settle_time < span) {
        graph.rule({traits.settle_time, 0.0F}, {traits.settle_time, 2.0F}, palette::faint.faded(0.5F));
    }
    std::array<float, 200> times{};
    for (float index = 0.0F; float& time : times) {
        time = span * index++ / (times.size() - 1);
    }
    graph.curve(times, palette::camera, [&](float time) { return Vec2{time, spring.step({}, 1.0F, time).value}; });
}

} // namespace

void Plots::note(const Frame& frame, const TimeControls& time_controls) {
    if (!time_controls.paused() || frames_.empty()) {
        frames_.push_back(frame);
    }
    if (frames_.size() > frames_kept) {
        frames_.pop_front();
    }

    const SceneStack& scenes = time_controls.shown().game->context().scenes;
    const std::optional<Vec2> target = target_in(scenes);
    if (target && (trail_.empty() || time_controls.time() >= trail_.back().time + trail_step)) {
        trail_.push_back({time_controls.time(), *target, scenes.base().camera().view().pose.position});
    }
    while (!trail_.empty() && trail_.front().time < time_controls.time() - trail_seconds) {
        trail_.pop_front();
    }
}

void Plots::draw(const Spring& spring, Vec2 size) const {
    draw_step_response(spring, size);
    draw_trail(0, size);
    draw_trail(1, size);
    draw_frames(size);
}

void Plots::draw_trail(int axis, Vec2 size) const {
    const Sample latest = trail_.empty() ? Sample{} : trail_.back();
    Rect reach{latest.target, latest.target};
    for (const Sample& sample : trail_) {
        reach = reach.joined({sample.target, sample.target}).joined({sample.camera, sample.camera});
    }
    const float span = std::max(reach.size()[axis], 64.0F);
    const float half = axis == 0 ? -span / 2.0F : span / 2.0F; // right is up, and down is down
    const Graph graph{
        size,
        {{-trail_seconds, reach.center()[axis] - half}, {0.0F, reach.center()[axis] + half}},
        {{axis == 0 ? "x of " : "y of "}, {"target", palette::target}, {" and "}, {"view", palette::camera}},
        fmt::format("{:g} s; {:.0f} px", trail_seconds, span)};
    const auto age = [&](const Sample& sample) { return static_cast<float>(sample.time - latest.time); };
    graph.curve(trail_, palette::target, [&](const Sample& sample) { return Vec2{age(sample), sample.target[axis]}; });
    graph.curve(trail_, palette::camera, [&](const Sample& sample) { return Vec2{age(sample), sample.camera[axis]}; });
}

void Plots::draw_frames(Vec2 size) const {
    Frame mean;
    for (const Frame& frame : frames_) {
        mean.interval += frame.interval / static_cast<float>(frames_.size());
        mean.work += frame.work / static_cast<float>(frames_.size());
    }
    const DrawCounts counts = frames_.empty() ? DrawCounts{} : frames_.back().counts;
    const std::string interval = fmt::format("Frame {:.1f} ms, ", 1000.0F * mean.interval);
    const std::string work = fmt::format("work {:.1f} ms", 1000.0F * mean.work);
    const float top = std::max(2.0F * mean.interval, 1.0F / 30.0F);
    const Graph graph{size,
                      {{0.0F, top}, {frames_kept, 0.0F}},
                      {{interval}, {work, palette::body}},
                      fmt::format("draw calls {}, sprites {}", counts.draw_calls, counts.sprites_drawn)};
    for (const auto& [part, color] : {std::pair{&Frame::interval, palette::faint}, {&Frame::work, palette::body}}) {
        auto index = static_cast<float>(frames_kept - frames_.size());
        graph.curve(frames_, color, [&index, member = part](const Frame& frame) {
            return Vec2{++index, frame.*member};
        });
    }
}

} // namespace hooke
