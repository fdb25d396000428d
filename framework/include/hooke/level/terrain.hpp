#pragma once

#include <hooke/level/level.hpp>

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

struct WorldMap;

/// What a level's bodies stand on and run into.
struct Terrain {
    /// Rims, clockwise round the ground and anticlockwise round its holes, then polylines.
    std::vector<Outline> solid;
    /// Rims and polylines that stop only what comes from above.
    std::vector<Outline> one_way;
};

/// What counts as of class `solid` in a level that was not made for Hooke.
///
/// A name is that of a layer or a group, or a class of tiles such as an IntGrid's value. Naming any also says that the
/// other layers are not ground: there, only what is classed collides, and not a coin's hit box.
class SolidNames {
public:
    /// Throws `Error` for a name that the level does not have.
    SolidNames(const Level& level, std::span<const std::string> names);
    /// Throws `Error` for a name that none of the rooms has.
    SolidNames(const WorldMap& world, std::span<const std::string> names);

    /// Whether nothing is named.
    bool empty() const { return layers_.empty() && classes_.empty(); }
    /// Whether a layer is named, or is in a group that is.
    bool has(const Layer& layer) const;
    /// Whether a class is named.
    bool has(std::string_view kind) const { return classes_.contains(kind); }

private:
    /// Returns the first name that is unknown, or null.
    const std::string* resolve(const std::vector<const Level*>& levels, std::span<const std::string> names);

    std::set<std::string, std::less<>> layers_;
    std::set<std::string, std::less<>> classes_;
};

/// Unites all of class `solid`, and all of class `one_way`, so that nothing snags where two tiles meet.
Terrain terrain(const Level& level, const SolidNames& solid);

/// The same, with the `SolidNames` of this one level.
Terrain terrain(const Level& level, std::span<const std::string> solid_layers = {});

} // namespace hooke
