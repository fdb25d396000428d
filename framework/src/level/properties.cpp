#include "level/named_files.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>
#include <hooke/level/properties.hpp>

#include <algorithm>
#include <limits>

namespace hooke {
namespace {

[[noreturn]] void refuse(const Property& property, std::string_view type) {
    throw Error{R"({}: the property "{}" is "{:.40}"; make it {})", property.source.text(), property.name,
                property.value, type};
}

} // namespace

std::string Source::text() const {
    const std::string name = file ? file->string() : "the level";
    return line > 0 ? fmt::format("{}:{}", name, line) : name;
}

Properties::Properties(std::vector<Property> properties) : properties_{std::move(properties)} {
    std::ranges::stable_sort(properties_, {}, &Property::name);
    properties_.erase(std::ranges::unique(properties_, {}, &Property::name).begin(), properties_.end());
}

float Properties::number(std::string_view name, float fallback) const {
    const Property* property = find(name);
    if (!property) {
        return fallback;
    }
    const std::optional<double> value = parse_number(property->value);
    if (!value || std::abs(*value) > std::numeric_limits<float>::max()) {
        refuse(*property, "a number, such as 2.5");
    }
    return static_cast<float>(*value);
}

bool Properties::flag(std::string_view name, bool fallback) const {
    const Property* property = find(name);
    if (property && property->value != "true" && property->value != "false") {
        refuse(*property, "a bool: true or false");
    }
    return property ? property->value == "true" : fallback;
}

std::string Properties::text(std::string_view name, std::string_view fallback) const {
    const Property* property = find(name);
    return property ? property->value : std::string{fallback};
}

Color Properties::color(std::string_view name, Color fallback) const {
    const Property* property = find(name);
    if (!property || property->value.empty()) {
        return fallback;
    }
    const std::optional<Color> color = parse_color(property->value);
    if (!color) {
        refuse(*property, "a colour, such as #ff8000");
    }
    return *color;
}

std::filesystem::path Properties::file(std::string_view name) const {
    const Property* property = find(name);
    if (!property || property->value.empty()) {
        return {};
    }
    return resolve(property->source.file ? *property->source.file : "", property->value);
}

std::optional<int> Properties::object(std::string_view name) const {
    const Property* property = find(name);
    if (!property || property->value.empty() || property->value == "0") {
        return std::nullopt;
    }
    if (property->target != 0) {
        return property->target;
    }
    const double id = parse_number(property->value).value_or(0.0);
    if (id < 1.0 || id > std::numeric_limits<int>::max() || id != std::floor(id)) {
        refuse(*property, "a property of type object, or name an object of this world");
    }
    return static_cast<int>(id);
}

std::optional<Vec2> Properties::point(std::string_view name) const {
    const Property* property = find(name);
    if (!property || property->value.empty()) {
        return std::nullopt;
    }
    const std::vector<std::string_view> parts = split(property->value, ',');
    const std::optional<double> x = parse_number(parts.front());
    const std::optional<double> y = parse_number(parts.back());
    if (parts.size() != 2 || !x || !y || std::max(std::abs(*x), std::abs(*y)) > std::numeric_limits<float>::max()) {
        refuse(*property, "a point, such as 64,128");
    }
    return Vec2{*x, *y};
}

int Properties::count(std::string_view name) const {
    const auto has_item = [&](int index) {
        const std::string item = fmt::format("{}.{}", name, index);
        const auto member = std::ranges::lower_bound(properties_, item + '.', {}, &Property::name);
        return find(item) != nullptr || (member != properties_.end() && member->name.starts_with(item + '.'));
    };
    int items = 0;
    while (has_item(items)) {
        ++items;
    }
    return items;
}

const Property* Properties::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(properties_, name, {}, &Property::name);
    return found != properties_.end() && found->name == name ? &*found : nullptr;
}

void Properties::inherit(const Properties& defaults) {
    std::vector<Property> all;
    std::ranges::set_union(properties_, defaults, std::back_inserter(all), {}, &Property::name, &Property::name);
    for (Property& property : all) {
        const Property* set = property.is_default ? defaults.find(property.name) : nullptr;
        if (set && !set->is_default) {
            property = *set;
        }
    }
    properties_ = std::move(all);
}

} // namespace hooke
