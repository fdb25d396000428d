#include "camera/mount/mask/mask.hpp"

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

using AddCorner = std::function<void(const MaskVertex&)>;

// `fade` is the share of the opacity that the last two corners lack.
void add_quad(const std::array<Vec2, 4>& corners, float opacity, const AddCorner& add_corner, float fade = 0.0F) {
    for (const std::size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
        add_corner({corners.at(corner), corner < 2 ? opacity : opacity * (1.0F - fade)});
    }
}

// The edge is no wider than the view is deep in the wall, so it comes on gradually, and a flush view has none.
float edge_width(const Face& face, const Box& view, float softness) {
    return std::clamp(face.depth_in(view), 0.0F, softness);
}

} // namespace

Mask::Mask() {
    constexpr std::size_t usual_most = 1024; // so that a tick allocates nothing
    for (Layer* layer : {&now_, &before_}) {
        layer->opacity.reserve(usual_most);
        layer->is_wall.reserve(usual_most);
        layer->faces.reserve(usual_most / 2);
    }
    regions_.reserve(usual_most);
    seams_.reserve(usual_most / 2);
}

float Mask::Layer::opacity_at(Vec2 point) const {
    const std::optional<std::size_t> cell = trapezoids.cell_at(point);
    return cell ? opacity[*cell] : 0.0F;
}

void Mask::reset() {
    has_before_ = is_fading_ = false;
    now_.faces.clear();
    seams_.clear();
}

void Mask::update(const Box& area, Vec2 eye, const NearbyWalls& walls, float dt) {
    std::swap(now_, before_);
    now_.area = area;
    now_.trapezoids.clear();
    now_.opacity.clear();
    now_.is_wall.clear();
    now_.faces.clear();
    const Box with_bleed{area.center, area.half + tuning::mask_bleed * area.unit(), area.right};
    const Rect bounds = with_bleed.bounds();
    for (const Face& face : walls.faces()) {
        if (face.masked && !face.of_room && face.bounds().overlaps(bounds)) {
            now_.faces.push_back(face);
        }
    }
    const std::uint64_t revision = walls.level() ? walls.level()->revision() : 0;
    seam_age_ += dt;
    if (seam_age_ > tuning::mask_fade_time) {
        seams_.clear();
    }
    lost_a_wall_ = std::exchange(revision_, revision) != revision && keep_seams();

    if (walls.level() && (is_fading_ || lost_a_wall_ || walls.overhang(area, eye) > 0.0F)) {
        now_.area = with_bleed;
        classify(eye, *walls.level());
    }
    is_fading_ = false;
    for (std::size_t index = 0; index < now_.trapezoids.cells().size(); ++index) {
        const Trapezoids::Cell& cell = now_.trapezoids.cells()[index];
        const Region& region = regions_[cell.region];
        const float goal = region.is_seen ? 0.0F : 1.0F;
        const float before = region.is_wall ? goal : earlier_opacity(cell).value_or(goal);
        now_.opacity.push_back(approach(before, goal, dt / tuning::mask_fade_time));
        now_.is_wall.push_back(region.is_wall);
        is_fading_ = is_fading_ || now_.opacity.back() != goal;
    }
    has_before_ = true;
}

// Makes seams of the walls that have just gone, and says whether there were any.
bool Mask::keep_seams() {
    const std::size_t count = seams_.size();
    for (const Face& face : before_.faces) {
        if (std::ranges::find(now_.faces, face.wall, &Face::wall) == now_.faces.end() &&
            seams_.size() < seams_.capacity()) {
            seams_.push_back(face);
            seam_age_ = 0.0F;
        }
    }
    return seams_.size() > count;
}

void Mask::classify(Vec2 eye, const Walls& walls) {
    const Box& area = now_.area;
    Trapezoids& trapezoids = now_.trapezoids;
    const std::array<Vec2, 4> corners{-area.half, Vec2{area.half.x, -area.half.y}, area.half,
                                      Vec2{-area.half.x, area.half.y}};
    for (std::size_t i = 0; i < 4; ++i) {
        trapezoids.add(
            {area.center + area.to_world(corners.at(i)), area.center + area.to_world(corners.at((i + 1) % 4))}, true);
    }
    for (const Face& face : now_.faces) {
        trapezoids.add(face, true);
    }
    for (const Segment& seam : seams_) {
        trapezoids.add(seam, false);
    }
    trapezoids.cut(area.bounds().min.x, area.bounds().max.x, tuning::touching * area.unit());

    const std::span cells = trapezoids.cells();
    const std::optional<std::size_t> eye_cell = area.contains(eye) ? trapezoids.cell_at(eye) : std::nullopt;
    regions_.assign(cells.size(), {});
    for (const Trapezoids::Cell& cell : cells) {
        Region& region = regions_[cell.region];
        if (cell.area() > region.largest_area) {
            region.largest_area = cell.area();
            region.inside = cell.center();
        }
        // With the eye out of view, what was seen stays so.
        region.is_seen = eye_cell ? cell.region == cells[*eye_cell].region
                                  : region.is_seen || earlier_opacity(cell).value_or(1.0F) < 1.0F;
    }
    for (Region& region : regions_) {
        if (region.largest_area >= 0.0) {
            region.is_wall = !area.contains(region.inside) || walls.space_at(region.inside) == Space::masked_wall;
            region.is_seen = region.is_seen && !region.is_wall;
        }
    }
}

// A cell that has just come into view takes after the nearest place that was in view, if it is joined to that.
std::optional<float> Mask::earlier_opacity(const Trapezoids::Cell& cell) const {
    if (!has_before_) {
        return std::nullopt;
    }
    const Box& area = before_.area;
    const Vec2 point = Box{area.center, area.half - tuning::snap * area.unit(), area.right}.nearest(cell.center());
    if (point != cell.center()) {
        const std::optional<std::size_t> here = now_.trapezoids.cell_at(point);
        if (!here || now_.trapezoids.cells()[*here].region != cell.region) {
            return std::nullopt;
        }
    }
    const std::optional<std::size_t> there = before_.trapezoids.cell_at(point);
    if (!there) {
        return before_.opacity.empty() ? std::optional{0.0F} : std::nullopt;
    }
    // A wall that moves on leaves no trail.
    return before_.is_wall[*there] && !lost_a_wall_ ? std::nullopt : std::optional{before_.opacity[*there]};
}

void Mask::draw(const View& shown, float softness, const AddCorner& add_corner) const {
    const Box view = Box::of(shown);
    const std::span cells = now_.trapezoids.cells();
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const auto& [x, top, bottom, region] = cells[index];
        if (const float opacity = now_.opacity[index]; opacity > 0.0F && cells[index].area() > 0.0) {
            add_quad({{{x[0], top[0]}, {x[1], top[1]}, {x[1], bottom[1]}, {x[0], bottom[0]}}}, opacity, add_corner);
            if (opacity == 1.0F) { // a strip over the joint, where a turned view would show cracks
                const double overlap = tuning::mask_overlap * view.unit();
                const auto [left, right] = std::pair{x[1] - overlap, x[1] + overlap};
                add_quad({{{left, top[1]}, {right, top[1]}, {right, bottom[1]}, {left, bottom[1]}}}, 1.0F, add_corner);
            }
        }
    }
    for (const Face& face : now_.faces) {
        draw_edge(face, view, softness * 2.0F * view.unit(), add_corner);
    }
    // In a very sharp turn, a view between two ticks may swing out of the area.
    const Box& area = now_.area;
    for (std::size_t side = 0; side < 4 && shown.overhang > 0.0F; ++side) {
        const Vec2 out = area.outward(side);
        const Vec2 edge = area.center + out * area.radius(out);
        if (const float past = view.reach(edge, out); past > tuning::touching * view.unit()) {
            const Vec2 along = perpendicular(out) * (glm::length(view.half) + glm::distance(view.center, edge));
            add_quad({edge - along, edge + along, edge + along + out * past, edge - along + out * past}, 1.0F,
                     add_corner);
        }
    }
}

void Mask::draw_edge(const Face& face, const Box& view, float softness, const AddCorner& add_corner) const {
    const Segment seen = now_.area.clip(face);
    const float opacity = now_.opacity_at((seen.from + seen.to) / 2.0F - face.normal * tuning::foot * view.unit());
    if (seen.from == seen.to || opacity == 0.0F) {
        return;
    }
    const Vec2 bulge = face.normal * face.bulge;
    if (face.bulge > 0.0F) {
        add_quad({face.from, face.to, face.to + bulge, face.from + bulge}, opacity, add_corner);
    }
    const float width = edge_width(face, view, softness);
    if (width == 0.0F) {
        return;
    }
    const Vec2 outer = bulge + face.normal * width;
    add_quad({face.from + bulge, face.to + bulge, face.to + outer, face.from + outer}, opacity, add_corner, 1.0F);

    // A fan rounds the edge off at a jutting corner.
    const auto next = std::ranges::find(now_.faces, face.to, &Face::from);
    if (next == now_.faces.end() || cross(face.normal, next->normal) >= 0.0F) {
        return;
    }
    constexpr int blades = 4;
    const float turn = shorter_arc(angle_of(face.normal), angle_of(next->normal));
    const float next_width = edge_width(*next, view, softness) + next->bulge;
    Vec2 spoke = outer;
    for (int blade = 1; blade <= blades; ++blade) {
        const float share = static_cast<float>(blade) / blades;
        add_corner({face.to, opacity});
        add_corner({face.to + spoke, 0.0F});
        spoke = rotated(face.normal, turn * share) * glm::mix(width + face.bulge, next_width, share);
        add_corner({face.to + spoke, 0.0F});
    }
}

} // namespace hooke
