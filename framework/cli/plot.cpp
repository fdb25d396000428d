#include "plot.hpp"

#include "svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace hooke {
namespace {

constexpr std::string_view plot_css = R"(
polygon, polyline { fill: none; stroke-linejoin: round; stroke-linecap: round }
text { font: 12px sans-serif; fill: #555 }
.title { font: bold 16px sans-serif; fill: #222 } .right { text-anchor: end } .middle { text-anchor: middle }
.paper { fill: #fff } .grid { stroke: #e4e4e4 } .frame { stroke: #aaa } .wall { stroke: #222; stroke-width: 2 }
.target { stroke: #e07b00; stroke-width: 1.5 } .camera { stroke: #1565c0; stroke-width: 1.5 }
.view { stroke: #1565c0; stroke-opacity: 0.3; fill: #1565c0; fill-opacity: 0.04 }
.zone { stroke: #2e8b57; stroke-dasharray: 5 4 } .rail { stroke: #9c27b0; stroke-width: 2; stroke-dasharray: 1 4 }
)";

constexpr float plot_left = 70.0F;
constexpr float plot_right = 970.0F;
constexpr float plot_gap = 44.0F;
constexpr float chart_height = 120.0F;

using Frames = std::span<const TraceFrame>;

// One of the view's numbers, and the target's that goes with it.
struct Chart {
    std::string_view label;
    float least_range;
    float (*camera)(const TraceFrame&);
    float (*target)(const TraceFrame&) = nullptr;
};

constexpr std::array<Chart, 4> plot_charts{{
    {"x (px)", 10.0F, [](const TraceFrame& at) { return at.view.pose.position.x; },
     [](const TraceFrame& at) { return at.target.x; }},
    {"y (px, down)", 10.0F, [](const TraceFrame& at) { return at.view.pose.position.y; },
     [](const TraceFrame& at) { return at.target.y; }},
    {"zoom", 0.1F, [](const TraceFrame& at) { return at.view.pose.zoom; }},
    {"angle (degrees)", 2.0F, [](const TraceFrame& at) { return at.view.pose.angle; }},
}};

// Draws a line through the frames, broken at each teleport.
template <class Place>
void draw_course(Svg& svg, Frames frames, std::string_view style, Place place) {
    Outline course{.closed = false};
    for (std::size_t index = 0; index < frames.size(); ++index) {
        course.points.push_back(place(frames[index]));
        if (index + 1 == frames.size() || frames[index + 1].teleports != frames[index].teleports) {
            svg.shape(course, style);
            course.points.clear();
        }
    }
}

// Round numbers from `low` to `high`, at most about `most` of them.
std::vector<float> round_numbers(double low, double high, double most) {
    const double decade = std::pow(10.0, std::floor(std::log10((high - low) / most)));
    double step = 10.0 * decade;
    for (const double factor : {5.0, 2.0, 1.0}) {
        step = (high - low) / (factor * decade) <= most ? factor * decade : step;
    }
    std::vector<float> numbers;
    for (auto count = static_cast<std::int64_t>(std::ceil(low / step)); static_cast<double>(count) * step <= high;
         ++count) {
        numbers.push_back(static_cast<float>(static_cast<double>(count) * step));
    }
    return numbers;
}

void draw_chart(Svg& svg, Frames frames, const Chart& chart, float top) {
    float low = chart.camera(frames[0]);
    float high = low;
    for (const TraceFrame& frame : frames) {
        const float other = chart.target ? chart.target(frame) : low;
        low = std::min({low, chart.camera(frame), other});
        high = std::max({high, chart.camera(frame), other});
    }
    const float room = std::max((high - low) * 0.05F, (chart.least_range - (high - low)) / 2.0F);
    low -= room;
    high += room;

    const double end = std::max(frames.back().time, 0.1);
    const bool downward = chart.label.starts_with('y');
    const auto place = [&](double time, float value) {
        const float share = (value - low) / (high - low);
        return Vec2{glm::mix(plot_left, plot_right, static_cast<float>(time / end)),
                    top + chart_height * (downward ? share : 1.0F - share)};
    };

    for (const float value : round_numbers(low, high, 5)) {
        svg.line(place(0.0, value), place(end, value), "grid");
        svg.text(place(0.0, value) + Vec2{-6.0F, 4.0F}, fmt::to_string(value), "right");
    }
    for (const float time : round_numbers(0.0, end, 15)) {
        svg.line(place(time, low), place(time, high), "grid");
        svg.text({place(time, low).x, top + chart_height + 15.0F}, fmt::format("{} s", time), "middle");
    }
    svg.shape(Outline::box({{plot_left, top}, {plot_right, top + chart_height}}), "frame");
    svg.text({plot_left, top - 6.0F}, chart.label, "label");
    if (chart.target) {
        draw_course(svg, frames, "target", [&](const TraceFrame& at) { return place(at.time, chart.target(at)); });
    }
    draw_course(svg, frames, "camera", [&](const TraceFrame& at) { return place(at.time, chart.camera(at)); });
}

// Draws the part of the level in `world` at `scale`.
void draw_map(Svg& svg, Frames frames, const Walls& walls, const Camera& camera, const Rect& world, float scale) {
    const Vec2 corner{(plot_left + plot_right - world.size().x * scale) / 2.0F, plot_gap};
    const auto place = [&](Vec2 point) { return corner + (point - world.min) * scale; };
    const auto draw = [&](Outline outline, std::string_view style, std::string_view name = "") {
        std::ranges::transform(outline.points, outline.points.begin(), place);
        svg.shape(outline, style);
        if (!name.empty()) {
            svg.text(outline.points.front() + Vec2{5.0F, 15.0F}, name, "label");
        }
    };

    constexpr std::size_t views_shown = 12;
    for (std::size_t index = 0; index < frames.size(); index += frames.size() / views_shown + 1) {
        const std::array<Vec2, 4> corners = frames[index].view.corners();
        draw({{corners.begin(), corners.end()}}, "view");
    }
    for (const Zone& zone : camera.zones()) {
        draw(zone.area, "zone", zone.name);
    }
    for (const Rail& rail : camera.rails()) {
        draw(rail.def().path, "rail", rail.def().name);
    }
    for (const Attractor& attractor : camera.attractors()) {
        draw(Outline::ellipse(Rect::around(attractor.position, Vec2{2.0F * attractor.radius})), "rail", "attractor");
    }
    std::vector<WallFace> faces;
    walls.find_faces(world, faces);
    for (const WallFace& face : faces) {
        svg.line(place(face.from), place(face.to), "wall");
    }
    draw_course(svg, frames, "target", [&](const TraceFrame& at) { return place(at.target); });
    draw_course(svg, frames, "camera", [&](const TraceFrame& at) { return place(at.view.pose.position); });
}

void draw_legend(Svg& svg) {
    Vec2 at{plot_right - 450.0F, 22.0F};
    for (const std::string_view style : {"target", "camera", "view", "wall", "zone", "rail"}) {
        svg.line(at, at + Vec2{20.0F, 0.0F}, style);
        svg.text(at + Vec2{25.0F, 4.0F}, style, "label");
        at.x += 80.0F;
    }
}

} // namespace

void Plot::add(const TraceFrame& frame) {
    constexpr double most_frames = 8000.0;
    if (frames_.empty() || frame.time - frames_.back().time >= duration_ / most_frames) {
        frames_.push_back(frame);
    }
}

std::string Plot::svg(std::string_view title, const Walls& walls, const Camera& camera) const {
    Rect world = walls.extent().value_or(frames_.at(0).view.bounds());
    for (const TraceFrame& frame : frames_) {
        world = world.joined(frame.view.bounds()).joined({frame.target, frame.target});
    }
    for (const Zone& zone : camera.zones()) {
        world = world.joined(zone.area.bounds());
    }
    for (const Rail& rail : camera.rails()) {
        world = world.joined(rail.def().path.bounds());
    }
    constexpr float tallest_map = 560.0F;
    const float scale = std::min((plot_right - plot_left) / world.size().x, tallest_map / world.size().y);
    float top = world.size().y * scale + 2.0F * plot_gap;

    const Vec2 size{plot_right + 30.0F, top + static_cast<float>(plot_charts.size()) * (chart_height + plot_gap)};
    Svg svg{size, plot_css};
    svg.shape(Outline::box({{}, size}), "paper");
    svg.text({plot_left, 27.0F}, title, "title");
    draw_legend(svg);
    draw_map(svg, frames_, walls, camera, world, scale);
    for (const Chart& chart : plot_charts) {
        draw_chart(svg, frames_, chart, top);
        top += chart_height + plot_gap;
    }
    return svg.finished();
}

} // namespace hooke
