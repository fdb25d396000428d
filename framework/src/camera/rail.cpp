#include "camera/require.hpp"

#include <hooke/camera/rail.hpp>
#include <hooke/core/error.hpp>

#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr float rail_fade = 1.5F; // times the range, where the hold has gone

} // namespace

Rail::Rail(RailDef def)
    : def_{std::move(def)}, reach_{def_.path.bounds().grown(def_.range * rail_fade)}, length_{def_.path.length()} {
    require::between("a rail's range", def_.range, 1.0F, world_limit);
    require::between("a rail's speed", def_.speed, 0.0F, world_limit);
    for (const Vec2 point : def_.path.points) {
        require::point("a rail's point", point);
    }
    if (length_ == 0.0F) {
        throw Error{"a rail has no length; make it a polyline of two points or more"};
    }
}

void Rail::start() {
    if (def_.speed == 0.0F) {
        throw Error{"the rail \"{}\" cannot scroll; give it a speed", def_.name};
    }
    state_ = finished() ? state_ : State::moving;
}

void Rail::stop() { state_ = scrolling() ? State::stopped : state_; }

void Rail::reset() {
    state_ = State::waiting;
    distance_ = 0.0;
}

void Rail::advance(std::optional<Vec2> target, float dt) {
    if (state_ == State::moving) {
        distance_ += static_cast<double>(def_.speed) * dt;
        if (!def_.path.closed && distance_ >= length_) {
            distance_ = length_;
            state_ = State::finished;
        }
    } else if (state_ == State::waiting && def_.speed > 0.0F && !def_.manual && target &&
               glm::distance(*target, def_.path.points.front()) <= def_.range) {
        start();
    }
}

std::optional<float> Rail::gap_to(Vec2 target) const {
    if (def_.speed > 0.0F || !reach_.contains(target)) {
        return std::nullopt;
    }
    const float gap = glm::distance(def_.path.nearest(target), target);
    return gap < def_.range * rail_fade ? std::optional{gap} : std::nullopt;
}

void Rail::frame(Framing& framing) const {
    if (scrolling()) {
        framing.pull_to(position(), 1.0F);
        framing.anchored = false;
    } else if (const std::optional<float> gap = gap_to(framing.target.position)) {
        const float hold = 1.0F - glm::smoothstep(def_.range, def_.range * rail_fade, *gap);
        framing.pull_to(def_.path.nearest(framing.target.position + framing.look_ahead), hold);
    }
}

} // namespace hooke
