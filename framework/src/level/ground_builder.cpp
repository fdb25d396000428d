#include "level/ground_builder.hpp"

#include "level/lines.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace hooke {
namespace {

constexpr double steps_per_map_pixel = 64.0;
constexpr int snaps_per_cell = 32; // a point this close to a cell's side was meant to be on it

constexpr std::size_t object_point_cost = 6; // against a tile's, whose shapes are made only once

constexpr std::size_t no_piece = 0;
constexpr std::size_t whole_cell = 1;

Int2 snapped(Int2 point, Int2 cell) {
    const Int2 side = glm::mix(Int2{}, cell, glm::greaterThan(point, cell / 2));
    return glm::mix(point, side, glm::lessThanEqual(glm::abs(point - side), cell / snaps_per_cell));
}

} // namespace

void GroundBuilder::add(const Layer& layer, const ClassSearch& search) {
    add_cells(layer, search, layer.cells.first(), layer.cells.last());
    for (const Object& object : layer.objects) {
        add_object(layer, search.outlines(object));
    }
}

void GroundBuilder::add_object(const Layer& layer, const std::vector<Outline>& outlines) {
    const Piece piece = make_piece(outlines, {});
    limit_points(layer, points_ += object_point_cost * piece.points);
    if (!piece.rings.empty()) {
        loose_objects_.insert(loose_objects_.end(), piece.rings.begin(), piece.rings.end());
        reach_.emplace_back(piece.min, piece.max);
    }
    add_lines(piece, {});
}

GroundBuilder::Piece GroundBuilder::make_piece(const std::vector<Outline>& outlines, std::optional<Int2> snap_cell) {
    Piece piece;
    for (const Outline& outline : outlines) {
        Ring ring;
        for (const Vec2 point : outline.points) {
            ring.push_back(snap_cell ? snapped(to_steps(point), *snap_cell) : to_steps(point));
        }
        piece.points += ring.size();
        if (outline.closed) {
            // Each is filled alone first, or two that wind opposite ways would cancel.
            std::ranges::move(fill({ring}), std::back_inserter(piece.rings));
        } else {
            piece.lines.push_back(std::move(ring));
        }
    }
    if (piece.rings.size() > 1) {
        piece.rings = fill(piece.rings);
    }
    piece.min = piece.max = piece.rings.empty() ? Int2{} : piece.rings[0][0];
    for (const Ring& ring : piece.rings) {
        for (const Int2 point : ring) {
            piece.min = glm::min(piece.min, point);
            piece.max = glm::max(piece.max, point);
        }
    }
    return piece;
}

std::vector<Ring> GroundBuilder::fill(const std::vector<Ring>& rings) {
    if (auto rims = filled(rings, crossings_left_)) {
        return std::move(*rims);
    }
    throw Error{
        "{}: its collision shapes are too tangled to unite; let fewer of them overlap, or keep them to the grid",
        level_->file.string()};
}

std::size_t GroundBuilder::piece_for_cell(const std::vector<Outline>& outlines, Int2 cell) {
    Piece piece = make_piece(outlines, cell);
    if (piece.rings.empty() && piece.lines.empty()) {
        return no_piece;
    }
    if (piece.lines.empty() && piece.rings.size() == 1 &&
        std::ranges::is_permutation(piece.rings[0], pieces_[whole_cell].rings[0])) {
        return whole_cell;
    }
    pieces_.push_back(std::move(piece));
    return pieces_.size() - 1;
}

void GroundBuilder::lay_grid(Int2 origin, Int2 cell) {
    origin_ = origin;
    cell_ = cell;
    pieces_[whole_cell] = {.rings = {{{}, {cell.x, 0}, cell, {0, cell.y}}}, .max = cell, .points = 4};
}

void GroundBuilder::add_cells(const Layer& layer, const ClassSearch& search, Int2 from, Int2 to) {
    const Int2 offset = to_steps(layer.offset);
    const Int2 size = Int2{glm::round(layer.cell_size / level_->scale)} * static_cast<int>(steps_per_map_pixel);
    std::unordered_map<std::size_t, std::size_t> known;
    std::optional<Int2> after_run;
    layer.cells.visit(from, to, [&](Int2 position, Cell cell) {
        const auto [entry, is_new] = known.try_emplace(cell.tile() | cell.flips());
        if (is_new) {
            const std::vector<Outline> outlines = search.outlines(cell);
            if (!origin_ && !outlines.empty()) {
                lay_grid(offset, size);
            }
            entry->second = piece_for_cell(outlines, size);
        }
        const std::size_t index = entry->second;
        if (index == no_piece) {
            return;
        }
        const Piece& piece = pieces_[index];
        const Int2 corner = offset + position * size;
        const bool in_run = index == whole_cell && std::exchange(after_run, position + Int2{1, 0}) == position;
        limit_points(layer, points_ += in_run ? 0 : piece.points);
        add_lines(piece, corner);

        const Int2 on_grid = (corner - *origin_) / cell_;
        const bool fits = *origin_ + on_grid * cell_ == corner && glm::min(piece.min, 0) == Int2{} &&
                          glm::max(piece.max, cell_) == cell_;
        const Cell before = grid_.at(on_grid);
        if (fits && (!before || index == whole_cell)) {
            grid_.paint(on_grid, Cell{index});
        } else if (!fits || before != Cell{whole_cell}) {
            add_loose(piece, corner);
        }
    });
}

void GroundBuilder::add_loose(const Piece& piece, Int2 offset) {
    for (const Ring& ring : piece.rings) {
        loose_cells_.add(ring, offset);
    }
    if (!piece.rings.empty()) {
        reach_.emplace_back(offset + piece.min, offset + piece.max);
    }
}

void GroundBuilder::add_lines(const Piece& piece, Int2 offset) {
    for (const Ring& line : piece.lines) {
        for (Int2& point : lines_.emplace_back(line)) {
            point += offset;
        }
    }
}

void GroundBuilder::trace(Int2 position, Cell cell, Stitcher& stitcher) const {
    const Int2 corner = *origin_ + position * cell_;
    for (const Ring& ring : pieces_[cell.tile()].rings) {
        stitcher.add(ring, corner);
    }
}

void GroundBuilder::loosen_touched_cells() {
    const auto cell_at = [&](Int2 point) { return Int2{glm::floor(glm::dvec2{point - *origin_} / glm::dvec2{cell_})}; };
    std::size_t visits = 0;
    const auto loosen = [&](Int2 position, Cell cell) {
        trace(position, cell, loose_cells_);
        grid_.paint(position, Cell{no_piece});
        ++visits;
    };
    for (const auto& [min, max] : reach_) {
        grid_.visit(cell_at(min), cell_at(max - 1), loosen);
        if (visits > grid_.bytes()) { // large shapes keep covering the same cells
            grid_.visit(loosen);
            return;
        }
    }
}

std::vector<Outline> GroundBuilder::outlines() && {
    if (!grid_.empty()) {
        loosen_touched_cells();
    }
    std::vector<Ring> loose = std::move(loose_cells_).rings();
    std::ranges::move(loose_objects_, std::back_inserter(loose));
    Stitcher all;
    for (const Ring& ring : fill(loose)) {
        all.add(ring);
    }
    grid_.visit([&](Int2 position, Cell cell) { trace(position, cell, all); });

    std::vector<Outline> outlines;
    for (const Ring& ring : std::move(all).rings()) {
        outlines.push_back(to_outline(ring, true));
    }
    for (const Ring& line : joined_end_to_end(std::move(lines_))) {
        outlines.push_back(to_outline(line, false));
    }
    return outlines;
}

Int2 GroundBuilder::to_steps(Vec2 point) const {
    const glm::dvec2 steps = glm::round(glm::dvec2{point} * (steps_per_map_pixel / level_->scale));
    return glm::clamp(steps, -steps_per_map_pixel * world_limit, steps_per_map_pixel * world_limit);
}

Outline GroundBuilder::to_outline(const Ring& ring, bool closed) const {
    Outline outline{.closed = closed};
    outline.points.reserve(ring.size());
    for (const Int2 point : ring) {
        outline.points.emplace_back(glm::dvec2{point} * (level_->scale / steps_per_map_pixel));
    }
    return outline;
}

} // namespace hooke
