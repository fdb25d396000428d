#include "level/tiled/json.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

namespace hooke::tiled {
namespace {

using Element = pugi::xml_node;

/// A copy of the list, so that the children can be moved.
std::vector<Element> elements_in(Element parent) {
    std::vector<Element> children{parent.begin(), parent.end()};
    std::erase_if(children, [](Element child) { return child.type() != pugi::node_element; });
    return children;
}

void move_attribute(Element from, const char* name, Element to, const char* new_name) {
    if (const pugi::xml_attribute attribute = from.attribute(name)) {
        to.append_attribute(new_name) = attribute.value();
        from.remove_attribute(attribute);
    }
}

bool is_array_of_objects(Element element) {
    return element.first_child().type() == pugi::node_element && *element.first_child().name() == '\0';
}

void reshape_value(Element property, Element value);

/// Rewrites `{"name": value}`, the form of class values and of all properties before Tiled 1.2.
void reshape_members(Element members) {
    for (const Element nested : elements_in(members)) {
        Element property = members.append_child("property");
        property.append_attribute("name") = nested.name();
        reshape_value(property, property.append_move(nested));
    }
    for (const pugi::xml_attribute member : members.attributes()) {
        if (member.name() != json_line) {
            Element property = members.append_child("property");
            property.append_attribute("name") = member.name();
            property.append_attribute("value") = member.value();
        }
    }
    members.set_name("properties");
}

/// Rewrites a value that is a list or of a class.
void reshape_value(Element property, Element value) {
    if (!is_array_of_objects(value)) {
        reshape_members(value);
        return;
    }
    for (Element item : elements_in(value)) {
        item.set_name("item");
        reshape_value(property.append_move(item), item.child("value"));
    }
}

void reshape_properties(Element properties) {
    if (!is_array_of_objects(properties)) {
        reshape_members(properties);
        return;
    }
    for (Element property : properties) {
        property.set_name("property");
        reshape_value(property, property.child("value"));
    }
}

void reshape_points(Element shape) {
    std::string points;
    for (const Element point : shape) {
        points += fmt::format("{},{} ", point.attribute("x").value(), point.attribute("y").value());
    }
    shape.append_attribute("points") = points.c_str();
}

/// Gives the attributes that are elements in XML their elements.
void reshape_attributes(Element element) {
    if (!element.attribute("image").empty()) {
        const Element image = element.append_child("image");
        move_attribute(element, "image", image, "source");
        move_attribute(element, "imagewidth", image, "width");
        move_attribute(element, "imageheight", image, "height");
        move_attribute(element, "transparentcolor", image, "trans");
    }
    for (const char* shape : {"ellipse", "capsule", "point"}) {
        if (element.attribute(shape).as_bool()) {
            element.append_child(shape);
        }
    }
    if (const Element text = element.child("text"); !text.empty()) {
        text.text() = text.attribute("text").value();
    }
}

/// The cells of a layer or a chunk: an array of numbers, or Base64.
std::string_view cells_of(Element element) { return element.attribute("data").as_string(element.child_value("data")); }

void reshape_cells(Element layer) {
    Element data = layer.child("data");
    if (data.empty()) {
        data = layer.append_child("data");
        data.text() = layer.attribute("data").value();
    }
    data.append_attribute("encoding") = layer.attribute("encoding").as_string("csv");
    move_attribute(layer, "compression", data, "compression");
    for (Element chunk : elements_in(layer.child("chunks"))) {
        chunk.set_name("chunk");
        chunk.text() = cells_of(chunk).data();
        data.append_move(chunk);
    }
}

void reshape(Element element);

/// Moves the items of an array up into its owner, under `name`.
void unwrap(Element owner, const char* array, const char* name) {
    for (Element item : elements_in(owner.child(array))) {
        if (*item.name() != '\0') { // before Tiled 1.2, tiles were keyed by id
            item.append_attribute("id") = item.name();
        }
        item.set_name(name);
        reshape(owner.append_move(item));
    }
}

/// A layer's `type` is not its class, but what it holds.
void name_layer(Element layer) {
    const std::string_view type = layer.attribute("type").value();
    layer.set_name(type == "tilelayer" ? "layer" : type.data());
    if (type == "tilelayer") {
        reshape_cells(layer);
    }
}

void reshape(Element element) {
    for (Element child : elements_in(element)) {
        const std::string_view name = child.name();
        if (name == "properties" || name == "members") { // those of a class, in a project
            child.set_name("properties");
            reshape_properties(child);
        } else if (name == "polygon" || name == "polyline") {
            reshape_points(child);
        } else if (name == "objectgroup" || name == "object") {
            reshape(child);
        }
    }
    reshape_attributes(element);
    for (Element frame : element.child("animation")) {
        frame.set_name("frame");
    }
    for (const Element layer : elements_in(element.child("layers"))) {
        reshape(element.append_move(layer));
        name_layer(layer);
    }
    unwrap(element, "tilesets", "tileset");
    unwrap(element, "tiles", "tile");
    unwrap(element, "objects", "object");
    unwrap(element, "maps", "map");
    unwrap(element, "patterns", "pattern");
    unwrap(element, "propertyTypes", "propertytype");
    for (const Element members : elements_in(element.child("tileproperties"))) { // before Tiled 1.2
        Element tile = element.append_child("tile");
        tile.append_attribute("id") = members.name();
        reshape_members(tile.append_move(members));
    }
}

/// Early versions wrote no type, and a world is often written by hand.
const char* evident_type(Element root) {
    if (!root.attribute("tilewidth").empty()) {
        return root.child("layers").empty() ? "tileset" : "map";
    }
    return root.child("maps").empty() && root.child("patterns").empty() ? "other JSON" : "world";
}

} // namespace

void reshape_as_xml(pugi::xml_node root) {
    root.set_name(root.attribute("type").as_string(evident_type(root)));
    reshape(root);
}

} // namespace hooke::tiled
