#include "render/brush.hpp"

namespace hooke {
namespace {

constexpr float unnoticed_scale = 2.0e-4F; // a fifth of a pixel across a thousand

bool is_whole_and_upright(Vec2 axis) {
    const Vec2 whole = glm::round(axis);
    return (whole.x == 0.0F) != (whole.y == 0.0F) && glm::distance(axis, whole) < unnoticed_scale;
}

} // namespace

Brush::Brush(const Canvas& canvas)
    : painter_{canvas.painter_}, pixels_{canvas.pixels_}, x_axis_{canvas.x_axis_},
      exact_{is_whole_and_upright(x_axis_)}, eye_{glm::floor(canvas.view_.pose.position)} {
    if (exact_) {
        x_axis_ = glm::round(x_axis_);
    }
    eye_on_target_ = pixels_.center() + turned(eye_ - canvas.view_.pose.position);
    snapped_eye_ = exact_ ? snapped(eye_on_target_) : eye_on_target_;
    painter_->clip(pixels_);
}

} // namespace hooke
