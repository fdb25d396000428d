#pragma once

#include <hooke/level/terrain.hpp>

#include <string_view>
#include <vector>

namespace hooke {

/// The two classes that collide.
inline constexpr std::string_view solid_class = "solid", one_way_class = "one_way";

/// Whether a class is one of those two.
inline bool collides(std::string_view kind) { return kind == solid_class || kind == one_way_class; }

/// No search may yield outlines with more points than this.
inline constexpr std::size_t max_outline_points = 6'000'000;

/// Whether an object only directs the camera.
inline bool is_for_camera(const Object& object) { return object.kind.starts_with("camera_"); }

/// Points, and shapes that were clicked but not dragged, are only places.
bool has_extent(const Outline& outline);

/// An object's outline. A rectangle with no width or no height is a line.
Outline traced(const Object& object);

/// An outline in a tile's own pixels, moved to where the tile is placed.
Outline placed_with(Outline outline, const Tile& tile, const Placement& placement);

/// Throws `Error`, naming the layer, if `count` is more than `max_outline_points`.
void limit_points(const Layer& layer, std::size_t count);

/// The rules for what in one layer is of one class.
class ClassSearch {
public:
    /// It borrows all that it is given. `solid` may be null.
    ClassSearch(const Level& level, const Layer& layer, std::string_view wanted, const SolidNames* solid = nullptr);

    /// The outlines that a cell gives, from its own top left corner.
    std::vector<Outline> outlines(Cell cell) const;
    /// The outlines that an object gives, where they lie.
    std::vector<Outline> outlines(const Object& object) const;

private:
    bool is_wanted(std::string_view kind) const;
    bool matches(std::string_view kind) const;
    std::vector<Outline> outlines(const Tile& tile, std::string_view kind, const Placement& placement) const;

    const Level* level_;
    const Layer* layer_;
    const SolidNames* solid_;
    std::string_view wanted_;
    std::string_view layer_kind_;
    bool shapes_are_solid_; // those with no class, of a tile with none
};

} // namespace hooke
