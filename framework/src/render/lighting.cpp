#include "render/api/lighting.hpp"

#include "core/api/splice.hpp"
#include "render/draw_context.hpp"
#include "render/loose_grid.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/outline.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

// Three passes, each one draw call. Every light that casts shadows gets a box of the shadow map, where its edges add up
// how much of it they hide. The lights then add up in the light map, and that multiplies the picture.

namespace hooke {
namespace {

constexpr float light_map_white = 0.5F; // leaves room for light that is brighter than white
constexpr int least_shadow_map_side = 1024;
constexpr float least_softness = 0.75F; // pixels of the light map; less would leave shadows jagged
constexpr std::size_t usual_lights = 128;

Rect overlap_of(const Rect& a, const Rect& b) { return {glm::max(a.min, b.min), glm::min(a.max, b.max)}; }

bool has_area(const Rect& rect) { return rect.min.x < rect.max.x && rect.min.y < rect.max.y; }

Rect whole_box(const Rect& rect) { return {glm::floor(rect.min), glm::ceil(rect.max)}; }

// Holds the shadow of an edge that is `gap` from a light at the origin, as far as the light reaches.
Rect shadow_box(const Segment& edge, float gap, float radius, float softness) {
    const Rect near{glm::min(edge.from, edge.to), glm::max(edge.from, edge.to)};
    if (gap <= 1.01F * softness) {
        return Rect{}.grown(radius);
    }
    const float stretch = (radius + softness) / (gap - softness);
    return near.joined(Rect{near.min * stretch, near.max * stretch}.grown((stretch - 1.0F) * softness));
}

} // namespace

void Light::check() const {
    if (!is_finite(offset + radius + intensity + softness) || std::min({radius, intensity, softness}) < 0.0F) {
        throw Error{
            "a light cannot have a radius of {}, an intensity of {} and a softness of {} at ({}, {}); each must "
            "be finite, and the first three 0 or more",
            radius,
            intensity,
            softness,
            offset.x,
            offset.y};
    }
}

struct Lighting::Parts {
    struct PlacedLight {
        Vec2 position{};
        Light light;
    };

    struct AmbientArea {
        Rect area;
        Color color;
        float feather = 0.0F;
    };

    Color ambient;
    std::vector<AmbientArea> areas;
    std::vector<Segment> edges; // each hides what lies on its left, outside the solid
    LooseGrid grid;
    std::vector<PlacedLight> waiting;

    // Of the frame being drawn.
    Batcher* batcher = nullptr;
    Pass light_map;
    Pass shadow_map;
    Vec2 next_box{};  // of the shadow map, which is filled in rows
    Vec2 used_room{}; // likewise
    std::vector<std::uint32_t> near;
    std::vector<ShadowInstance> shadows;
    std::vector<LightInstance> lights;

    void file_edge(std::uint32_t index) {
        const Segment& edge = edges[index];
        grid.put(index, (edge.from + edge.to) / 2.0F, glm::distance(edge.from, edge.to) / 2.0F);
    }

    void add_edge(const Segment& edge) {
        edges.push_back(edge);
        file_edge(static_cast<std::uint32_t>(edges.size() - 1));
    }

    // The last edge fills the gap.
    void remove_edge(std::uint32_t index) {
        edges[index] = edges.back();
        file_edge(index);
        edges.pop_back();
        grid.erase(static_cast<std::uint32_t>(edges.size()));
    }

    void find_edges(Vec2 center, Vec2 size) {
        if (!grid.gather(Culler{{.pose = {.position = center}, .size = size}}, edges.size(), near)) {
            near.resize(edges.size());
            std::iota(near.begin(), near.end(), 0U);
        }
    }

    // Paints a quad of the world on the light map. Its first two corners have one colour, and the last two another.
    void paint(const Quad& quad, Color first, Color last) const {
        const auto corner = [&](std::size_t index) {
            return MeshVertex{.position = light_map.projection.point(quad[index]),
                              .color = (index < 2 ? first : last) * Color{128, 128, 128}};
        };
        const std::array triangles{corner(0), corner(1), corner(2), corner(0), corner(2), corner(3)};
        batcher->use(light_map);
        batcher->add_triangles(triangles, nullptr, Blend::normal);
    }

    // A feathered area spills half of its light over its border, so two that meet are alike there.
    void paint_areas() const {
        const auto fill_those = [this](bool feathered) {
            for (const auto& [area, color, feather] : areas) {
                if ((feather > 0.0F) == feathered) {
                    paint(corners_of(area), color, color);
                }
            }
        };
        fill_those(true);
        for (const auto& [area, color, feather] : areas) {
            const Quad inner = corners_of(area);
            const Quad outer = corners_of(area.grown(feather));
            for (std::size_t side = 0; feather > 0.0F && side < inner.size(); ++side) {
                const std::size_t next = (side + 1) % inner.size();
                paint({inner[side], inner[next], outer[next], outer[side]}, color.faded(0.5F), color.faded(0.0F));
            }
        }
        fill_those(false);
    }

    void batch_light(Vec2 position, const Light& light) {
        const Projection& projection = light_map.projection;
        const float scale = glm::length(projection.axis);
        const Vec2 center = projection.point(position);
        const Rect box = overlap_of(whole_box(Rect{center, center}.grown(light.radius * scale)), light_map.clip);
        if (!has_area(box)) {
            return;
        }
        const Color color = premultiplied(light.color);
        LightInstance instance{.box = box,
                               .center = center,
                               .color =
                                   glm::vec3{color.r, color.g, color.b} * (light.intensity * light_map_white / 255),
                               .radius = -light.radius * scale};
        if (light.shadows && !edges.empty()) {
            instance.to_shadows = take_room(box.size()) - box.min;
            instance.radius = light.radius * scale;
            add_shadows(position, light, instance);
        }
        lights.push_back(instance);
    }

    void add_shadows(Vec2 position, const Light& light, const LightInstance& instance) {
        find_edges(position, Vec2{2.0F * light.radius});
        const Projection& projection = light_map.projection;
        const float softness = std::max(light.softness * instance.radius / light.radius, least_softness);
        const Vec2 center = instance.center + instance.to_shadows;
        const Rect room{instance.box.min + instance.to_shadows, instance.box.max + instance.to_shadows};
        for (const std::uint32_t index : near) {
            const Segment edge{projection.turned(edges[index].from - position),
                               projection.turned(edges[index].to - position)};
            if (cross(edge.from, edge.to) < -softness * glm::distance(edge.from, edge.to)) {
                continue; // it faces all of the light
            }
            const float gap = glm::length(edge.nearest({}));
            const Rect reach = shadow_box(edge, gap, instance.radius, softness);
            const Rect box = overlap_of(whole_box({center + reach.min, center + reach.max}), room);
            if (gap < instance.radius && has_area(box)) {
                shadows.push_back({box, center + edge.from, center + edge.to, center, softness});
            }
        }
    }

    // The top left of a free box of the shadow map. If that is full, the lights so far are drawn first.
    Vec2 take_room(Vec2 size) {
        const Vec2 all{shadow_map.target->size()};
        Vec2 corner = next_box.x + size.x <= all.x ? next_box : Vec2{0.0F, used_room.y};
        if (corner.y + size.y > all.y) {
            flush();
            corner = {};
        }
        next_box = {corner.x + size.x, corner.y};
        used_room = glm::max(used_room, corner + size);
        return corner;
    }

    void flush() {
        if (used_room != Vec2{}) {
            shadow_map.clip = {{}, used_room};
            batcher->gpu().clear(shadow_map, {0, 0, 0, 0});
        }
        if (!shadows.empty()) {
            batcher->gpu(static_cast<int>(shadows.size())).draw(shadow_map, shadows);
        }
        if (!lights.empty()) {
            batcher->gpu(static_cast<int>(lights.size())).draw(light_map, *shadow_map.target, lights);
        }
        shadows.clear();
        lights.clear();
        next_box = used_room = {};
    }
};

Lighting::Lighting() : parts_{std::make_unique<Parts>()} {}

Lighting::~Lighting() = default;

void Lighting::set_ambient(Color color) { parts_->ambient = color; }

void Lighting::set_solids(std::span<const Outline> solids) {
    parts_->edges.clear();
    parts_->grid = {};
    for (const Outline& solid : solids) {
        for (std::size_t index = 0; index < solid.segment_count(); ++index) {
            const Segment edge = solid.segment(index);
            parts_->add_edge(edge);
            if (!solid.closed) {
                parts_->add_edge({edge.to, edge.from});
            }
        }
    }
    parts_->near.reserve(parts_->edges.size());
}

void Lighting::replace_solids(const Rect& area, std::span<const Outline> solids) {
    Parts& parts = *parts_;
    parts.find_edges(area.center(), area.size());
    std::erase_if(parts.near, [&](std::uint32_t index) { return !touches(parts.edges[index], area); });
    std::ranges::sort(parts.near, std::greater{});
    std::vector<LinkedEdge> old;
    for (const std::uint32_t index : parts.near) {
        old.push_back({parts.edges[index]});
        parts.remove_edge(index);
    }
    for (const LinkedEdge& edge : spliced(old, area, linked_edges(solids))) {
        parts.add_edge(edge);
    }
}

void Lighting::add_ambient(const Rect& area, Color color, float feather) {
    color.a = 255;
    parts_->areas.reserve(usual_lights);
    parts_->areas.push_back({area, color, feather});
}

void Lighting::add_light(Vec2 position, const Light& light) {
    light.check();
    if (light.radius > 0.0F && is_finite(position)) {
        parts_->waiting.reserve(usual_lights);
        parts_->waiting.push_back({position + light.offset, light});
    }
}

void Lighting::draw(Canvas& world) {
    Parts& parts = *parts_;
    const auto is_white = [](const Parts::AmbientArea& area) { return area.color == Color{}; };
    if (parts.waiting.empty() && parts.ambient == Color{} && std::ranges::all_of(parts.areas, is_white)) {
        parts.areas.clear();
        return;
    }
    const DrawContext context{world};
    const Pass& pass = context.pass();
    // Light changes slowly, so one texel to a screen pixel is enough on any display.
    const float density = std::min(world.size().x / pass.clip.size().x, 1.0F);
    const Vec2 covered = pass.clip.size() * density;
    const Int2 size = glm::max(glm::ceil(covered - 0.01F), 1.0F);
    const auto light_map = context.batcher().borrow_target(size);
    const auto shadow_map = context.batcher().borrow_target(glm::max(size, least_shadow_map_side));
    parts.batcher = &context.batcher();
    parts.shadow_map = {.target = shadow_map.get()};
    parts.light_map = {.target = light_map.get(),
                       .clip = {{}, Vec2{size}},
                       .projection = {.eye = pass.projection.eye,
                                      .axis = pass.projection.axis * density,
                                      .origin = (pass.projection.origin - pass.clip.min) * density}};
    parts.lights.reserve(usual_lights);
    parts.shadows.reserve(16 * usual_lights);

    parts.batcher->gpu().clear(parts.light_map, parts.ambient * Color{128, 128, 128});
    parts.paint_areas();
    parts.areas.clear();
    for (const auto& [position, light] : parts.waiting) {
        parts.batch_light(position, light);
    }
    parts.waiting.clear();
    parts.flush();
    parts.batcher->gpu(1).light(pass, *light_map, triangles_of(pass.clip, {{}, covered}));
}

} // namespace hooke
