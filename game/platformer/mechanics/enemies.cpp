#include "platformer/mechanics/enemies.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"
#include "platformer/mechanics/shuttle.hpp"

namespace coil {
namespace {

using hooke::Vec2;

constexpr float crawl_speed = 34.0F; // px/s
constexpr float bat_speed = 48.0F;   // px/s
constexpr const char* enemy_sheet = "sprites/enemies.tsx";

class Crawler : public Critter {
public:
    Crawler(const hooke::Entity& self, Hero& hero) : Critter{self, hero} {
        self.teleport(self.position() + Vec2{0, self.object().size.y / 2.0F - 16.0F}); // its feet at the object's foot
    }

    void update(float /*dt*/) override {
        heading_ = at_wall_or_ledge() ? -heading_ : heading_;
        entity().walk(heading_ * crawl_speed);
        entity().set_style({.flip_x = heading_ < 0.0F});
    }

private:
    bool at_wall_or_ledge() const {
        const auto ground = entity().ground();
        const Vec2 from = entity().position();
        const auto wall = entity().sweep(from, from + Vec2{heading_, 0.0F});
        const hooke::Rect box = entity().bounds();
        const Vec2 nose{from.x + heading_ * (box.size().x / 2.0F + 1.0F), box.min.y};
        const auto floor =
            scene().raycast(nose, {nose.x, box.max.y + 2.0F * box.size().x}, {.ignores = hero_group | enemy_group});
        const bool slope = floor && (floor->normal.x != 0.0F || (ground && ground->normal.x != 0.0F));
        const bool ledge = ground && !slope && (!floor || floor->point.y > box.max.y + 10.0F);
        return ledge || (wall && std::abs(wall->normal.x) > 0.75F);
    }

    float heading_ = -1.0F;
};

class Bat : public Critter {
public:
    Bat(const hooke::Entity& self, Hero& hero) : Critter{self, hero} {
        const float range = measure(self.object(), "range", 48);
        const Vec2 reach = self.object().properties.flag("vertical") ? Vec2{0, range} : Vec2{range, 0};
        const hooke::Outline beat{.points = {self.position() - reach, self.position() + reach}, .closed = false};
        self.add<Shuttle>(beat, bat_speed, range);
    }

    void update(float /*dt*/) override { entity().set_style({.flip_x = entity().velocity().x < 0.0F}); }
};

} // namespace

Critter::Critter(const hooke::Entity& self, Hero& hero) : Behaviour{self} {
    on_enter(hero.body(), [this, &hero] {
        if (hero.stomps(entity())) {
            squash();
        }
    });
}

void Critter::squash() {
    auto& remains = scene().spawn<Behaviour>({.sprite = enemy_sheet,
                                              .clip = entity().object().kind + "_squashed",
                                              .position = entity().position(),
                                              .style = entity().style()});
    scene().emit(entity().bounds().center(), effects::dust);
    remains.timers().after(0.4F, [&remains, middle = entity().bounds().center()] {
        remains.scene().emit(middle, effects::sparkles);
        remains.entity().destroy();
    });
    entity().destroy();
}

void add_enemies(hooke::Scene& scene, Hero& hero) {
    const hooke::EntityDef crawler{.kind = "critter",
                                   .sprite = enemy_sheet,
                                   .clip = "crawler",
                                   .body = hooke::Body::dynamic,
                                   .shape = hooke::Shape::box({16, 13}, {0, 9.5F}),
                                   .collision = {.friction = 0, .groups = enemy_group, .ignores = enemy_group}};
    const hooke::EntityDef bat{.kind = "critter",
                               .sprite = enemy_sheet,
                               .clip = "bat",
                               .body = hooke::Body::kinematic,
                               .shape = hooke::Shape::box({14, 12}),
                               .collision = {.sensor = true, .groups = enemy_group}};
    scene.spawn_each<Crawler>("crawler", crawler, std::ref(hero));
    scene.spawn_each<Bat>("bat", bat, std::ref(hero));
}

} // namespace coil
