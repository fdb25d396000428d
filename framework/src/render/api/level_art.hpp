#pragma once

#include "render/api/graphics_cache.hpp"
#include "render/api/sprites.hpp"

#include <cstddef>
#include <memory>

namespace hooke {

struct Level;
struct Object;

/// Draws a level as Tiled does, a layer at a time, at a cost that follows the view's size and not the level's.
class LevelArt {
public:
    /// Loads the level's images. Throws `Error` if one is missing, damaged or too large.
    ///
    /// It shares those of `sibling`, which is the art of another room of the same world.
    LevelArt(std::shared_ptr<const Level> level, GraphicsCache& graphics, const LevelArt* sibling = nullptr);
    LevelArt(LevelArt&& other) noexcept;
    LevelArt& operator=(LevelArt&& other) noexcept;
    ~LevelArt();

    /// Draws `level.layers[layer]`, with its parallax, and with its animations as they are after `seconds`.
    ///
    /// A room's images, and its layers with parallax, end at its edges.
    void draw(Canvas& canvas, std::size_t layer, double seconds = 0.0);
    /// Takes note that a cell of a tile layer has changed. It costs about as much as drawing a few hundred sprites.
    void refresh(std::size_t layer, Int2 cell);
    /// Frees the textures of its cells, until it is drawn again.
    void release();
    /// Stops drawing the object with this id, as when an entity has taken its place.
    void hide(int object_id);
    /// A sprite that looks just like a tile object, at its centre and in its layer. Other objects give no sheet.
    SpriteDef sprite_of(const Object& object) const;
    /// The same for the tile in a cell of a layer, which must not be empty.
    SpriteDef sprite_of(std::size_t layer, Int2 cell) const;

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace hooke
