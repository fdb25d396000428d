#pragma once

#include "scene/entities.hpp"

#include <hooke/camera/walls.hpp>
#include <hooke/level/level.hpp>
#include <hooke/render/level_art.hpp>

#include <map>
#include <memory>
#include <set>

namespace hooke {

/// A level as a scene plays it: its art, its camera walls, and which of its objects have become entities.
///
/// Sprites are layered about the level's foreground: layer 0 lies just behind it, -1 behind the layer before, and so
/// on.
class StagedLevel {
public:
    /// Loads the level's art, and adds its walls to `walls`.
    StagedLevel(Level level, Gallery& gallery, Walls& walls);

    const Level& level() const { return *level_; }
    /// The sprite layer just over the level's layer of this name.
    int sprite_layer(std::string_view name) const;
    /// The wall that an object became.
    WallId wall_of(const Object& object) const;

    /// Stops drawing an object, and returns the sprite that takes its place.
    SpriteDef hand_over(const Object& object);
    /// Whether `hand_over` has been called for an object.
    bool handed_over(const Object& object) const { return handed_over_.contains(&object); }

    /// Draws the layers behind the foreground, each followed by its sprites.
    void draw_back(Canvas& canvas, Sprites& sprites, double seconds) { draw(canvas, sprites, seconds, 0, front_); }
    /// Draws the rest.
    void draw_front(Canvas& canvas, Sprites& sprites, double seconds) {
        draw(canvas, sprites, seconds, front_, level_->layers.size());
    }

private:
    int sprite_layer(std::size_t index) const { return static_cast<int>(index) + 1 - static_cast<int>(front_); }
    void draw(Canvas& canvas, Sprites& sprites, double seconds, std::size_t first, std::size_t last);

    std::shared_ptr<const Level> level_;
    LevelArt art_;
    std::map<int, WallId> walls_;
    std::size_t front_; // the index of the first layer of class `foreground`, or else past the last
    std::set<const Object*> handed_over_;
};

} // namespace hooke
