#include "squeeze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace hooke {
namespace {

// Where a camera's view may go: inside the level's walls, and in the room that confines it.
struct OpenSpace {
    const Walls* walls;
    const Walls* room;

    bool contains(Vec2 point) const { return walls->is_open(point) && (room == nullptr || room->is_open(point)); }
};

bool hides_a_side(const OpenSpace& open, const View& view) {
    constexpr int steps = 16;
    const Outline screen = Outline::box(Rect{{}, view.size}.grown(-0.5F));
    for (std::size_t side = 0; side < screen.segment_count(); ++side) {
        const auto [from, to] = screen.segment(side);
        int hidden = 0;
        while (hidden <= steps &&
               !open.contains(view.to_world(glm::mix(from, to, static_cast<float>(hidden) / steps)))) {
            ++hidden;
        }
        if (hidden > steps) {
            return true;
        }
    }
    return false;
}

// The samples lie on a slanted lattice, so that no two share a row or a column and a thin band counts for what it is.
float hidden_share(const OpenSpace& open, const View& view) {
    constexpr int count = 144;
    constexpr int stride = 89; // the Fibonacci number before
    const glm::mat3 to_world = view.inverse();
    int hidden = 0;
    for (int sample = 0; sample < count; ++sample) {
        const Vec2 share = (Vec2{sample, sample * stride % count} + 0.5F) / static_cast<float>(count);
        hidden += open.contains(Vec2{to_world * glm::vec3{share * view.size, 1.0F}}) ? 0 : 1;
    }
    return static_cast<float>(hidden) / count;
}

// By how much a view is larger than its room. Its own `overhang` leaves rooms out, as it slides across their walls.
float excess(const View& view, const Walls* room) {
    const std::optional<Rect> extent = room ? room->extent() : std::nullopt;
    const Vec2 more = extent ? view.bounds().size() - extent->size() : Vec2{};
    return std::max(more.x, more.y);
}

} // namespace

Squeeze Squeeze::of(const Camera& camera, const Walls& walls) {
    const View view = camera.view();
    const CameraReport report = camera.report();
    const OpenSpace open{&walls, report.room};
    Squeeze squeeze{.pull_in = report.mount.pull_in};
    const CameraSettings& settings = camera.settings();
    const bool may_shrink = !settings.view.pixel_art && squeeze.pull_in < 0.99F * settings.walls.max_pull_in;
    const float reach = std::max(view.overhang, may_shrink ? 0.0F : excess(view, report.room));
    if (reach * view.pose.zoom >= 0.5F) {
        squeeze.overhang = reach;
        squeeze.masked = hidden_share(open, view);
        const bool fits = squeeze.masked < 0.25F && (may_shrink || !hides_a_side(open, view));
        squeeze.verdict = fits ? Verdict::overhangs : Verdict::does_not_fit;
    } else if (squeeze.pull_in >= 1.01F) {
        squeeze.verdict = Verdict::pulls_in;
    }
    return squeeze;
}

std::string Squeeze::text() const {
    if (verdict <= Verdict::pulls_in) {
        return fmt::format("pulls in to {:.2f}x", pull_in);
    }
    return fmt::format("overhangs by {:.0f} px ({:.0f}% masked)", std::max(overhang, 1.0F), std::ceil(100.0F * masked));
}

} // namespace hooke
