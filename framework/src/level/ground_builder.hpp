#pragma once

#include "core/api/stitcher.hpp"
#include "level/api/classes.hpp"

#include <optional>
#include <vector>

namespace hooke {

/// The union of all the shapes of one class.
///
/// Shapes that keep inside a cell of the grid cannot overlap their neighbours, and are only stitched together. The
/// dearer search for crossings is kept for the loose ones that do not, and for the cells that those touch.
class GroundBuilder {
public:
    explicit GroundBuilder(const Level& level) : level_{&level} {}

    /// Adds what `search` finds in a layer.
    void add(const Layer& layer, const ClassSearch& search);
    /// Adds what it finds in the cells from `from` to `to` inclusive.
    void add_cells(const Layer& layer, const ClassSearch& search, Int2 from, Int2 to);
    /// Adds the outlines of one of a layer's objects.
    void add_object(const Layer& layer, const std::vector<Outline>& outlines);
    /// The rims, and then the polylines.
    std::vector<Outline> outlines() &&;

private:
    /// The shapes of one tile or object, united.
    struct Piece {
        std::vector<Ring> rings;
        std::vector<Ring> lines;
        Int2 min{};
        Int2 max{};
        std::size_t points = 0;
    };

    Piece make_piece(const std::vector<Outline>& outlines, std::optional<Int2> snap_cell);
    std::vector<Ring> fill(const std::vector<Ring>& rings);
    std::size_t piece_for_cell(const std::vector<Outline>& outlines, Int2 cell);
    void lay_grid(Int2 origin, Int2 cell);
    void add_loose(const Piece& piece, Int2 offset);
    void add_lines(const Piece& piece, Int2 offset);
    void trace(Int2 position, Cell cell, Stitcher& stitcher) const;
    void loosen_touched_cells();
    Int2 to_steps(Vec2 point) const;
    Outline to_outline(const Ring& ring, bool closed) const;

    const Level* level_;
    std::optional<Int2> origin_; // of the grid, which is that of the first layer with anything in it
    Int2 cell_{};                // of that grid; in steps, as are all whole points here
    std::vector<Piece> pieces_{2};
    TileGrid grid_;                            // its cells count `pieces_`
    std::vector<std::pair<Int2, Int2>> reach_; // the box of each loose piece
    Stitcher loose_cells_;
    std::vector<Ring> loose_objects_;
    std::vector<Ring> lines_;
    std::size_t points_ = 0;
    std::size_t crossings_left_ = max_crossings;
};

} // namespace hooke
