#include "render/draw_context.hpp"

#include <cmath>

namespace hooke {
namespace {

constexpr float unnoticed_scale = 2.0e-4F; // a fifth of a pixel across a thousand
constexpr float subpixels = 256.0F;

bool is_whole_and_upright(Vec2 axis) {
    const Vec2 whole = glm::round(axis);
    return (whole.x == 0.0F) != (whole.y == 0.0F) && glm::distance(axis, whole) < unnoticed_scale;
}

Projection projection_of(Vec2 center, Vec2 axis, const Rect& pixels) {
    const bool exact = is_whole_and_upright(axis);
    Projection projection{.eye = glm::floor(center), .axis = exact ? glm::round(axis) : axis, .exact = exact};
    projection.origin = pixels.center() + projection.turned(projection.eye - center);
    if (exact) { // so that whole pixels add to it without rounding, and neighbours snap the same way
        projection.origin = glm::round(projection.origin * subpixels) / subpixels;
    }
    return projection;
}

} // namespace

std::array<MeshVertex, 6> triangles_of(const Rect& pixels, const Rect& texels) {
    const auto corner = [on = corners_of(pixels), from = corners_of(texels)](std::size_t index) {
        return MeshVertex{on.at(index), from.at(index)};
    };
    return {corner(0), corner(1), corner(2), corner(0), corner(2), corner(3)};
}

DrawContext::DrawContext(const Canvas& canvas, Blend blend)
    : batcher_{canvas.batcher_},
      pass_{canvas.target_, canvas.pixels_, projection_of(canvas.view_.pose.position, canvas.x_axis_, canvas.pixels_)},
      scale_{glm::length(pass_.projection.axis)}, blend_{blend} {
    pass_.nearest = pass_.projection.exact || batcher_->pixel_art();
    batcher_->use(pass_);
}

bool DrawContext::shows(const Quad& quad) const {
    return is_finite(quad[0] + quad[1] + quad[2] + quad[3]) &&
           pass_.clip.overlaps({glm::min(glm::min(quad[0], quad[1]), glm::min(quad[2], quad[3])),
                                glm::max(glm::max(quad[0], quad[1]), glm::max(quad[2], quad[3]))});
}

void DrawContext::fill(const Quad& corners, Color color) const {
    if (shows(corners)) {
        const auto corner = [&](std::size_t index) { return MeshVertex{.position = corners[index], .color = color}; };
        batcher_->add_triangles(std::array{corner(0), corner(1), corner(2), corner(0), corner(2), corner(3)}, nullptr,
                                blend_);
    }
}

bool DrawContext::sprite(const Frame& frame, Vec2 position, float angle, const SpriteLook& look, Blend blend,
                         const Shader& shader) const {
    const Vec2 farthest = glm::max(look.pivot, frame.size - look.pivot) * look.scale;
    const float reach = glm::length(farthest) * scale_;
    if (!pass_.clip.grown(reach).contains(point(position)) || !std::isfinite(reach + angle)) {
        return false;
    }
    for (const Frame* part = &frame; part; part = part->next) {
        batcher_->room_for_sprites(part->page, blend, shader).front() = {position, angle, part->piece, look};
        batcher_->keep_sprites(1);
    }
    return true;
}

bool DrawContext::tile(const Frame& frame, const Placement& place, Color tint) const {
    if (!shows({point(place.corner), point(place.at({1.0F, 0.0F})), point(place.at({1.0F, 1.0F})),
                point(place.at({0.0F, 1.0F}))})) {
        return false;
    }
    const Vec2 axis = normalized(place.across);
    const bool upright = std::abs(axis.x * axis.y) < 1.0e-6F;
    const float angle = upright ? 90.0F * std::round(angle_of(axis) / 90.0F) : angle_of(axis);
    const Vec2 size{glm::length(place.across), cross(axis, place.down)};
    return sprite(frame, place.corner, angle, {.scale = size / frame.size, .tint = tint}, blend_);
}

} // namespace hooke
