#pragma once

#include <hooke/core/color.hpp>
#include <hooke/core/math.hpp>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// Where something was written.
struct Source {
    std::shared_ptr<const std::filesystem::path> file;
    int line = 0; ///< From 1.

    /// `file:line`, to begin a message with.
    std::string text() const;
};

/// One of Tiled's custom properties, or of LDtk's fields.
struct Property {
    std::string name;  ///< The members of a class value are properties of their own: `loot.coins`.
    std::string value; ///< Of any type, as text that `Setting::parse` reads: `2.5`, `true`, `#ffcc0000`.
    Source source;
    int target = 0;          ///< In a world, the id of the object that the value names, if it can be read so.
    bool is_default = false; ///< Whether it comes from a class of a Tiled project, and not from the map.
};

/// The custom properties of a map, layer, tile or object, in order of name.
///
/// Each accessor gives the fallback for an absent property, and throws `Error` for a value of another type.
class Properties {
public:
    /// No properties.
    Properties() = default;
    /// Of two with the same name, keeps the first.
    explicit Properties(std::vector<Property> properties);

    /// An int or float property. It is not scaled with the level.
    float number(std::string_view name, float fallback = 0.0F) const;
    /// A bool property.
    bool flag(std::string_view name, bool fallback = false) const;
    /// Any property, as text.
    std::string text(std::string_view name, std::string_view fallback = "") const;
    /// A colour property.
    Color color(std::string_view name, Color fallback = {}) const;
    /// The path that a file property names, which need not exist; empty if it is unset.
    std::filesystem::path file(std::string_view name) const;
    /// The id that an object property names, for `Level::object` or `WorldMap::object`; nothing if it is unset.
    std::optional<int> object(std::string_view name) const;
    /// One of LDtk's points, in world pixels, or any text such as `64,128`; nothing if it is unset.
    std::optional<Vec2> point(std::string_view name) const;
    /// How many items a list has. They are `name.0`, `name.1` and so on.
    int count(std::string_view name) const;

    /// The property with this name, or null.
    const Property* find(std::string_view name) const;
    /// Adds those of `defaults` that are not here yet, or are here only as a class's default.
    void inherit(const Properties& defaults);

    /// The first property.
    auto begin() const { return properties_.begin(); }
    /// Past the last property.
    auto end() const { return properties_.end(); }

private:
    std::vector<Property> properties_;
};

} // namespace hooke
