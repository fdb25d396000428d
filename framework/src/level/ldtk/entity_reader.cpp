#include "level/ldtk/entity_reader.hpp"

#include "level/api/classes.hpp"
#include "level/ldtk/class_names.hpp"
#include "level/ldtk/field_reader.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <utility>

namespace hooke::ldtk {
namespace {

/// LDtk has only boxes, so an array of points named `polygon` or `polyline` draws on from the entity's middle.
void trace_points(const Json& entity, const Layer& layer, Object& object) {
    for (const Json field : entity["fieldInstances"].items()) {
        const std::string name = lower_case(field["__identifier"].text());
        if ((name != "polygon" && name != "polyline") || field["__type"].text("") != "Array<Point>" ||
            field["__value"].items().empty()) {
            continue;
        }
        object.position = object.center();
        object.shape = name == "polygon" ? Object::Shape::polygon : Object::Shape::polyline;
        object.size = object.top_left = {};
        object.points = {Vec2{}};
        for (const Json point : field["__value"].items()) {
            object.points.push_back(point_in(layer, point) - object.position);
        }
        if (object.points.size() > max_points) {
            field.fail("this {} has {} points, and the limit is {}", name, object.points.size(), max_points);
        }
        return;
    }
}

/// The camera refuses a property that it does not know, so its objects keep none that has served its purpose.
void take_fields(const Json& entity, std::vector<Property> fields, Object& object) {
    for (const Property& field : fields) {
        object.name = lower_case(field.name) == "name" ? field.value : object.name;
    }
    if (is_built_in(object.kind)) {
        std::erase_if(fields, [](const Property& field) {
            const std::string name = lower_case(field.name);
            return name == "name" || name.starts_with("polygon.") || name.starts_with("polyline.");
        });
    } else {
        for (const Json tag : entity["__tags"].items()) {
            tag.spend(2 * sizeof(Property));
            fields.push_back({"tags." + lower_case(tag.text()), "true", tag.source()});
        }
    }
    object.properties = Properties{std::move(fields)};
}

} // namespace

Object EntityReader::read(const Json& entity, const Layer& layer, float scale) {
    entity.spend(2 * sizeof(Object));
    const Json& definition = definitions_.of(entity["defUid"]);
    const Vec2 box{entity["width"].number(), entity["height"].number()};
    const Vec2 pivot = entity["__pivot"].pair();
    Object object{.uid = std::string{entity["iid"].text()},
                  .kind = class_of(entity["__identifier"].text()),
                  .shape = definition["renderMode"].text("") == "Ellipse" ? Object::Shape::ellipse
                                                                          : Object::Shape::rectangle,
                  .position = layer.offset + scale * entity["px"].pair(),
                  .size = scale * box,
                  .top_left = -scale * pivot * box,
                  .source = entity.source()};
    trace_points(entity, layer, object);
    take_fields(entity, read_fields(entity, layer, world_->file), object);
    require_in_world(object.source, "entity", object.outline().bounds(), scale);

    const bool is_marker = is_built_in(object.kind) && !collides(object.kind); // its picture is an icon for the editor
    if (!is_marker && object.points.empty()) {
        object.tile = pictures_.of(entity, definition, box, pivot);
    }
    if (object.tile) {
        object.shape = Object::Shape::tile;
        object.opacity = std::clamp(definition["tileOpacity"].number(1.0F), 0.0F, 1.0F);
    }
    return object;
}

} // namespace hooke::ldtk
