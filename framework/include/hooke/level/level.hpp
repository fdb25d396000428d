#pragma once

#include <hooke/level/layer.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hooke {

/// A tile of a layer and where it lies.
struct PlacedTile {
    std::size_t tile = 0; ///< An index in `Tileset::tiles`.
    Placement placement;
};

/// A Tiled map or an LDtk level as plain data, in world pixels. Pointers into it last as long as it does.
struct Level {
    std::filesystem::path file;
    float scale = 1.0F;        ///< World pixels for each pixel of an image. All else here includes it.
    Vec2 cell_size{};          ///< World pixels. In LDtk a layer may have another: see `Layer::cell_size`.
    Int2 size{};               ///< Columns and rows. They mean nothing if it is infinite.
    bool infinite = false;     ///< Whether tiles may lie anywhere.
    std::optional<Rect> area;  ///< Where it lies in its world. A lone map has none.
    bool ignores_case = false; ///< Whether its classes are in lower case, and are found in any, as LDtk's are.
    bool paints_leftwards = false;
    bool paints_upwards = false;
    Vec2 parallax_origin{}; ///< With the view's centre here, parallax moves no layer.
    std::optional<Color> background;
    Properties properties;
    /// All its tilesets as one, with those that only templates or other rooms use. Never null.
    std::shared_ptr<const Tileset> tileset = std::make_shared<const Tileset>();
    std::vector<Layer> layers;                ///< In painting order, without groups.
    std::vector<std::filesystem::path> files; ///< `file`, and all that it needs. A room lists none that it shares.
    std::vector<std::string> warnings;        ///< What it asks for that Hooke does not show.

    /// Its `area`, or else the map's rectangle. If it is infinite, that of its painted cells, or else of its objects.
    Rect bounds() const;

    /// The first layer with this name. Throws `Error`, listing the layers.
    const Layer& layer(std::string_view name) const;
    /// The objects of a class, in painting order.
    std::vector<const Object*> objects(std::string_view kind) const;
    /// The first object with this name, or else this uid, or else of this class; null if there is none.
    const Object* find(std::string_view name) const;
    /// The object with this id. Throws `Error` if there is none.
    const Object& object(int id) const;
    /// The centre of the object that `find` gives. Throws `Error`, listing the points that there are.
    Vec2 point(std::string_view name) const;

    /// The outlines of a class, from objects, tiles, tiles' collision shapes and whole layers.
    ///
    /// Whole cells side by side come as one rectangle.
    std::vector<Outline> shapes(std::string_view kind) const;
    /// Those of `shapes` that come from tile layers.
    std::vector<Outline> tile_shapes(std::string_view kind) const;
    /// Those that come from some rows of one layer, each with its row.
    std::vector<std::pair<int, Outline>> row_shapes(std::string_view kind, const Layer& layer, int first_row,
                                                    int last_row) const;
    /// The collision shapes of a tile object's tile, flipped, stretched and turned with it. Others have none.
    ///
    /// Each has the object's id. It takes the object's name, class and properties where it lacks its own.
    std::vector<Object> collision_shapes(const Object& object) const;

    /// The column and row of a layer that hold a point.
    static Int2 cell_at(const Layer& layer, Vec2 point);
    /// Changes a cell of `layers[layer]`, and keeps that layer's `reach` true. An empty `cell` clears it.
    void paint(std::size_t layer, Int2 position, Cell cell);

    /// Where a cell at this column and row of a layer is drawn.
    Placement place(const Layer& layer, Int2 position, Cell cell) const;
    /// Where a tile object is drawn.
    Placement place(const Object& object) const;
    /// Fills `tiles` with those of a layer that may show in `region`, in painting order.
    void tiles_in(const Layer& layer, const Rect& region, std::vector<PlacedTile>& tiles) const;

    /// A digest of what can affect play, the same for either format and on any platform.
    ///
    /// It leaves out looks, light, and objects whose class begins with `camera_`.
    std::uint64_t hash() const;
    /// Two lines for a message, one of its layers and one of its points.
    std::string describe() const;
};

/// How to read a map.
struct LoadOptions {
    float scale = 1.0F; ///< Multiplies every position and size.
    /// Leaves an LDtk world's depths on top of each other, as the editor shows them. For play they are laid apart.
    bool stack_depths = false;
};

/// Reads an orthogonal Tiled map, XML or JSON, with its tilesets and templates. Throws `Error`.
///
/// Of a Tiled world or an LDtk project, it gives all the rooms as one level. `load_world` keeps them apart.
Level load_level(const std::filesystem::path& file, const LoadOptions& options = {});

} // namespace hooke
