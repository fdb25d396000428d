#include "level/ldtk/entity_pictures.hpp"

#include <algorithm>

namespace hooke::ldtk {
namespace {

constexpr float max_repeated_pixels = 16.0e6F; // each size of an entity is a picture of its own in memory

/// Keeps the part of the picture that lies towards its anchor.
void crop(Tile& tile, Vec2 shown) {
    tile.corner += Int2{tile.anchor * (Vec2{tile.size} - shown)};
    tile.size = shown;
}

/// Sets the picture towards its anchor in a box of `whole` of its own pixels. All of the box collides.
void set_in_box(Tile& tile, Vec2 whole) {
    const Vec2 spare = whole - Vec2{tile.size};
    tile.offset = (tile.anchor - 0.5F) * spare;
    tile.shapes.push_back({.position = -tile.anchor * spare, .size = whole});
}

/// LDtk lists the borders clockwise from the top.
NineSlice cut_in_nine(const Json& borders, Int2 size) {
    if (borders.items().empty()) {
        return {size};
    }
    const Int2 top_right = glm::max(Int2{borders.pair()}, 0);
    const Int2 bottom_left = glm::max(Int2{borders.pair(2)}, 0);
    return {size, glm::min(Int2{bottom_left.y, top_right.x}, size), glm::min(Int2{top_right.y, bottom_left.x}, size)};
}

} // namespace

Cell EntityPictures::of(const Json& entity, const Json& definition, Vec2 box, Vec2 pivot) {
    const Json part = entity["__tile"];
    if (!part || !tiles_->has_image(part["tilesetUid"]) || box.x < 1.0F || box.y < 1.0F) {
        return {};
    }
    const Vec2 corner{part["x"].whole(0, max_image_side), part["y"].whole(0, max_image_side)};
    const Vec2 size{part["w"].whole(1, max_image_side), part["h"].whole(1, max_image_side)};
    Cell& known = known_[{definition["uid"].uid(),
                          part["tilesetUid"].uid(),
                          {corner.x, corner.y, size.x, size.y, box.x, box.y, pivot.x, pivot.y}}];
    if (known) {
        return known;
    }
    Tile tile{.corner = corner, .size = size, .anchor = glm::clamp(pivot, 0.0F, 1.0F)};
    const std::string_view mode = definition["tileRenderMode"].text("FitInside");
    if (mode == "FitInside" && box.x * size.y != box.y * size.x) {
        tile.keeps_aspect = true;
        set_in_box(tile, box / std::min(box.x / size.x, box.y / size.y));
    } else if (mode == "Cover") {
        crop(tile, glm::max(glm::round(box / std::max(box.x / size.x, box.y / size.y)), 1.0F));
    } else if (mode.starts_with("FullSize") && box != size) {
        crop(tile, mode == "FullSizeCropped" ? glm::min(glm::round(box), size) : size);
        tile.keeps_size = true;
        set_in_box(tile, box);
    } else if ((mode == "Repeat" || mode == "NineSlice") && box != size) {
        repeat(tile, entity, definition, box);
    }
    return known = tiles_->picture(part["tilesetUid"], tile);
}

void EntityPictures::repeat(Tile& tile, const Json& entity, const Json& definition, Vec2 box) {
    if (std::max(box.x, box.y) > max_image_side || repeated_pixels_ + box.x * box.y > max_repeated_pixels) {
        world_->warnings.push_back(fmt::format(
            R"({}: the picture of this "{:.80}" is stretched, as repeated ones would pass the limit of {:.0f} pixels)",
            entity.source().text(), entity["__identifier"].text(), max_repeated_pixels));
        return;
    }
    repeated_pixels_ += box.x * box.y;
    const bool has_borders = definition["tileRenderMode"].text() == "NineSlice";
    tile.nine_slice = has_borders ? cut_in_nine(definition["nineSliceBorders"], tile.size) : NineSlice{tile.size};
    tile.size = glm::round(box);
}

} // namespace hooke::ldtk
