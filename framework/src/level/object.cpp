#include <hooke/level/object.hpp>

#include <algorithm>

namespace hooke {
namespace {

/// A circle as wide as the box's shorter side, with its halves pulled apart.
Outline capsule_in(const Rect& box) {
    const Vec2 size = glm::abs(box.size());
    const Vec2 circle{std::min(size.x, size.y)};
    const Outline round = Outline::ellipse(Rect::around({}, circle));
    Outline capsule;
    for (std::size_t index = 0; index < round.segment_count(); ++index) {
        const Segment side = round.segment(index);
        const Vec2 end = box.center() + glm::sign(side.from + side.to) * (size - circle) / 2.0F;
        capsule.points.insert(capsule.points.end(), {end + side.from, end + side.to});
    }
    capsule.points.erase(std::ranges::unique(capsule.points).begin(), capsule.points.end());
    if (capsule.points.size() > 1 && capsule.points.back() == capsule.points.front()) {
        capsule.points.pop_back();
    }
    return capsule;
}

Outline unturned_outline(const Object& object) {
    const Rect box = Rect::at(object.top_left, object.size);
    switch (object.shape) {
    case Object::Shape::point: return {{Vec2{}}, false};
    case Object::Shape::polygon:
    case Object::Shape::polyline: return {object.points, object.shape == Object::Shape::polygon};
    case Object::Shape::ellipse: return Outline::ellipse(box);
    case Object::Shape::capsule: return capsule_in(box);
    default: return Outline::box(box);
    }
}

} // namespace

Outline Object::outline() const { return unturned_outline(*this).placed(position, angle); }

Vec2 Object::center() const {
    const Rect box = points.empty() ? Rect::at(top_left, size) : Outline{points}.bounds();
    return position + rotated(box.center(), angle);
}

} // namespace hooke
