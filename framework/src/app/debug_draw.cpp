#include "app/debug_draw.hpp"

#include "app/palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hooke {

float mark_scale(const Canvas& screen) { return std::max(1.0F, std::floor(screen.size().y / 360.0F)); }

void DebugDraw::bodies(const World& physics) {
    physics.visit_edges(world_.view().bounds(), [this](const World::Edge& edge) {
        const Color color = edge.sensor ? palette::sensor : palette::body;
        world_.line(edge.segment.from, edge.segment.to, pen(color.faded(edge.one_way ? 0.55F : 0.9F), 0.5F));
    });
}

void DebugDraw::walls(std::span<const WallFace> faces) {
    for (const WallFace& face : faces) {
        world_.line(face.from, face.to, pen(palette::wall, 1.5F));
    }
}

void DebugDraw::guides(const Camera& camera) {
    const Rect sight = world_.view().bounds();
    for (std::size_t index = 0; const Zone& zone : camera.zones()) {
        const bool active = std::ranges::count(camera.active_zones(), index++) > 0;
        if (const Rect bounds = zone.area.bounds(); bounds.overlaps(sight)) {
            world_.outline(zone.area, pen(palette::zone, active ? 2.0F : 0.5F));
            label(glm::max(bounds.min, sight.min), zone.name, palette::zone);
        }
    }
    for (const Rail& rail : camera.rails()) {
        world_.outline(rail.def().path, pen(palette::rail));
        label(rail.def().path.points.front(), rail.def().name, palette::rail);
        if (rail.scrolling()) {
            dot(rail.position(), 3.0F, palette::rail);
        }
    }
    for (const Attractor& attractor : camera.attractors()) {
        world_.circle(attractor.position, attractor.radius, pen(palette::attractor, 0.5F));
        dot(attractor.position, 2.5F, palette::attractor);
    }
}

void DebugDraw::report(const CameraReport& report, const View& view) {
    const MountReport& mount = report.mount;
    for (const WallRay& side : mount.sides) {
        wall_ray(side);
    }
    wall_ray(mount.ahead);

    const std::array<Vec2, 4> corners = view.corners();
    world_.polygon(corners, pen(palette::camera));
    for (std::size_t corner = 0; const Side side : {Side::top, Side::right, Side::bottom, Side::left}) {
        const Vec2 from = corners.at(corner++);
        const Vec2 to = corners.at(corner % corners.size());
        if (mount.touches(side)) {
            world_.line(glm::mix(from, to, 0.35F), glm::mix(from, to, 0.65F), pen(palette::wall, 7.0F));
        }
    }

    if (report.target) {
        world_.polygon(report.hard_zone, pen(palette::hard_zone, 0.5F));
        world_.polygon(report.dead_zone, pen(palette::dead_zone));
        const Vec2 focus = (report.dead_zone[0] + report.dead_zone[2]) / 2.0F;
        world_.line(focus, focus + mount.look_ahead, pen(palette::look_ahead, 1.5F));
        dot(report.target->position, 2.5F, palette::target);
    }
    world_.line(mount.free.position, mount.goal.position, pen(palette::camera));    // the spring
    world_.line(mount.free.position, view.pose.position, pen(palette::wall, 0.5F)); // how far the walls hold it off
    world_.circle(mount.free.position, on_screen(2.5F), pen(palette::camera));
    world_.circle(mount.goal.position, on_screen(4.5F), pen(palette::goal));
    dot(view.pose.position, 2.5F, palette::camera);
}

void DebugDraw::plan(std::span<const View> views) {
    for (std::size_t knot = 1; knot < views.size(); ++knot) {
        world_.line(views[knot - 1].pose.position, views[knot].pose.position, pen(palette::plan));
        dot(views[knot].pose.position, 1.5F, palette::plan);
    }
    if (!views.empty()) {
        world_.polygon(views.back().corners(), pen(palette::plan.faded(0.7F), 0.5F));
    }
}

void DebugDraw::dot(Vec2 point, float radius, Color color) {
    world_.circle(point, on_screen(radius), {.color = color, .fill = true});
}

void DebugDraw::label(Vec2 point, std::string_view text, Color color) {
    world_.flat().text(world_.view().to_screen(point) + 3.0F * scale_, text,
                       {.color = color, .scale = scale_, .shadow = palette::background});
}

void DebugDraw::wall_ray(const WallRay& cast) {
    world_.line(cast.ray.from, cast.ray.to, pen(palette::ray.faded(0.6F), 0.5F));
    if (cast.hit) {
        dot(cast.ray.to, 3.0F, palette::wall);
    }
}

} // namespace hooke
