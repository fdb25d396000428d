#pragma once

#include <hooke/level/level.hpp>

#include <string_view>
#include <vector>

namespace hooke {

/// The two classes that collide.
inline constexpr std::string_view solid_class = "solid", one_way_class = "one_way";

/// No search may yield outlines with more points than this.
inline constexpr std::size_t max_outline_points = 6'000'000;

/// Whether an object only directs the camera.
inline bool is_for_camera(const Object& object) { return object.kind.starts_with("camera_"); }

/// Throws `Error`, naming the layer, if `count` is more than `max_outline_points`.
void limit_points(const Layer& layer, std::size_t count);

/// The rules for what in one layer is of one class.
class ClassSearch {
public:
    /// With `made_solid`, the layer counts as of class `solid` unless it is `one_way`.
    ClassSearch(const Level& level, const Layer& layer, std::string_view wanted, bool made_solid = false);

    /// The outlines that a cell gives, from its own top left corner.
    std::vector<Outline> outlines(Cell cell) const;
    /// The outlines that an object gives, where they lie.
    std::vector<Outline> outlines(const Object& object) const;

private:
    bool matches(std::string_view kind) const;
    std::vector<Outline> outlines(const Tile& tile, std::string_view kind, const Placement& placement) const;

    const Level* level_;
    const Layer* layer_;
    std::string_view wanted_;
    std::string_view layer_kind_;
};

} // namespace hooke
