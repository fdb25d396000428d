#include "level/find_object.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/level.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace hooke {
namespace {

constexpr std::size_t most_listed = 40;

auto all_objects(const Level& level) {
    return level.layers | std::views::transform(&Layer::objects) | std::views::join;
}

void add_to_list(std::vector<std::string>& list, std::string entry) {
    if (list.size() <= most_listed && std::ranges::find(list, entry) == list.end()) {
        list.push_back(list.size() < most_listed ? std::move(entry) : "...");
    }
}

std::string joined(const std::vector<std::string>& list) {
    return list.empty() ? "none" : fmt::to_string(fmt::join(list, ", "));
}

std::string list_layers(const Level& level) {
    constexpr std::array contents = {"tiles", "objects", "image"};
    std::vector<std::string> list;
    for (const Layer& layer : level.layers) {
        for (const std::string& group : layer.groups) {
            add_to_list(list, fmt::format("\"{:.80}\" (group)", group));
        }
        add_to_list(list,
                    fmt::format("\"{:.80}\" ({})", layer.name, contents[static_cast<std::size_t>(layer.content)]));
    }
    for (const Tile& tile : level.tileset->tiles) {
        if (tile.fill && tile.fits_grid) {
            add_to_list(list, fmt::format("\"{:.80}\" (IntGrid value)", tile.kind));
        }
    }
    return joined(list);
}

/// All that `Level::point` answers to: true points first, since they are the likeliest to be wanted.
std::string list_points(const Level& level) {
    std::vector<std::string> list;
    for (const bool true_points : {true, false}) {
        for (const Object& object : all_objects(level)) {
            const std::string& name = object.name.empty() ? object.kind : object.name;
            if (!name.empty() && (object.shape == Object::Shape::point) == true_points) {
                add_to_list(list, fmt::format("\"{:.80}\"", name));
            }
        }
    }
    return joined(list);
}

} // namespace

Rect Level::bounds() const {
    if (area) {
        return *area;
    }
    if (!infinite) {
        return {{}, Vec2{size} * cell_size};
    }
    std::optional<Rect> all;
    const auto include = [&](const Rect& part) { all = all.value_or(part).joined(part); };
    for (const Layer& layer : layers) {
        if (!layer.cells.empty()) {
            include({layer.offset + Vec2{layer.cells.first()} * layer.cell_size,
                     layer.offset + Vec2{layer.cells.last() + 1} * layer.cell_size});
        }
    }
    if (!all) {
        for (const Object& object : all_objects(*this)) {
            include(object.outline().bounds());
        }
    }
    return all.value_or(Rect{{}, Vec2{size} * cell_size});
}

const Layer& Level::layer(std::string_view name) const {
    const auto found = std::ranges::find(layers, name, &Layer::name);
    if (found == layers.end()) {
        throw Error{"{}: it has no layer \"{}\"; its layers are: {}", file.string(), name, list_layers(*this)};
    }
    return *found;
}

std::vector<const Object*> Level::objects(std::string_view kind) const {
    std::vector<const Object*> found;
    for (const Object& object : all_objects(*this)) {
        if (object.kind == kind || (ignores_case && same_letters(object.kind, kind))) {
            found.push_back(&object);
        }
    }
    return found;
}

const Object* Level::find(std::string_view name) const {
    ObjectSearch search{name};
    search.look_in(*this);
    return search.best();
}

const Object& Level::object(int id) const {
    for (const Object& candidate : all_objects(*this)) {
        if (candidate.id == id) {
            return candidate;
        }
    }
    throw Error{"{}: it has no object with the id {}; was it deleted?", file.string(), id};
}

Vec2 Level::point(std::string_view name) const {
    const Object* found = find(name);
    if (!found) {
        throw Error{"{}: no object has the name or class \"{}\"; add one in the editor{}. Its points are: {}",
                    file.string(), name, area ? ", or look in all the rooms with WorldMap::find" : "",
                    list_points(*this)};
    }
    return found->center();
}

std::string Level::describe() const {
    return fmt::format("Its layers: {}\nIts points: {}", list_layers(*this), list_points(*this));
}

} // namespace hooke
