#include "survey.hpp"

#include "probes.hpp"

#include <algorithm>
#include <set>

namespace hooke {
namespace {

struct Finding {
    Vec2 at{};
    Squeeze squeeze;
};

using Findings = std::map<Probes::Key, Finding>;

// The widest gap that can trouble the view, at any angle and in any zone.
float reach_of(const Camera& camera) {
    const CameraSettings& settings = camera.settings();
    float zoom = settings.zoom;
    float margin = settings.walls.margin;
    for (const Zone& zone : camera.zones()) {
        const auto value = [&zone](const char* name, float otherwise) {
            const auto found = zone.settings.find(name);
            return found == zone.settings.end() ? otherwise : std::get<float>(found->second);
        };
        zoom = std::min(zoom, value("camera.zoom", zoom));
        margin = std::max(margin, value("walls.margin", margin));
    }
    return glm::length(settings.view.size()) / zoom + 2.0F * margin;
}

void add_confining_rooms(Camera& camera, std::span<const Rect> rooms, float reach, Probes& probes) {
    std::set<const Walls*> seen{nullptr};
    Target target;
    const TargetId followed = camera.follow([&target] { return target; });
    for (const Rect& room : rooms) {
        target.position = room.center();
        ++target.teleports;
        camera.cut();
        camera.tick(0.0F);
        if (const Walls* own = camera.report().room; seen.insert(own).second) {
            probes.add(*own, reach);
        }
    }
    camera.remove_target(followed);
}

Findings find_squeezes(Camera& camera, const Walls& walls, const Probes& probes) {
    Findings findings;
    Target target;
    const TargetId followed = camera.follow([&target] { return target; });
    for (const auto& [key, probe] : probes.cells()) {
        target.position = probe.at;
        ++target.teleports;
        camera.cut();
        camera.tick(0.0F);
        if (const Squeeze squeeze = Squeeze::of(camera, walls); squeeze.verdict != Squeeze::Verdict::fits) {
            findings[key] = {probe.at, squeeze};
        }
    }
    camera.remove_target(followed);
    return findings;
}

// Takes the first of `findings` out, with all of the same verdict that it touches.
TightPlace take_place(Findings& findings, const Probes& probes) {
    const auto [first, finding] = *findings.begin();
    TightPlace place{.area = probes.area_of(first), .worst_at = finding.at, .worst = finding.squeeze};
    for (std::vector waiting{first}; !waiting.empty();) {
        const Probes::Key key = waiting.back();
        waiting.pop_back();
        const auto found = findings.find(key);
        if (found == findings.end() || found->second.squeeze.verdict != place.worst.verdict) {
            continue;
        }
        place.cells.push_back(probes.area_of(key));
        place.area = place.area.joined(place.cells.back());
        if (found->second.squeeze > place.worst) {
            place.worst = found->second.squeeze;
            place.worst_at = found->second.at;
        }
        findings.erase(found);
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            waiting.emplace_back(key.first + neighbour % 3 - 1, key.second + neighbour / 3 - 1);
        }
    }
    return place;
}

} // namespace

std::vector<TightPlace> survey(Camera& camera, const Walls& walls, const Terrain& terrain,
                               std::span<const Rect> rooms) {
    const SolidGround ground{terrain};
    const float reach = reach_of(camera);
    Probes probes{walls, ground, camera.settings().view.size() / camera.settings().zoom};
    probes.add(walls, reach);
    for (const Zone& zone : camera.zones()) { // one may confine the view, or be too small to hold another probe
        Walls edge;
        edge.set_bounds(zone.area);
        probes.add(edge, reach);
    }
    add_confining_rooms(camera, rooms, reach, probes);
    std::vector<TightPlace> places;
    for (Findings findings = find_squeezes(camera, walls, probes); !findings.empty();) {
        places.push_back(take_place(findings, probes));
    }
    return places;
}

} // namespace hooke
