#include "camera/guides.hpp"

#include <hooke/core/error.hpp>

#include <limits>
#include <string>

namespace hooke {

void Guides::clear() {
    if (!rails.empty()) {
        cleared_rails.emplace_back().swap(rails);
    }
    attractors.clear();
}

Rail& Guides::rail(std::string_view name) {
    for (Rail& candidate : rails) {
        if (candidate.def().name == name) {
            return candidate;
        }
    }
    std::vector<std::string> known;
    known.reserve(rails.size());
    for (const Rail& candidate : rails) {
        known.push_back(candidate.def().name);
    }
    throw Error{"the camera has no rail \"{}\"; {}", name,
                known.empty() ? "add one, or load a level with a camera_rail" : suggest(name, known)};
}

const Rail* Guides::advance(std::optional<Vec2> target, float dt) {
    const Rail* scroll = nullptr;
    for (Rail& candidate : rails) {
        candidate.advance(target, dt);
        scroll = !scroll && candidate.scrolling() ? &candidate : scroll;
    }
    return scroll;
}

void Guides::frame(Framing& framing) const {
    const Rail* nearest = nullptr;
    float least = std::numeric_limits<float>::infinity();
    for (const Rail& candidate : rails) {
        if (const std::optional<float> gap = candidate.gap_to(framing.target.position); gap && *gap < least) {
            nearest = &candidate;
            least = *gap;
        }
    }
    if (nearest) {
        nearest->frame(framing);
    }
    for (const Attractor& attractor : attractors) {
        attractor.frame(framing);
    }
}

} // namespace hooke
