#include "platformer/works/machines.hpp"

#include "platformer/works/ember.hpp"
#include "platformer/works/enemy.hpp"

#include <cmath>
#include <utility>

namespace coil::works {
namespace {

using hooke::Ease;
using hooke::Vec2;

// Patrols. At the sight of the hero it winds itself up and charges, and then has to sit down.
class Windup : public Enemy {
public:
    Windup(hooke::Entity self, const Chapter& shared) : Enemy{std::move(self), shared, 2} {
        on_clip_end("wind", [this] { begin(State::charging, "charge", 0.9F); });
    }

    void update(float dt) override {
        left_ -= dt;
        if (state_ == State::walking && to_hero().x * way_ > 0.0F && std::abs(to_hero().y) < 24.0F && sees_hero(130)) {
            begin(State::winding, "wind");
            sound("wind");
        } else if (state_ == State::walking && is_stopped(way_)) {
            way_ = -way_;
        } else if (state_ == State::charging && (left_ <= 0.0F || is_stopped(way_))) {
            begin(State::dazed, "dazed", 1.2F);
        } else if (state_ == State::dazed && left_ <= 0.0F) {
            begin(State::walking, "walk");
            way_ = way_to_hero();
        }
        const float speed = state_ == State::charging ? 200.0F : state_ == State::walking ? 30.0F : 0.0F;
        shove_ = is_stopped(glm::sign(shove_)) ? 0.0F : hooke::approach(shove_, 0.0F, 700.0F * dt);
        entity().walk(way_ * speed + shove_);
        entity().set_style(standing(way_));
        sting();
    }

    void strike(float way) override {
        shove_ = 170.0F * way;
        begin(State::dazed, "dazed", 0.6F);
        Enemy::strike(way);
    }

private:
    enum class State { walking, winding, charging, dazed };

    void begin(State state, std::string_view clip, float seconds = 0.0F) {
        state_ = state;
        left_ = seconds;
        entity().play(clip);
    }

    State state_ = State::walking;
    float left_ = 0.0F; // seconds of a charge or a daze
    float way_ = -1.0F;
    float shove_ = 0.0F; // px/s
};

// Hovers, takes aim, and dives at where the hero was. A stomp also does for it.
class Drone : public Enemy {
public:
    Drone(hooke::Entity self, const Chapter& shared) : Enemy{std::move(self), shared, 1} {
        on_clip_end("aim", [this] { swoop(); });
    }

    void update(float dt) override {
        if (hovering_) {
            bob_ += dt;
            entity().move_to(home_ + Vec2{0, 6.0F * std::sin(3.0F * bob_)});
            entity().set_style({.flip_x = way_to_hero() < 0.0F});
        }
        if (hovering_ && bob_ > 0.8F && sees_hero(150)) {
            hovering_ = false;
            mark_ = player().middle();
            entity().play("aim");
            sound("aim");
        }
        if (touches_hero() && player().hero().bounces_off(entity())) {
            die();
        } else {
            sting();
        }
    }

private:
    void swoop() {
        entity().play("dive");
        timers().run(hooke::Sequence{}
                         .move(entity(), mark_, 0.55F, Ease::in_out_quad)
                         .then([this] { entity().play("fly"); })
                         .wait(0.6F)
                         .move(entity(), home_, 1.2F, Ease::in_out_sine)
                         .then([this] {
                             hovering_ = true;
                             bob_ = 0.0F;
                         }));
    }

    Vec2 home_ = entity().position();
    Vec2 mark_{};
    float bob_ = 0.0F; // seconds of hovering
    bool hovering_ = true;
};

// Stays put, swells, and lobs an ember at the hero.
class Stove : public Enemy {
public:
    Stove(hooke::Entity self, const Chapter& shared) : Enemy{std::move(self), shared, 2} {
        on_frame("spit", 4, [this] {
            lob_ember(chapter(), entity(), entity().position() + Vec2{7.0F * way_to_hero(), -26});
            sound("spit");
        });
        on_clip_end("spit", [this] { entity().play("idle"); });
    }

    void update(float dt) override {
        cooling_ -= dt;
        if (cooling_ <= 0.0F && is_near_hero(220) && std::abs(to_hero().y) < 100.0F) {
            cooling_ = 2.4F;
            entity().play("spit");
        }
        entity().set_style(standing(way_to_hero()));
        sting();
    }

private:
    float cooling_ = 0.0F; // seconds
};

} // namespace

void add_machines(const Chapter& chapter) {
    constexpr hooke::Collision untouchable{.sensor = true, .groups = enemy_group};
    constexpr auto eye = hooke::Color::rgb(0xff8060);
    chapter.scene.spawn_each<Windup>("windup",
                                     {.sprite = "sprites/works/windup.aseprite",
                                      .clip = "walk",
                                      .body = hooke::Body::dynamic,
                                      .shape = standing_box({14, 18}),
                                      .collision = enemy_collision,
                                      .style = standing(),
                                      .light = {.radius = 44, .color = eye, .intensity = 0.5F, .offset = {0, -12}}},
                                     chapter);
    chapter.scene.spawn_each<Drone>("drone",
                                    {.sprite = "sprites/works/drone.aseprite",
                                     .clip = "fly",
                                     .body = hooke::Body::kinematic,
                                     .shape = hooke::Shape::box({13, 13}),
                                     .collision = untouchable,
                                     .light = {.radius = 50, .color = eye, .intensity = 0.6F}},
                                    chapter);
    chapter.scene.spawn_each<Stove>("stove",
                                    {.sprite = "sprites/works/stove.aseprite",
                                     .clip = "idle",
                                     .body = hooke::Body::fixed,
                                     .shape = standing_box({16, 20}),
                                     .collision = untouchable,
                                     .style = standing(),
                                     .light = {.radius = 56, .color = eye, .intensity = 0.6F, .offset = {0, -10}}},
                                    chapter);
}

} // namespace coil::works
