#include "squeeze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

bool hides_a_side(const Walls& walls, const View& view) {
    constexpr int steps = 16;
    const Outline screen = Outline::box(Rect{{}, view.size}.grown(-0.5F));
    for (std::size_t side = 0; side < screen.segment_count(); ++side) {
        const auto [from, to] = screen.segment(side);
        int hidden = 0;
        while (hidden <= steps &&
               !walls.is_open(view.to_world(glm::mix(from, to, static_cast<float>(hidden) / steps)))) {
            ++hidden;
        }
        if (hidden > steps) {
            return true;
        }
    }
    return false;
}

// The samples lie on a slanted lattice, so that no two share a row or a column and a thin band counts for what it is.
float hidden_share(const Walls& walls, const View& view) {
    constexpr int count = 144;
    constexpr int stride = 89; // the Fibonacci number before
    const glm::mat3 to_world = view.inverse();
    int hidden = 0;
    for (int sample = 0; sample < count; ++sample) {
        const Vec2 share = (Vec2{sample, sample * stride % count} + 0.5F) / static_cast<float>(count);
        hidden += walls.is_open(Vec2{to_world * glm::vec3{share * view.size, 1.0F}}) ? 0 : 1;
    }
    return static_cast<float>(hidden) / count;
}

} // namespace

Squeeze Squeeze::of(const Camera& camera, const Walls& walls) {
    const View view = camera.view();
    Squeeze squeeze{.pull_in = camera.report().mount.pull_in};
    if (view.overhang * view.pose.zoom >= 0.5F) {
        squeeze.overhang = view.overhang;
        squeeze.masked = hidden_share(walls, view);
        const CameraSettings& settings = camera.settings();
        const bool may_shrink = !settings.view.pixel_art && squeeze.pull_in < 0.99F * settings.walls.max_pull_in;
        const bool fits = squeeze.masked < 0.25F && (may_shrink || !hides_a_side(walls, view));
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
