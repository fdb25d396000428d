#pragma once

#include "core/api/rings.hpp"

#include <unordered_map>
#include <vector>

namespace hooke {

/// Joins directed edges into rings. Where level or upright edges run against each other, they cancel.
///
/// So the edges of areas that touch but do not overlap become their common rims, in about linear time.
class Stitcher {
public:
    /// Adds an edge. In the end, as many must leave each point as reach it.
    void add(Int2 from, Int2 to);
    /// Adds all of a ring's edges, moved by `offset`.
    void add(const Ring& ring, Int2 offset = {});

    /// The rings, from the top down, with no three points in line. Areas that touch only at a corner stay apart.
    std::vector<Ring> rings() &&;

private:
    struct Edge {
        Int2 from;
        Int2 to;
    };
    /// A place along a line where the number of edges that run forwards changes.
    struct Change {
        int at;
        int by;

        bool operator==(const Change&) const = default;
    };
    using Lines = std::unordered_map<int, std::vector<Change>>;

    void settle(Lines& lines, bool level);
    Edge* next_edge(const Edge& edge);

    Lines rows_;
    Lines columns_;
    std::unordered_map<int, std::vector<Edge>> edges_; // by the y of their start
};

} // namespace hooke
