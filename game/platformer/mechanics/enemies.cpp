#include "platformer/mechanics/enemies.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"

namespace coil {
namespace {

using hooke::Vec2;

constexpr float crawl_speed = 34.0F; // px/s
constexpr float bat_speed = 48.0F;   // px/s
constexpr const char* enemy_sheet = "sprites/enemies.tsx";

} // namespace

Enemies::Enemies(hooke::Scene& scene, Hero& hero) : scene_{scene} {
    for (const hooke::Object* crawler : scene.level().objects("crawler")) {
        add_crawler(*crawler);
    }
    for (const hooke::Object* bat : scene.level().objects("bat")) {
        add_bat(*bat);
    }
    scene.on_enter(hero.body(), "critter", [this, &hero](const hooke::Entity& enemy) {
        if (hero.stomps(enemy)) {
            squash(enemy);
        }
    });
}

void Enemies::update(float dt) {
    std::erase_if(crawlers_, [](const Crawler& crawler) { return !crawler.body.alive(); });
    std::erase_if(bats_, [](const Shuttle& bat) { return !bat.body().alive(); });
    for (Crawler& crawler : crawlers_) {
        crawler.heading = must_turn(crawler) ? -crawler.heading : crawler.heading;
        crawler.body.walk(crawler.heading * crawl_speed);
        crawler.body.set_style({.flip_x = crawler.heading < 0.0F});
    }
    for (Shuttle& bat : bats_) {
        bat.update(dt);
        bat.body().set_style({.flip_x = bat.body().velocity().x < 0.0F});
    }
}

void Enemies::add_crawler(const hooke::Object& object) {
    crawlers_.push_back(
        {scene_.spawn_from(object, {.kind = "critter",
                                    .sprite = enemy_sheet,
                                    .clip = "crawler",
                                    .position = {0, object.size.y / 2.0F - 16.0F}, // its feet at the object's foot
                                    .body = hooke::Body::dynamic,
                                    .shape = hooke::Shape::box({16, 13}, {0, 9.5F}),
                                    .collision = {.friction = 0, .groups = enemy_group, .ignores = enemy_group}})});
}

void Enemies::add_bat(const hooke::Object& object) {
    const float range = measure(object, "range", 48);
    const Vec2 reach = object.properties.flag("vertical") ? Vec2{0, range} : Vec2{range, 0};
    const hooke::Entity body = scene_.spawn_from(object, {.kind = "critter",
                                                          .sprite = enemy_sheet,
                                                          .clip = "bat",
                                                          .body = hooke::Body::kinematic,
                                                          .shape = hooke::Shape::box({14, 12}),
                                                          .collision = {.sensor = true, .groups = enemy_group}});
    const hooke::Outline beat{.points = {object.center() - reach, object.center() + reach}, .closed = false};
    bats_.emplace_back(body, beat, bat_speed, range);
}

// At a wall or a ledge.
bool Enemies::must_turn(const Crawler& crawler) const {
    const auto ground = crawler.body.ground();
    const Vec2 from = crawler.body.position();
    const auto wall = crawler.body.sweep(from, from + Vec2{crawler.heading, 0.0F});
    const hooke::Rect box = crawler.body.bounds();
    const Vec2 nose{from.x + crawler.heading * (box.size().x / 2.0F + 1.0F), box.min.y};
    const auto floor =
        scene_.raycast(nose, {nose.x, box.max.y + 2.0F * box.size().x}, {.ignores = hero_group | enemy_group});
    const bool slope = floor && (floor->normal.x != 0.0F || (ground && ground->normal.x != 0.0F));
    const bool ledge = ground && !slope && (!floor || floor->point.y > box.max.y + 10.0F);
    return ledge || (wall && std::abs(wall->normal.x) > 0.75F);
}

void Enemies::squash(const hooke::Entity& enemy) {
    const hooke::Entity remains = scene_.spawn({.sprite = enemy_sheet,
                                                .clip = enemy.object().kind + "_squashed",
                                                .position = enemy.position(),
                                                .style = enemy.style()});
    scene_.emit(enemy.bounds().center(), effects::dust);
    scene_.timers().after(0.4F, [this, remains, middle = enemy.bounds().center()] {
        scene_.emit(middle, effects::sparkles);
        remains.destroy();
    });
    enemy.destroy();
}

} // namespace coil
