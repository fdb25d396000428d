#include "probes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hooke {
namespace {

constexpr std::size_t most_cells = 20'000;
constexpr float most_strides = 200'000.0F; // along all the walls, between gaps
constexpr float most_across = 48.0F;       // places across one gap

// The least step from `point` that is sure to get off a wall.
float nudge_at(Vec2 point) {
    return std::max(1.0F / 32.0F, 2.0F * std::numeric_limits<float>::epsilon() * glm::length(point));
}

} // namespace

Probes::Probes(const Walls& walls, const SolidGround& ground, Vec2 view_size)
    : walls_{walls}, ground_{ground}, view_size_{view_size},
      cell_size_{std::exp2(std::floor(std::log2(std::max(std::min(view_size.x, view_size.y) / 8.0F, 1.0F))))} {}

void Probes::add(const Walls& outlines, float reach) {
    std::vector<WallFace> faces;
    outlines.find_faces({Vec2{-world_limit}, Vec2{world_limit}}, faces);
    float length = 0.0F;
    for (const WallFace& face : faces) {
        length += glm::distance(face.from, face.to);
    }
    for (const WallFace& face : faces) {
        add_face(outlines, face, reach, length / most_strides);
    }
}

// A gap between two straight walls is narrowest at an end of one, so no stride is too long to find it.
void Probes::add_face(const Walls& outlines, const Segment& face, float reach, float stride) {
    const float length = glm::distance(face.from, face.to);
    if (length == 0.0F) {
        return;
    }
    const Vec2 along = (face.to - face.from) / length;
    const Vec2 normal = perpendicular(along);
    const float inset = std::min(length / 2.0F, std::max(nudge_at(face.from), nudge_at(face.to)));
    for (const Vec2 end : {face.from + along * inset, face.to - along * inset}) {
        offer({end + normal * (view_size_.y / 16.0F) +
               (face.from + face.to - 2.0F * end) / length * view_size_.y / 16.0F});
        add_gap(outlines, end, normal, reach);
    }
    for (double distance = std::min(length, cell_size_) / 2.0F; distance < length;) {
        const bool found = add_gap(outlines, face.from + along * static_cast<float>(distance), normal, reach);
        distance += found ? cell_size_ : std::max(cell_size_, stride);
    }
}

bool Probes::add_gap(const Walls& outlines, Vec2 from, Vec2 normal, float reach) {
    const auto hit = outlines.raycast(from + normal * nudge_at(from), from + normal * reach);
    if (!hit) {
        return false;
    }
    const float gap = std::max(glm::distance(from, hit->point), nudge_at(from));
    const float tightness = glm::dot(glm::abs(normal), view_size_) / gap * std::abs(glm::dot(normal, hit->normal));
    const int each_way = static_cast<int>(std::min(gap / (view_size_.y / 32.0F), most_across) / 2.0F);
    for (int place = -each_way; place <= each_way; ++place) {
        const float off_middle = static_cast<float>(place) / static_cast<float>(2 * each_way + 1);
        offer({glm::mix(from, hit->point, 0.5F + off_middle), tightness * (1.0F - std::abs(off_middle))});
    }
    return true;
}

void Probes::offer(const Probe& probe) {
    const auto rival = cells_.find(key_of(probe.at));
    if ((rival != cells_.end() && rival->second.tightness >= probe.tightness) || !walls_.is_open(probe.at) ||
        ground_.contains(probe.at)) {
        return;
    }
    cells_[key_of(probe.at)] = probe;
    while (cells_.size() > most_cells) {
        cell_size_ *= 2.0F;
        for (const auto& [key, old] : std::exchange(cells_, {})) {
            Probe& kept = cells_.try_emplace(key_of(old.at), old).first->second;
            kept = old.tightness > kept.tightness ? old : kept;
        }
    }
}

Probes::Key Probes::key_of(Vec2 point) const {
    const Int2 cell{glm::floor(point / cell_size_)};
    return {cell.x, cell.y};
}

} // namespace hooke
