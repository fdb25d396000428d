#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>

#include <clipper.hpp>

namespace hooke {
namespace {

namespace clip = ClipperLib;

constexpr double steps_per_pixel = 64.0;

clip::Path to_path(const Outline& outline) {
    clip::Path path;
    path.reserve(outline.points.size());
    for (const Vec2 point : outline.points) {
        if (!Rect{}.grown(world_limit).contains(point)) {
            throw Error{"the point ({}, {}) is not within {} px of the origin", point.x, point.y, world_limit};
        }
        path.emplace_back(std::llround(point.x * steps_per_pixel), std::llround(point.y * steps_per_pixel));
    }
    return path;
}

Outline to_outline(const clip::Path& path) {
    Outline outline;
    outline.points.reserve(path.size());
    for (const clip::IntPoint& point : path) {
        outline.points.emplace_back(glm::dvec2{point.X, point.Y} / steps_per_pixel);
    }
    return outline;
}

clip::Paths filled(const clip::Paths& paths) {
    clip::Clipper clipper;
    clipper.AddPaths(paths, clip::ptSubject, true);
    clip::Paths rims;
    clipper.Execute(clip::ctUnion, rims, clip::pftNonZero);
    return rims;
}

} // namespace

std::vector<Outline> unite(std::span<const Outline> shapes) {
    // Each shape is filled alone first, or two that wind opposite ways would cancel where they overlap.
    clip::Paths areas;
    for (const Outline& shape : shapes) {
        if (shape.closed) {
            const clip::Paths own = filled({to_path(shape)});
            areas.insert(areas.end(), own.begin(), own.end());
        }
    }
    std::vector<Outline> rims;
    for (const clip::Path& rim : filled(areas)) {
        rims.push_back(to_outline(rim));
    }
    return rims;
}

} // namespace hooke
