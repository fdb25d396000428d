#include "camera/mount/slide.hpp"

#include "camera/mount/box.hpp"

#include <algorithm>

namespace hooke {
namespace {

// The share of the way at which it comes within `gap` of the face, or 1 if it never does.
float share_before(const NearFace& face, Vec2 from, Vec2 to, float gap) {
    const float start = face.height_of(from);
    const float end = face.height_of(to);
    if (start < 0.0F || end >= std::min(start, gap)) {
        return 1.0F;
    }
    const auto share_at = [&](float height) { return std::clamp((start - height) / (start - end), 0.0F, 1.0F); };
    const auto beside = [&](float share) { return glm::dot(from - face.from + (to - from) * share, face.along()); };
    const auto [first, last] = std::minmax({beside(share_at(gap)), beside(share_at(0.0F))});
    const float overlap = anchor_skin / 8.0F + rounding_at(from); // so that nothing slips between two faces
    const bool misses = last < -overlap || first > glm::dot(face.to - face.from, face.along()) + overlap;
    return misses ? 1.0F : share_at(gap);
}

// From the nearest point of a face to a point.
struct Separation {
    Vec2 way{};
    float lack = 0.0F; // how much further apart they should be
};

Separation separation_from(const NearFace& face, Vec2 point, float standoff) {
    const float wanted = face.margin + standoff + anchor_skin + rounding_at(point);
    if (const float height = face.height_of(point); height < 0.0F || height >= 2.0F * wanted) {
        return {face.normal, -unlimited};
    }
    const Vec2 away = point - face.nearest(point);
    const float distance = glm::length(away);
    return {distance > 0.01F ? away / distance : face.normal, wanted - distance};
}

// The first `wide_legs` keep the margin and the standoff; the rest keep next to nothing.
Vec2 slide_legs(Vec2 from, Vec2 to, float standoff, int wide_legs, float& budget, const Surroundings& nearby) {
    const float least_gap = anchor_skin / 4.0F + rounding_at(from);
    for (int leg = 0; leg < 5; ++leg) {
        const auto gap_of = [&](const NearFace& face) {
            return least_gap + (leg < wide_legs ? face.margin + standoff : 0.0F);
        };
        const NearFace* bumped = nullptr;
        float share = 1.0F;
        for (const NearFace& face : nearby.faces()) {
            if (const float before = share_before(face, from, to, gap_of(face)); before < share) {
                share = before;
                bumped = &face;
            }
        }
        const Vec2 stop = bumped ? from + (to - from) * share : to;
        const float length = glm::distance(from, stop);
        from = approach(from, stop, budget);
        budget = std::max(0.0F, budget - length);
        if (!bumped || budget == 0.0F) {
            break;
        }
        to += bumped->normal * (bumped->height_of(from) + least_gap - bumped->height_of(to));
    }
    return from;
}

} // namespace

Vec2 slide(Vec2 from, Vec2 to, float standoff, float& budget, const Surroundings& nearby) {
    // After two bumps the way is narrow, and getting through matters more than the margin.
    return slide_legs(from, to, standoff, 2, budget, nearby);
}

Vec2 backed_off(Vec2 point, float standoff, const Surroundings& nearby) {
    for (int round = 0; round < 4; ++round) {
        Separation worst;
        for (const NearFace& face : nearby.faces()) {
            worst = std::max(worst, separation_from(face, point, standoff),
                             [](const Separation& a, const Separation& b) { return a.lack < b.lack; });
        }
        if (worst.lack <= 0.001F) {
            break;
        }
        float step = worst.lack;
        for (const NearFace& face : nearby.faces()) {
            if (const Separation other = separation_from(face, point, standoff);
                glm::dot(other.way, worst.way) < -0.9F) {
                step = std::min(step, (worst.lack - other.lack) / 2.0F);
            }
        }
        float budget = unlimited;
        point = slide_legs(point, point + worst.way * step, 0.0F, 0, budget, nearby);
    }
    return point;
}

} // namespace hooke
