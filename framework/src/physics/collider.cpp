#include "physics/collider.hpp"

#include <algorithm>
#include <iterator>

namespace hooke::physics {
namespace {

constexpr float least_size = 0.01F;      // px
constexpr float least_edge = 0.25F;      // px; Box2D cannot tell nearer points apart
constexpr float dynamic_reach = 4096.0F; // px from a dynamic body's position
constexpr std::size_t edges_in_a_run = 32;

// Box2D keeps polygons this far apart. Shrunk by as much, a dynamic box stands exactly on the ground.
constexpr float resting_gap = (2.0F * b2_polygonRadius - b2_linearSlop) * pixels_per_metre;

void check_shape(const Shape& shape, Body type) {
    const float reach = type == Body::dynamic ? dynamic_reach : world_limit;
    if (shape.kind == Shape::Kind::none) {
        throw Error{"a body has no shape; give it one, such as Shape::box({{16, 16}})"};
    }
    if (shape.kind == Shape::Kind::terrain && type == Body::dynamic) {
        throw Error{"terrain cannot be dynamic; make the body fixed or kinematic"};
    }
    if (shape.kind == Shape::Kind::box || shape.kind == Shape::Kind::capsule) {
        checked(shape.rect.min, reach, "a corner of a body's shape");
        checked(shape.rect.max, reach, "a corner of a body's shape");
        checked(shape.rect.size().x, least_size, 2.0F * reach, "a body's width");
        checked(shape.rect.size().y, least_size, 2.0F * reach, "a body's height");
    }
    for (const Outline& outline : shape.outlines) {
        for (const Vec2 point : outline.points) {
            checked(point, reach, "a point of a body's shape");
        }
    }
}

void drop_short_edges(Outline& outline) {
    const auto near = [](Vec2 from, Vec2 to) { return glm::distance(from, to) < least_edge; };
    std::vector<Vec2>& points = outline.points;
    points.erase(std::unique(points.begin(), points.end(), near), points.end());
    while (outline.closed && points.size() > 1 && near(points.back(), points.front())) {
        points.pop_back();
    }
}

bool is_convex(const Outline& rim) {
    for (std::size_t index = 0; index < rim.points.size(); ++index) {
        const Segment edge = rim.segment(index);
        const Vec2 next = rim.points[(index + 2) % rim.points.size()];
        if (cross(glm::normalize(edge.to - edge.from), next - edge.to) < -least_edge / 4.0F) {
            return false;
        }
    }
    return true;
}

} // namespace

Collider::Collider(Shape shape, Body type, bool sensor) {
    check_shape(shape, type);
    switch (shape.kind) {
    case Shape::Kind::box:
        inset_ = type == Body::dynamic ? resting_gap : 0.0F;
        add_box(shape.rect);
        break;
    case Shape::Kind::capsule: add_capsule(shape.rect); break;
    default:
        for (Outline& outline : shape.outlines) {
            if (shape.kind == Shape::Kind::polygon) {
                add_polygon(outline, type, sensor);
            } else {
                add_rim(std::move(outline), sensor);
            }
        }
    }
    if (parts_.empty() && type == Body::dynamic) {
        throw Error{"a dynamic body's polygon has no area; make it at least a pixel thick"};
    }
    bounds_ = parts_.empty() ? Rect{} : parts_.front().bounds;
    for (const Part& part : parts_) {
        bounds_ = bounds_.joined(part.bounds);
    }
}

float Collider::surface(const b2Shape& convex) const {
    return convex.GetType() == b2Shape::e_circle ? convex.m_radius : inset_ / pixels_per_metre;
}

bool Collider::encloses(const Part& part, Vec2 point) const {
    const auto* inside = std::get_if<Part::Inside>(&part.form);
    return inside != nullptr && rims_[inside->rim].contains(point) && surrounds(point);
}

bool Collider::surrounds(Vec2 point) const {
    int winding = 0;
    for (const Outline& rim : rims_) {
        if (rim.contains(point)) {
            winding += rim.signed_area() > 0.0F ? 1 : -1;
        }
    }
    return winding > 0;
}

Vec2 Collider::anchor(const Part& part) const {
    if (const auto* run = std::get_if<Part::Run>(&part.form)) {
        return rims_[run->rim].points[run->first];
    }
    if (const auto* inside = std::get_if<Part::Inside>(&part.form)) {
        return rims_[inside->rim].points.front();
    }
    if (const auto* patch = std::get_if<Part::Patch>(&part.form); patch && !patch->empty()) {
        return patch->front().from;
    }
    return part.bounds.center(); // a convex shape holds the middle of its bounds
}

std::vector<LinkedEdge> Collider::edges_of(std::vector<Outline> outlines) {
    Shape shape = Shape::terrain(std::move(outlines));
    check_shape(shape, Body::fixed);
    std::ranges::for_each(shape.outlines, drop_short_edges);
    return linked_edges(shape.outlines);
}

bool Collider::take_edges(Part& part, const Rect& area, std::vector<LinkedEdge>& taken) const {
    if (const auto* run = std::get_if<Part::Run>(&part.form)) {
        Part::Patch edges(run->count);
        for (std::size_t index = 0; index < edges.size(); ++index) {
            edges[index] = edge(rims_[run->rim], run->first + index);
        }
        part.form = std::move(edges);
    }
    auto& patch = std::get<Part::Patch>(part.form);
    const auto is_touched = [&area](const LinkedEdge& own) { return touches(own, area); };
    std::ranges::copy_if(patch, std::back_inserter(taken), is_touched);
    std::erase_if(patch, is_touched);
    return patch.empty();
}

Part& Collider::add_patch(std::vector<LinkedEdge> edges, Part* emptied) {
    Rect box{edges.front().from, edges.front().from};
    for (const LinkedEdge& own : edges) {
        box = box.joined({glm::min(own.from, own.to), glm::max(own.from, own.to)});
    }
    bounds_ = parts_.empty() ? box : bounds_.joined(box);
    Part& part = emptied ? *emptied : parts_.emplace_back();
    part = {.form = std::move(edges), .bounds = box};
    return part;
}

LinkedEdge Collider::edge(const Outline& rim, std::size_t index) {
    const std::size_t count = rim.points.size();
    const auto point = [&](std::size_t offset) { return rim.points[(index + offset) % count]; };
    return {{point(0), point(1)}, point(count - 1), point(2)};
}

b2EdgeShape Collider::shape_of(const LinkedEdge& edge) {
    b2EdgeShape shape;
    shape.SetOneSided(in_metres(edge.before), in_metres(edge.from), in_metres(edge.to), in_metres(edge.after));
    return shape;
}

void Collider::add_box(const Rect& rect) {
    const Vec2 half = glm::max(rect.size() / 2.0F - inset_, Vec2{least_edge}) / pixels_per_metre;
    b2PolygonShape box;
    box.SetAsBox(half.x, half.y, in_metres(rect.center()), 0.0F);
    parts_.push_back({.form = box, .bounds = rect});
}

void Collider::add_capsule(const Rect& rect) {
    const float width = std::min(rect.size().x, rect.size().y);
    const Vec2 spine = rect.size() - width;
    const auto add_cap = [&](Vec2 center) {
        b2CircleShape circle;
        circle.m_p = in_metres(center);
        circle.m_radius = std::max(width / 2.0F, least_edge) / pixels_per_metre;
        parts_.push_back({.form = circle, .bounds = Rect::around(center, Vec2{width})});
    };
    add_cap(rect.center() - spine / 2.0F);
    if (glm::length(spine) >= least_edge) {
        add_cap(rect.center() + spine / 2.0F);
        inset_ = resting_gap; // so that the caps, not the middle's corners, meet the ground
        add_box(Rect::around(rect.center(), rect.size() - width * glm::normalize(spine)));
    }
}

void Collider::add_polygon(const Outline& outline, Body type, bool sensor) {
    std::vector<Outline> rims = outline.closed ? unite({&outline, 1}) : std::vector{outline};
    for (Outline& rim : rims) {
        drop_short_edges(rim);
        if (type != Body::dynamic) {
            add_rim(std::move(rim), sensor);
        } else if (rims.size() == 1 && rim.closed && (rim.points.size() < 3 || is_convex(rim))) {
            add_convex(rim.points);
        } else {
            throw Error{"a dynamic body's polygon must be closed and convex; use its hull, or a kinematic body"};
        }
    }
}

// A fan of polygons, each with no more corners than Box2D allows.
void Collider::add_convex(std::span<const Vec2> points) {
    constexpr std::size_t most_corners = b2_maxPolygonVertices;
    for (std::size_t first = 1; first + 1 < points.size(); first += most_corners - 2) {
        const auto corners = points.subspan(first, std::min(most_corners - 1, points.size() - first));
        Outline piece{.points = {corners.begin(), corners.end()}};
        piece.points.push_back(points.front());
        if (piece.signed_area() < piece.length() * least_edge / 2.0F) {
            continue; // a sliver
        }
        std::vector<b2Vec2> vertices;
        vertices.reserve(piece.points.size());
        for (const Vec2 point : piece.points) {
            vertices.push_back(in_metres(point));
        }
        b2PolygonShape polygon;
        polygon.Set(vertices.data(), static_cast<int>(vertices.size()));
        parts_.push_back({.form = polygon, .bounds = piece.bounds()});
    }
}

void Collider::add_rim(Outline outline, bool sensor) {
    drop_short_edges(outline);
    std::vector<Vec2>& points = outline.points;
    if (points.size() < 2) {
        return;
    }
    if (!outline.closed) { // there and back, since only one-sided edges have smooth joints
        const std::vector<Vec2> back(points.rbegin() + 1, points.rend() - 1);
        points.insert(points.end(), back.begin(), back.end());
    } else if (sensor && outline.signed_area() > 0.0F) {
        parts_.push_back({.form = Part::Inside{rims_.size()}, .bounds = outline.bounds()});
    }
    for (std::size_t first = 0; first < points.size(); first += edges_in_a_run) {
        const Part::Run run{rims_.size(), first, std::min(edges_in_a_run, points.size() - first)};
        Rect bounds{points[first], points[first]};
        for (std::size_t index = first + 1; index <= first + run.count; ++index) {
            const Vec2 point = points[index % points.size()];
            bounds = bounds.joined({point, point});
        }
        parts_.push_back({.form = run, .bounds = bounds});
    }
    rims_.push_back(std::move(outline));
}

} // namespace hooke::physics
