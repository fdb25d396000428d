#include "scene/ambience.hpp"

#include "scene/property_settings.hpp"

#include <algorithm>

namespace hooke {
namespace {

constexpr float doorway_feather = 48.0F; // px over which the light of two rooms that flow is blended, each side

Light light_of(const Object& object, float scale) {
    constexpr float usual_radius = 96.0F;
    const Properties& properties = object.properties;
    const bool sized = object.shape == Object::Shape::ellipse && object.size != Vec2{};
    const float radius = sized ? std::max(object.size.x, object.size.y) / (2.0F * scale) : usual_radius;
    const Light light{.radius = scale * properties.number("radius", radius),
                      .color = properties.color("color"),
                      .shadows = properties.flag("shadows", true),
                      .intensity = properties.number("intensity", Light{}.intensity),
                      .softness = scale * properties.number("softness", Light{}.softness)};
    with_source(object.source, [&light] { light.check(); });
    return light;
}

} // namespace

Ambience::Ambience(const WorldMap& world, const RoomLayout& layout, Color background, std::optional<Color> ambient)
    : world_{&world}, layout_{&layout}, rooms_(world.rooms.size()) {
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
        const Level& level = world.rooms[room];
        rooms_[room].background = level.background.value_or(background);
        if (level.properties.find("ambient_light") || ambient) {
            set_ambient(room, level.properties.color("ambient_light", ambient.value_or(Color{})));
        }
        is_even_ = is_even_ && rooms_[room].ambient == rooms_.front().ambient;
    }
}

void Ambience::set_background(Color color) {
    for (Entry& room : rooms_) {
        room.background = color;
    }
}

void Ambience::set_ambient(Color color) {
    for (std::size_t room = 0; room < rooms_.size(); ++room) {
        set_ambient(room, color);
    }
    is_even_ = true;
}

// Until a room is lit, its objects of class `light` are left alone, as they may be a game's own.
void Ambience::set_ambient(std::size_t room, Color color) {
    Entry& entry = rooms_[room];
    if (!entry.ambient) {
        const Level& level = world_->rooms[room];
        const Rect& bounds = layout_->index().bounds(room);
        for (const Object* object : level.objects("light")) {
            const auto& [center, light] = entry.lights.emplace_back(object->center(), light_of(*object, level.scale));
            const Vec2 beyond = glm::max(bounds.min - center, center - bounds.max) + light.radius;
            spill_ = std::max({spill_, beyond.x, beyond.y});
        }
    }
    entry.ambient = color;
}

void Ambience::draw_backgrounds(Canvas& world) {
    layout_->index().find(world.view().bounds(), in_view_);
    for (const std::size_t room : in_view_) {
        if (background(room) != background(layout_->first_room())) {
            world.rect(layout_->index().bounds(room), {.color = background(room), .fill = true});
        }
    }
}

void Ambience::add_lights(Lighting& lighting, const View& view) {
    layout_->index().find(view.bounds().grown(std::max(spill_, doorway_feather)), in_view_);
    for (const std::size_t room : in_view_) {
        if (!is_even_) {
            lighting.add_ambient(layout_->index().bounds(room), ambient(room).value_or(Color{}),
                                 layout_->flows(room) ? doorway_feather : 0.0F);
        }
        for (const auto& [position, light] : rooms_[room].lights) {
            lighting.add_light(position, light);
        }
    }
}

} // namespace hooke
