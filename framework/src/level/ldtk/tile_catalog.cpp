#include "level/ldtk/tile_catalog.hpp"

#include "level/ldtk/class_names.hpp"

#include <algorithm>
#include <limits>
#include <vector>

namespace hooke::ldtk {
namespace {

constexpr int any_int = std::numeric_limits<int>::max();
constexpr Color stand_in_color = Color::rgb(0x808080);

} // namespace

TileCatalog::TileCatalog(const Json& definitions, WorldMap& world) : world_{&world} {
    for (const Json definition : definitions["tilesets"].items()) {
        definition.spend(sizeof(Sheet));
        sheets_.try_emplace(definition["uid"].uid(), Sheet{definition});
    }
    for (const Json layer : definitions["layers"].items()) {
        add_values(layer);
    }
}

// A value is of the class of its name and of its group's. One with no name is known by its number and its layer.
void TileCatalog::add_values(const Json& layer) {
    std::map<int, Json> groups;
    for (const Json group : layer["intGridValuesGroups"].items()) {
        groups.try_emplace(group["uid"].uid(), group["identifier"]);
    }
    for (const Json definition : layer["intGridValues"].items()) {
        const int number = definition["value"].whole(1, any_int);
        std::vector kinds{class_of(definition["identifier"].text(""))};
        if (kinds.front().empty()) {
            kinds = {std::to_string(number), class_of(layer["identifier"].text())};
        }
        const auto group = groups.find(definition["groupUid"].whole(0, any_int, 0));
        if (group != groups.end() && group->second) {
            kinds.push_back(class_of(group->second.text()));
        }
        add_value(layer["uid"].uid(), number, definition["color"], kinds);
    }
}

Cell TileCatalog::add_value(int layer_uid, int number, const Json& color, std::span<const std::string> kinds) {
    Tile made{.id = number, .fill = color.color().value_or(stand_in_color), .size = {1, 1}, .fits_grid = true};
    give_classes(made, kinds);
    return values_[{layer_uid, number}] = Cell{add(made, color)};
}

Cell TileCatalog::value(int layer_uid, const Json& number) {
    const int written = number.whole(0, any_int);
    if (written == 0) {
        return {};
    }
    const auto found = values_.find({layer_uid, written});
    if (found == values_.end()) {
        number.fail(
            "this IntGrid holds the value {}, which its layer does not define; save the project again from LDtk",
            written);
    }
    return found->second;
}

std::size_t TileCatalog::tile(const Json& tileset_uid, Int2 corner, Int2 offset) {
    const Sheet& from = sheet(tileset_uid);
    const Int2 cell = (corner - from.padding) / from.step;
    const bool is_cut = from.padding + cell * from.step == corner && glm::clamp(cell, Int2{0}, from.grid - 1) == cell;
    const std::size_t usual = from.first + (is_cut ? static_cast<std::size_t>(cell.y * from.grid.x + cell.x) : 0);
    if (is_cut && offset == Int2{}) {
        return usual;
    }
    const auto [known, is_new] = moved_tiles_.try_emplace({tileset_uid.uid(), corner.x, corner.y, offset.x, offset.y});
    if (is_new) {
        Tile moved = is_cut ? tileset_->tiles[usual] : from.blank;
        moved.corner = corner;
        moved.offset = offset;
        known->second = add(moved, tileset_uid);
    }
    return known->second;
}

Cell TileCatalog::picture(const Json& tileset_uid, Tile tile) {
    tile.image = sheet(tileset_uid).blank.image;
    return Cell{add(tile, tileset_uid)};
}

const TileCatalog::Sheet& TileCatalog::entry(const Json& uid) const {
    const auto found = sheets_.find(uid.uid());
    if (found == sheets_.end()) {
        uid.fail("the project has no tileset with the uid {}; choose one again in LDtk", uid.uid());
    }
    return found->second;
}

const TileCatalog::Sheet& TileCatalog::sheet(const Json& uid) {
    const Sheet& found = entry(uid);
    if (found.side == 0) {
        cut(sheets_.at(uid.uid()));
        describe(found);
    }
    return found;
}

void TileCatalog::cut(Sheet& sheet) {
    const Json& definition = sheet.definition;
    sheet.side = definition["tileGridSize"].whole(1, max_image_side);
    sheet.padding = definition["padding"].whole(0, max_image_side, 0);
    sheet.step = sheet.side + definition["spacing"].whole(0, max_image_side, 0);
    const Int2 pixels{definition["pxWid"].whole(0, max_image_side), definition["pxHei"].whole(0, max_image_side)};
    sheet.grid = glm::max((pixels - 2 * sheet.padding + sheet.step - 1) / sheet.step, 1); // a part of a tile counts
    sheet.first = tileset_->tiles.size();
    sheet.blank = {.image = tileset_->images.size(), .size = Int2{sheet.side}};
    if (const Json path = definition["relPath"]) {
        tileset_->images.push_back({.path = path.file(world_->file, "image"), .source = path.source()});
    } else {
        sheet.blank.fill = stand_in_color;
        world_->warnings.push_back(fmt::format(R"({}: the tileset "{:.80}" has no image file, so its tiles are grey)",
                                               definition.source().text(), definition["identifier"].text("")));
    }
    const std::size_t cost_of_row = static_cast<std::size_t>(sheet.grid.x) * 2 * sizeof(Tile);
    for (int row = 0; row < sheet.grid.y; ++row) {
        definition.spend(cost_of_row);
    }
    for (Tile next = sheet.blank; next.id < sheet.grid.x * sheet.grid.y; ++next.id) {
        next.corner = sheet.padding + Int2{next.id % sheet.grid.x, next.id / sheet.grid.x} * sheet.step;
        tileset_->tiles.push_back(next);
    }
}

// Enum tags are classes, and custom data is the property `data`. Either may be left from a larger image.
void TileCatalog::describe(const Sheet& sheet) {
    const std::span tiles = std::span{tileset_->tiles}.subspan(sheet.first);
    const auto index_of = [](const Json& id) { return static_cast<std::size_t>(id.uid()); };
    std::map<std::size_t, std::vector<std::string>> tags;
    for (const Json tag : sheet.definition["enumTags"].items()) {
        for (const Json id : tag["tileIds"].items()) {
            id.spend(4 * sizeof(Object));
            tags[index_of(id)].push_back(class_of(tag["enumValueId"].text()));
        }
    }
    for (const auto& [index, kinds] : tags) {
        if (index < tiles.size()) {
            give_classes(tiles[index], kinds);
        }
    }
    for (const Json custom : sheet.definition["customData"].items()) {
        if (const std::size_t index = index_of(custom["tileId"]); index < tiles.size()) {
            tiles[index].properties = Properties{{{"data", std::string{custom["data"].text()}, custom.source()}}};
        }
    }
}

std::size_t TileCatalog::add(const Tile& tile, const Json& user) {
    std::size_t bytes = 3 * sizeof tile + tile.kind.size() + weight(tile.properties);
    for (const Object& shape : tile.shapes) {
        bytes += sizeof shape + shape.kind.size();
    }
    user.spend(bytes);
    tileset_->tiles.push_back(tile);
    return tileset_->tiles.size() - 1;
}

} // namespace hooke::ldtk
