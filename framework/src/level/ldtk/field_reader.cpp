#include "level/ldtk/field_reader.hpp"

#include "level/named_files.hpp"

#include <string>
#include <utility>

namespace hooke::ldtk {
namespace {

/// LDtk writes a path from the project, and a property's is from the file that holds it, which may be a level's own.
std::string path_from_holder(const Json& value, const std::filesystem::path& project) {
    const std::string_view name = value.text("");
    if (name.empty() || name.size() > max_path_bytes) {
        return std::string{name};
    }
    return as_written(resolve(project, name).lexically_proximate(resolve(*value.source().file, ".")));
}

} // namespace

Vec2 point_in(const Layer& layer, const Json& point) {
    return layer.offset + (Vec2{point["cx"].number(), point["cy"].number()} + 0.5F) * layer.cell_size;
}

std::vector<Property> read_fields(const Json& owner, const Layer& layer, const std::filesystem::path& project) {
    std::vector<Property> properties;
    const auto add = [&](std::string name, std::string text, const Json& value) {
        value.spend(2 * sizeof(Property) + name.size());
        properties.push_back({std::move(name), std::move(text), value.source()});
    };
    const auto add_value = [&](const std::string& name, std::string_view type, const Json& value) {
        if (!value.is_object()) {
            add(name,
                type == "FilePath" || type == "Array<FilePath>" ? path_from_holder(value, project) : value.plain(),
                value);
        } else if (const Json entity = value["entityIid"]) {
            add(name, entity.plain(), value);
        } else if (value["tilesetUid"]) {
            for (const char* member : {"x", "y", "w", "h"}) {
                add(fmt::format("{}.{}", name, member), value[member].plain(), value);
            }
        } else {
            const Vec2 point = point_in(layer, value);
            add(name, fmt::format("{},{}", point.x, point.y), value);
        }
    };
    for (const Json field : owner["fieldInstances"].items()) {
        const std::string name{field["__identifier"].text()};
        const std::string_view type = field["__type"].text("");
        const Json value = field["__value"];
        if (value.is_array()) {
            int index = 0;
            for (const Json item : value.items()) {
                add_value(fmt::format("{}.{}", name, index++), type, item);
            }
        } else if (value) {
            add_value(name, type, value);
        }
    }
    return properties;
}

} // namespace hooke::ldtk
