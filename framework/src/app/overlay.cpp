#include "app/overlay.hpp"

#include "app/debug_draw.hpp"
#include "app/palette.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hooke {
namespace {

constexpr float furthest_pull_back = 3.5F;
constexpr float nearest_pull_back = 1.5F;

// All of the level if it is small, or else the part around the view.
View pulled_back(const View& view, float usual_zoom, const std::optional<Rect>& bounds) {
    View wide{{.position = view.pose.position, .zoom = usual_zoom / furthest_pull_back}, view.size};
    if (bounds) {
        const Rect level = bounds->joined(view.bounds()).grown(0.1F * view.size.y / usual_zoom);
        const Vec2 fits = view.size / level.size();
        wide.pose.zoom = std::clamp(std::min(fits.x, fits.y), wide.pose.zoom, usual_zoom / nearest_pull_back);
        const Vec2 play = glm::max(level.size() - view.size / wide.pose.zoom, 0.0F) / 2.0F;
        wide.pose.position = glm::clamp(view.pose.position, level.center() - play, level.center() + play);
    }
    return wide;
}

void draw_legend(Canvas screen, float scale) {
    constexpr std::array<std::pair<std::string_view, Color>, 14> entries{{{"target", palette::target},
                                                                          {"view", palette::camera},
                                                                          {"goal", palette::goal},
                                                                          {"plan", palette::plan},
                                                                          {"lead", palette::look_ahead},
                                                                          {"dead zone", palette::dead_zone},
                                                                          {"hard zone", palette::hard_zone},
                                                                          {"ray", palette::ray},
                                                                          {"wall", palette::wall},
                                                                          {"zone", palette::zone},
                                                                          {"rail", palette::rail},
                                                                          {"attractor", palette::attractor},
                                                                          {"body", palette::body},
                                                                          {"sensor", palette::sensor}}};
    const float gap = 4.0F * scale;
    const float height = built_in_line_height * scale;
    Vec2 corner{0.0F, screen.size().y - height - gap};
    for (const auto& [name, color] : entries) {
        const TextStyle style{.color = color, .scale = scale};
        const Vec2 size{measure_text(name, style).x + 2.0F * gap, height};
        if (corner.x + size.x > screen.size().x) {
            corner = {0.0F, corner.y - height};
        }
        screen.rect(Rect::at(corner + Vec2{gap, 0.0F}, size),
                    {.color = palette::background.faded(0.85F), .fill = true});
        screen.text(corner + Vec2{2.0F * gap, 0.0F}, name, style);
        corner.x += size.x;
    }
}

} // namespace

void Overlay::next_mode() {
    switch (mode_) {
    case Mode::off: mode_ = Mode::on; break;
    case Mode::on: mode_ = Mode::pulled_back; break;
    case Mode::pulled_back: mode_ = Mode::off; break;
    }
}

void Overlay::draw(Window& window, const SceneStack& scenes, float alpha) {
    if (mode_ == Mode::off || scenes.size() == 0) {
        return;
    }
    Scene& scene = scenes.base();
    for (int index = 0; index < scene.camera_count(); ++index) {
        draw_through(scene.camera(index), window, scene, alpha);
    }
    draw_legend(window.screen(), mark_scale(window.screen()));
}

void Overlay::draw_through(const Camera& camera, Window& window, Scene& scene, float alpha) {
    const View view = camera.view(alpha);
    const bool wide = mode_ == Mode::pulled_back;
    Canvas world = window.world(wide ? pulled_back(view, camera.settings().zoom, scene.walls().extent()) : view,
                                camera.viewport());
    if (wide) {
        world.fill(palette::background);
        scene.draw_world(world, alpha);
    }
    world.fill(palette::background.faded(0.35F));

    const float scale = mark_scale(window.screen());
    DebugDraw marks{world, scale};
    faces_.clear();
    scene.walls().find_faces(world.view().bounds(), faces_);
    marks.bodies(scene.physics());
    marks.guides(camera);
    marks.walls(faces_);

    // The report is of the last tick, and stands still on the screen only when seen through that tick's view.
    DebugDraw moving{wide ? world : world.through(camera.view()), scale};
    moving.plan(camera.plan());
    moving.report(camera.report(), wide ? view : camera.view());
}

} // namespace hooke
