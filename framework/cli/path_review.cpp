#include "path_review.hpp"

#include "squeeze.hpp"
#include "trace.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hooke {
namespace {

constexpr int review_fps = 60;
constexpr float most_jolt = 0.5F; // screen heights a second, in one frame

struct Moment {
    TraceFrame frame;
    Squeeze squeeze;
    float jolt = 0.0F;       // screen px/s
    float off_screen = 0.0F; // screen px
};

// The most that a corner's velocity changes over three frames.
float jolt_between(const View& first, const View& second, const View& third) {
    float jolt = 0.0F;
    for (std::size_t corner = 0; corner < 4; ++corner) {
        const Vec2 middle = second.corners().at(corner);
        jolt = std::max(jolt, glm::distance(third.corners().at(corner) - middle, middle - first.corners().at(corner)));
    }
    return jolt * second.pose.zoom * review_fps;
}

std::vector<Moment> moments_of(Camera& camera, const Walls& walls, const Path& path) {
    std::vector<PathRow> rows{path.rows().begin(), path.rows().end()};
    for (PathRow& row : rows) {
        row.trauma = 0.0F;
    }
    std::vector<Moment> moments;
    trace_path(camera, Path{std::move(rows)}, review_fps, [&](const TraceFrame& frame) {
        const Vec2 shown = frame.view.to_screen(frame.target);
        Moment moment{.frame = frame,
                      .squeeze = Squeeze::of(camera, walls),
                      .off_screen = glm::distance(shown, glm::clamp(shown, Vec2{}, frame.view.size))};
        if (const std::size_t count = moments.size(); count >= 2 &&
                                                      moments[count - 2].frame.teleports == frame.teleports &&
                                                      moments[count - 2].frame.cuts == frame.cuts) {
            moment.jolt = jolt_between(moments[count - 2].frame.view, moments.back().frame.view, frame.view);
        }
        moments.push_back(moment);
    });
    return moments;
}

// The worst few by `measure` that are worse than `least`, each over a second from the others.
template <class Measure>
std::vector<Moment> worst_of(std::vector<Moment> moments, Measure Moment::*measure, const Measure& least) {
    constexpr std::size_t most_named = 3;
    std::erase_if(moments, [&](const Moment& moment) { return !(moment.*measure > least); });
    std::vector<Moment> worst;
    while (!moments.empty() && worst.size() < most_named) {
        worst.push_back(*std::max_element(moments.begin(), moments.end(),
                                          [&](const Moment& a, const Moment& b) { return a.*measure < b.*measure; }));
        std::erase_if(
            moments, [&](const Moment& moment) { return std::abs(moment.frame.time - worst.back().frame.time) < 1.0; });
    }
    return worst;
}

} // namespace

std::vector<Remark> review_path(Camera& camera, const Walls& walls, const Path& path) {
    const std::vector<Moment> moments = moments_of(camera, walls, path);
    std::vector<Remark> remarks;
    const auto remark = [&](const Moment& moment, const std::string& what, bool warns) {
        const auto& [time, view, target, teleports, cuts] = moment.frame;
        remarks.push_back(
            {fmt::format("on the path, {} at {:.2f} s, at {:.0f},{:.0f}", what, time, target.x, target.y), warns});
    };
    for (const Moment& moment : worst_of(moments, &Moment::off_screen, 0.5F)) {
        remark(moment, fmt::format("the target is {:.0f} px off screen", moment.off_screen), true);
    }
    for (const Moment& moment : worst_of(moments, &Moment::jolt, 1.0F)) {
        remark(moment, fmt::format("the view jolts by {:.0f} px/s", moment.jolt),
               moment.jolt > most_jolt * moment.frame.view.size.y);
    }
    for (const Moment& moment : worst_of(moments, &Moment::squeeze, {.verdict = Squeeze::Verdict::overhangs})) {
        remark(moment, "the view " + moment.squeeze.text(), moment.squeeze.verdict == Squeeze::Verdict::does_not_fit);
    }
    if (remarks.empty()) {
        remarks.push_back({"On the path, nothing jolts and nothing is masked."});
    }
    return remarks;
}

} // namespace hooke
