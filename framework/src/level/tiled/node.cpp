#include "level/tiled/node.hpp"

#include "level/named_files.hpp"
#include "level/tiled/project.hpp"

#include <hooke/core/text.hpp>

#include <limits>
#include <sstream>
#include <utility>

namespace hooke::tiled {
namespace {

/// Adds a property, or else the members of a class value as `name.member` and the items of a list as `name.0`.
void gather(const Node& node, const std::string& name, int depth, std::vector<Property>& properties) {
    if (depth > max_nesting) {
        node.fail("properties nest too deeply; the limit is {}", max_nesting);
    }
    const std::string_view type = node.text("type");
    const std::string_view value = node.text("value", node.content());
    node.spend(2 * (sizeof(Property) + name.size()) + value.size());
    if ((type == "int" || type == "float") && !parse_number(value)) {
        node.fail(R"(the property "{:.80}" is "{:.40}", which is no finite number)", name, value);
    }
    const std::vector<Node> members = node.child("properties").children("property");
    for (const Node& member : members) {
        gather(member, fmt::format("{}.{}", name, member.text("name")), depth + 1, properties);
    }
    for (Property member : node.state().project->defaults(node.text("propertytype", node.text("propertyType")))) {
        member.name = fmt::format("{}.{}", name, member.name);
        node.spend(2 * (sizeof member + member.name.size()) + member.value.size());
        properties.push_back(std::move(member));
    }
    const std::vector<Node> items = node.children("item");
    for (std::size_t index = 0; index < items.size(); ++index) {
        gather(items[index], fmt::format("{}.{}", name, index), depth + 1, properties);
    }
    if (type != "class" && type != "list" && !node.child("properties") && items.empty()) {
        properties.push_back({name, std::string{value}, node.source()});
    }
}

} // namespace

std::vector<Node> Node::children(std::string_view name) const {
    std::vector<Node> found;
    for (const pugi::xml_node child : element_) {
        if (name.empty() || child.name() == name) {
            found.emplace_back(*document_, child);
        }
    }
    return found;
}

std::string Node::markup() const {
    std::ostringstream stream;
    element_.print(stream, "", pugi::format_raw);
    return stream.str();
}

std::string_view Node::text(const char* attribute, std::string_view fallback) const {
    const std::string_view value = element_.attribute(attribute).value();
    return value.empty() ? fallback : value;
}

double Node::checked(const char* attribute, double least, double most, bool whole) const {
    if (!has(attribute)) {
        fail("this {} has no \"{}\"; save the file again from Tiled", name(), attribute);
    }
    const std::optional<double> value = parse_number(text(attribute));
    if (!value || *value < least || *value > most || (whole && *value != std::floor(*value))) {
        fail(R"(this {}'s "{}" is "{:.40}"; it must be a {}number from {} to {})", name(), attribute, text(attribute),
             whole ? "whole " : "", least, most);
    }
    return *value;
}

float Node::number(const char* attribute, float fallback) const {
    return has(attribute) ? static_cast<float>(checked(attribute, -world_limit, world_limit, false)) : fallback;
}

Vec2 Node::pair(const char* x, const char* y, Vec2 fallback) const {
    return {number(x, fallback.x), number(y, fallback.y)};
}

int Node::whole(const char* attribute, int least, int most, std::optional<int> fallback) const {
    return fallback && !has(attribute) ? *fallback : static_cast<int>(checked(attribute, least, most, true));
}

std::uint32_t Node::gid() const {
    constexpr double most = std::numeric_limits<std::uint32_t>::max();
    return has("gid") ? static_cast<std::uint32_t>(checked("gid", 0.0, most, true)) : 0;
}

bool Node::flag(const char* attribute, bool fallback) const {
    const std::string_view value = text(attribute, fallback ? "1" : "0");
    if (value != "0" && value != "1" && value != "false" && value != "true") {
        fail(R"(this {}'s "{}" is "{:.40}"; it must be 0, 1, false or true)", name(), attribute, value);
    }
    return value == "1" || value == "true";
}

std::optional<Color> Node::color(const char* attribute) const {
    const std::optional<Color> color = parse_color(text(attribute));
    if (!color && !text(attribute).empty()) {
        fail(R"(this {}'s "{}" is "{:.40}"; write a colour as #RRGGBB or #AARRGGBB)", name(), attribute,
             text(attribute));
    }
    return color;
}

std::filesystem::path Node::file(const char* attribute) const {
    if (text(attribute).size() > max_path_bytes) {
        fail("this {}'s \"{}\" is too long for a path", name(), attribute);
    }
    return resolve(*source().file, text(attribute));
}

Properties Node::properties() const {
    std::vector<Property> properties;
    for (const Node& node : child("properties").children("property")) {
        gather(node, std::string{node.text("name")}, 0, properties);
    }
    return Properties{std::move(properties)};
}

} // namespace hooke::tiled
