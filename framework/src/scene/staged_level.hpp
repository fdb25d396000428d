#pragma once

#include "scene/entities.hpp"

#include <hooke/camera/walls.hpp>
#include <hooke/level/level.hpp>
#include <hooke/render/level_art.hpp>

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace hooke {

/// A level as a scene plays it: its art, its camera walls, and which of its objects have become entities.
///
/// Sprites are layered about the level's foreground: layer 0 lies just behind it, -1 behind the layer before, and so
/// on.
class StagedLevel {
public:
    /// Loads the level's art, and adds its walls to `walls`. It borrows `sprites`, to draw them between its layers.
    StagedLevel(Level level, GraphicsCache& graphics, Walls& walls, Sprites& sprites);

    const Level& level() const { return *level_; }
    /// The sprite layer just over the level's layer of this name.
    int sprite_layer(std::string_view name) const;
    /// The wall that an object became.
    WallId wall_of(const Object& object) const;

    /// Stops drawing an object, and returns the sprite that takes its place.
    SpriteDef hand_over(const Object& object);
    /// Whether `hand_over` has been called for an object.
    bool handed_over(const Object& object) const { return handed_over_.contains(&object); }

    /// Sorts a sprite layer by foot, together with the tile objects of the level's layer that it lies over.
    void sort_by_foot(int layer);
    /// Draws a layer through a shader.
    void set_effect(std::string_view layer, const Shader& shader);
    /// Reads the objects of class `light`. Until then they are left alone, as they may be a game's own.
    void turn_on_lights();
    /// Adds the lights that are on.
    void add_lights(Lighting& lighting) const;

    /// Draws the layers behind the foreground, each followed by its sprites.
    void draw_back(Canvas& canvas, double seconds) { draw(canvas, seconds, 0, front_); }
    /// Draws the rest.
    void draw_front(Canvas& canvas, double seconds) { draw(canvas, seconds, front_, level_->layers.size()); }

private:
    std::size_t index_of(std::string_view layer) const;
    int sprite_layer(std::size_t index) const { return static_cast<int>(index) + 1 - static_cast<int>(front_); }
    void draw(Canvas& canvas, double seconds, std::size_t first, std::size_t last);

    std::shared_ptr<const Level> level_;
    LevelArt art_;
    Sprites* sprites_;
    std::map<int, WallId> walls_;
    std::size_t front_; // the index of the first layer of class `foreground`, or else past the last
    std::set<const Object*> handed_over_;
    std::map<const Object*, SpriteId> props_; // the tile objects that are sorted among the entities
    std::vector<Shader> effects_;             // by layer
    std::optional<std::vector<std::pair<Vec2, Light>>> lights_;
};

} // namespace hooke
