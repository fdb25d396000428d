#include "platformer/works/map_scene.hpp"

#include "platformer/ui/theme.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coil::works {
namespace {

using hooke::Rect;
using hooke::Vec2;

constexpr Vec2 sheet_size{620, 300};
constexpr Vec2 plan_size{580, 210};
constexpr float closest_zoom = 0.25F;
constexpr int grid_step = 20; // px

void draw_dot(hooke::Canvas& screen, Vec2 place, hooke::Color color, float radius = 2.5F) {
    screen.circle(place, radius + 1.0F, {.color = theme::ink, .fill = true});
    screen.circle(place, radius, {.color = color, .fill = true});
}

void draw_grid(hooke::Canvas& screen, const Rect& area) {
    const hooke::ShapeStyle faint{.color = theme::slate.faded(0.2F)};
    const hooke::Int2 size{area.size()};
    for (int x = 0; x <= size.x; x += grid_step) {
        screen.line(area.min + Vec2{x, 0}, area.min + Vec2{x, size.y}, faint);
    }
    for (int y = 0; y <= size.y; y += grid_step) {
        screen.line(area.min + Vec2{0, y}, area.min + Vec2{size.x, y}, faint);
    }
}

} // namespace

MapScene::MapScene(hooke::Context& context, const Chapter& chapter)
    : Scene{context}, chapter_{chapter}, extent_{chapter.scene.room().bounds()} {
    for (const hooke::Room& room : chapter.scene.world_map().rooms) {
        if (chapter.progress.seen.contains(room.uid)) {
            plans_.push_back(survey(room));
            extent_ = extent_.joined(room.bounds());
        }
    }
    audio().play("sounds/menu_pick.wav");
}

void MapScene::update(float /*dt*/) {
    if (input().pressed("map") || input().pressed("back") || input().pressed("pause")) {
        scenes().pop();
    }
}

void MapScene::draw_hud(hooke::Canvas& screen) {
    const hooke::Scene& works = chapter_.scene;
    const Rect sheet = Rect::around(screen.size() / 2.0F, sheet_size);
    screen.fill(theme::ink.faded(0.6F));
    theme::panel(screen, sheet);
    theme::heading(screen, {sheet.center().x, sheet.min.y + 26}, works.room().properties.text("title"));

    draw_grid(screen, Rect::around(sheet.center() + Vec2{0, 8}, {600, 220}));
    const Vec2 fit = plan_size / extent_.size();
    const float zoom = std::min({fit.x, fit.y, closest_zoom});
    const hooke::View paper{.pose = {.position = extent_.center() - Vec2{0, 8.0F / zoom}, .zoom = zoom},
                            .size = screen.size()};
    hooke::Canvas map = screen.through(paper);
    for (const Plan& plan : plans_) {
        const bool here = plan.room == &works.room();
        map.rect(plan.room->bounds().grown(-6), {.color = theme::ink.faded(0.7F), .fill = true});
        map.rect(plan.room->bounds().grown(-6), {.color = here ? theme::gold : theme::slate});
        for (const Rect& space : plan.spaces) {
            map.rect(space, {.color = plan.room->properties.color("map_color", theme::slate), .fill = true});
        }
        draw_marks(screen, paper, *plan.room);
    }
    const auto pulse = static_cast<float>(std::sin(8.0 * time()));
    draw_dot(screen, paper.to_screen(chapter_.player.middle()), theme::paper, 3.0F + 0.8F * pulse);

    Vec2 place{sheet.min.x + 24, sheet.max.y - 20};
    for (const auto& [name, color] :
         {std::pair{"You", theme::paper}, {"Station", theme::mint}, {"Prize", theme::gold}}) {
        draw_dot(screen, place, color);
        theme::label(screen, place + Vec2{8, 1}, name, {.color = theme::mist, .align = theme::left});
        place.x += 64.0F;
    }
    theme::label(screen, {sheet.max.x - 20, place.y + 1},
                 fmt::format("{} of {} rooms", plans_.size(), works.world_map().rooms.size()),
                 {.color = theme::mist, .align = theme::right});
}

// Ground that has yet to crumble counts as solid, so the map gives no secret away.
MapScene::Plan MapScene::survey(const hooke::Room& room) const {
    Plan plan{.room = &room};
    for (int row = 0; row < room.size.y; ++row) {
        for (int column = 0; column < room.size.x; ++column) {
            const Rect cell = Rect::at(room.bounds().min + Vec2{column, row} * room.cell_size, room.cell_size);
            if (chapter_.scene.tile_at("Ground", cell.center()) || chapter_.scene.tile_at("Cracks", cell.center())) {
                continue;
            }
            if (!plan.spaces.empty() && plan.spaces.back().max == Vec2{cell.min.x, cell.max.y}) {
                plan.spaces.back().max = cell.max;
            } else {
                plan.spaces.push_back(cell);
            }
        }
    }
    return plan;
}

void MapScene::draw_marks(hooke::Canvas& screen, const hooke::View& paper, const hooke::Room& room) const {
    for (const hooke::Object* station : room.objects("station")) {
        draw_dot(screen, paper.to_screen(station->center() - Vec2{0, 32}), theme::mint);
    }
    for (const char* kind : {"gem", "prize"}) {
        for (const hooke::Object* prize : room.objects(kind)) {
            if (!chapter_.is_done(*prize)) {
                draw_dot(screen, paper.to_screen(prize->center()), theme::gold);
            }
        }
    }
}

} // namespace coil::works
