#include "render/object_art.hpp"

#include "render/draw_context.hpp"

#include <algorithm>
#include <numeric>

namespace hooke {
namespace {

constexpr float built_in_em = 11.0F; // the size of a usual font that takes as much room as the built-in one

TextStyle text_style_of(const Object& object) {
    return {.color = object.text_color,
            .scale = object.text_size / built_in_em,
            .align = object.text_align,
            .wrap = object.text_wrap ? object.size.x : 0.0F,
            .angle = object.angle};
}

Vec2 text_anchor_of(const Object& object) {
    return object.position + rotated(object.size * object.text_align, object.angle);
}

} // namespace

ObjectArt::ObjectArt(const Level& level, const Layer& layer) : items_(layer.objects.size()) {
    near_.reserve(items_.size());
    for (std::uint32_t index = 0; index < items_.size(); ++index) {
        const Object& object = layer.objects[index];
        if (object.visible && object.tile) {
            items_[index] = {&object, level.place(object)};
            const Rect bounds = items_[index].place.bounds();
            grid_.put(index, bounds.center(), glm::length(bounds.size()) / 2.0F);
        } else if (object.visible && object.shape == Object::Shape::text) {
            items_[index] = {&object};
            grid_.put(index, text_anchor_of(object), glm::length(measure_text(object.text, text_style_of(object))));
        }
    }
}

void ObjectArt::draw(Canvas& canvas, const Atlas& tiles, Color tint, Blend blend, double seconds) {
    if (items_.empty()) {
        return;
    }
    if (grid_.gather(Culler{canvas.view()}, items_.size() / 4, near_)) {
        std::ranges::sort(near_);
    } else {
        near_.resize(items_.size());
        std::iota(near_.begin(), near_.end(), 0U);
    }
    const DrawContext context{canvas, blend};
    DrawCounts& counts = context.batcher().counts();
    for (const std::uint32_t index : near_) {
        const auto& [object, place] = items_[index];
        if (!object) {
            continue;
        }
        ++counts.sprites_visited;
        if (object->tile) {
            const Frame& frame = tiles.packed.frames[tiles.shown(object->tile.tile(), seconds)];
            counts.sprites_drawn += static_cast<int>(context.tile(frame, place, tint.faded(object->opacity)));
        } else {
            TextStyle style = text_style_of(*object);
            style.color = style.color * tint.faded(object->opacity);
            canvas.text(text_anchor_of(*object), object->text, style);
        }
    }
}

void ObjectArt::hide(std::size_t index) {
    items_[index] = {};
    grid_.erase(static_cast<std::uint32_t>(index));
}

} // namespace hooke
