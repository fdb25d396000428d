#include "level/tiled/read_object.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace hooke::tiled {
namespace {

constexpr std::array shape_elements = {
    std::pair{"ellipse", Object::Shape::ellipse},   std::pair{"capsule", Object::Shape::capsule},
    std::pair{"point", Object::Shape::point},       std::pair{"polygon", Object::Shape::polygon},
    std::pair{"polyline", Object::Shape::polyline}, std::pair{"text", Object::Shape::text}};

std::vector<Vec2> read_points(const Node& shape) {
    std::string_view text = trimmed(shape.text("points"));
    const auto count = static_cast<std::size_t>(std::ranges::count(text, ','));
    if (count > max_points) {
        shape.fail("this {} has {} points, and the limit is {}", shape.name(), count, max_points);
    }
    shape.spend(count * 8 * sizeof(Vec2));
    std::vector<Vec2> points;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        const std::size_t comma = word.find(',');
        const auto x = parse_number(word.substr(0, comma));
        const auto y = parse_number(comma == std::string_view::npos ? "" : word.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > world_limit) {
            shape.fail(R"(this {} has the point "{:.40}"; it must be two numbers within {} px, as in 8,-2.5)",
                       shape.name(), word, world_limit);
        }
        points.emplace_back(*x, *y);
        text = trimmed(text.substr(word.size()));
    }
    return points;
}

void read_text(const Node& text, Object& object) {
    object.text = text.content();
    object.text_size = static_cast<float>(text.whole("pixelsize", 0, max_image_side, 16));
    object.text_color = text.color("color").value_or(Color::rgb(0x000000));
    object.text_align = {alignment(text.text("halign", "left")).x, alignment(text.text("valign", "top")).y};
    object.text_wrap = text.flag("wrap");
}

} // namespace

Vec2 alignment(std::string_view word) {
    const auto between = [](bool at_start, bool at_end) {
        return at_start || at_end ? static_cast<float>(at_end) : 0.5F;
    };
    return {between(word.ends_with("left") || word == "justify", word.ends_with("right")),
            between(word.starts_with("top"), word.starts_with("bottom"))};
}

Object read_object(const Node& node, const Object& base) {
    node.spend(2 * sizeof base + base.name.size() + base.kind.size() + base.text.size() +
               base.points.size() * sizeof(Vec2) + weight(base.properties));
    Object object = base;
    object.id = node.whole("id", 0, std::numeric_limits<int>::max(), 0);
    object.name = node.has("name") ? node.text("name") : base.name;
    object.kind = node.kind(base.kind);
    object.position = node.pair("x", "y");
    object.size = node.pair("width", "height", base.size);
    object.angle = node.number("rotation", base.angle);
    object.visible = node.flag("visible", base.visible);
    object.opacity = std::clamp(node.number("opacity", base.opacity), 0.0F, 1.0F);
    object.properties = node.properties();
    object.properties.inherit(base.properties);
    object.source = node.source();
    for (const auto& [name, shape] : shape_elements) {
        if (const Node element = node.child(name)) {
            object.shape = shape;
            object.points = read_points(element);
        }
    }
    if (const Node text = node.child("text")) {
        read_text(text, object);
    }
    if (object.shape == Object::Shape::point || !object.points.empty()) {
        object.size = {};
    }
    node.spend(object.name.size() + object.kind.size() + object.text.size());
    return object;
}

} // namespace hooke::tiled
