#include "render/draw_context.hpp"

#include "render/packer.hpp"

#include <hooke/core/error.hpp>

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

Rect bounds_of(const Quad& quad) {
    return {glm::min(glm::min(quad[0], quad[1]), glm::min(quad[2], quad[3])),
            glm::max(glm::max(quad[0], quad[1]), glm::max(quad[2], quad[3]))};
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
      pass_{canvas.target_, canvas.clip_, projection_of(canvas.view_.pose.position, canvas.x_axis_, canvas.pixels_)},
      scale_{glm::length(pass_.projection.axis)}, blend_{blend} {
    pass_.nearest = pass_.projection.exact || batcher_->pixel_art();
    batcher_->use(pass_);
}

bool DrawContext::shows(const Quad& quad) const {
    return is_finite(quad[0] + quad[1] + quad[2] + quad[3]) && pass_.clip.overlaps(bounds_of(quad));
}

// What needs a backdrop gets a draw call of its own, so that it blends with all before it, and a clip that is small.
template <class Add>
void DrawContext::add_within(const Rect& box, Blend blend, Add add) const {
    if (!needs_backdrop(blend, pass_)) {
        add();
        return;
    }
    Pass narrow = pass_;
    narrow.clip = {glm::max(box.min - 2.0F, pass_.clip.min), glm::min(box.max + 2.0F, pass_.clip.max)};
    batcher_->use(narrow);
    add();
    batcher_->flush();
    batcher_->use(pass_);
}

void DrawContext::fill(const Quad& corners, Color color) const {
    if (shows(corners)) {
        const auto corner = [&](std::size_t index) { return MeshVertex{.position = corners[index], .color = color}; };
        const std::array triangles{corner(0), corner(1), corner(2), corner(0), corner(2), corner(3)};
        add_within(bounds_of(corners), blend_, [&] { batcher_->add_triangles(triangles, nullptr, blend_); });
    }
}

bool DrawContext::sprite(const Frame& frame, Vec2 position, float angle, const SpriteLook& look, Blend blend,
                         const Shader& shader) const {
    const Vec2 farthest = glm::max(look.pivot, frame.size - look.pivot) * look.scale;
    const float reach = glm::length(farthest) * scale_;
    const Vec2 center = point(position);
    if (!pass_.clip.grown(reach).contains(center) || !std::isfinite(reach + angle)) {
        return false;
    }
    if (shader && frame.next && !shader.state()->file->reported) {
        ShaderFile& file = *shader.state()->file;
        file.report(
            Error{"{}: it cannot shade a frame of {} x {} pixels; the limit is {} a side, so give the effect to "
                  "a layer or a camera",
                  file.path.string(), frame.size.x, frame.size.y, page_side - 2});
    }
    const Shader none;
    add_within(Rect{center, center}.grown(reach), blend, [&] {
        for (const Frame* part = &frame; part; part = part->next) {
            batcher_->reserve_sprites(part->page, blend, frame.next ? none : shader).front() = {position, angle,
                                                                                                part->piece, look};
            batcher_->commit_sprites(1);
        }
    });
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
