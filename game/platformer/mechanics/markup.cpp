#include "platformer/mechanics/markup.hpp"

namespace coil {

const hooke::Object& linked(const hooke::WorldMap& world, const hooke::Object& owner, std::string_view property,
                            std::string_view kind) {
    const auto id = owner.properties.object(property);
    for (const hooke::Object* object : world.objects(kind)) {
        if (object->id == id) {
            return *object;
        }
    }
    throw hooke::Error{R"({}: this {} needs an object property "{}" that names an object of class "{}")",
                       owner.source.text(), owner.kind, property, kind};
}

float measure(const hooke::Object& owner, std::string_view property, float fallback) {
    const float value = owner.properties.number(property, fallback);
    if (value < 1.0F || value > 2000.0F) {
        throw hooke::Error{R"({}: this {}'s "{}" is {}; make it from 1 to 2000)", owner.source.text(), owner.kind,
                           property, value};
    }
    return value;
}

hooke::EntityDef fixture(std::string_view sprite, std::string_view clip, hooke::Shape shape) {
    return {.sprite = std::string{sprite},
            .clip = std::string{clip},
            .body = hooke::Body::fixed,
            .shape = std::move(shape),
            .collision = {.sensor = true}};
}

} // namespace coil
