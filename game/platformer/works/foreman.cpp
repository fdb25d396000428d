#include "platformer/works/foreman.hpp"

#include "platformer/effects.hpp"
#include "platformer/ui/theme.hpp"
#include "platformer/works/cutscene.hpp"
#include "platformer/works/ember.hpp"
#include "platformer/works/gate.hpp"
#include "platformer/works/puffs.hpp"

#include <cmath>
#include <utility>

namespace coil::works {
namespace {

using hooke::Vec2;

constexpr float hammer_reach = 43.0F;     // px ahead of his middle
constexpr float waking_distance = 240.0F; // px
constexpr int blows_per_opening = 3;
constexpr Vec2 whistle{0, -66}; // from his feet

Speaker foreman_voice() { return {.name = "The Foreman", .pitch = 0.55F, .color = hooke::Color::rgb(0xf0704f)}; }

// Runs along the floor from a hammer blow, as far as a wall.
class Shockwave : public hooke::Behaviour {
public:
    Shockwave(hooke::Entity self, Player& player, float seconds) : Behaviour{std::move(self)} {
        on_enter(player.hero().body(), [this, &player] { player.harm(entity().position()); });
        timers().after(seconds, [this] {
            scene().emit(entity().position(), puffs::sparks);
            entity().destroy();
        });
    }
};

} // namespace

Foreman::Foreman(hooke::Entity self, const Chapter& shared)
    : Enemy{std::move(self), shared, full_health}, ring_{shared.linked(entity().object(), "ring").outline().bounds()} {
    if (shared.is_done(entity().object())) {
        begin(State::beaten, "down");
    }
    for (const int footfall : {0, 3}) {
        on_frame("walk", footfall,
                 [this] { audio().play("sounds/land.wav", {.pitch = 0.5F, .at = entity().position()}); });
    }
    for (const char* clip : {"stoke", "roar", "charge"}) {
        on_frame(clip, 2, [this] { scene().emit(entity().position() + whistle, puffs::steam); });
    }
    on_clip_end("raise", [this] { entity().play("slam"); });
    on_frame("slam", 1, [this] { slam(); });
    on_clip_end("slam", [this] { begin(State::open, "stuck", 2.0F); });
    on_clip_end("stoke", [this] { begin(State::charging, "charge"); });
    on_clip_end("roar", [this] { entity().play("idle"); });
}

void Foreman::update(float dt) {
    left_ -= dt;
    if (state_ == State::asleep && is_near_hero(waking_distance)) {
        wake();
    } else if (state_ == State::resting && left_ <= 0.0F && fighting() && player().hero().playing()) {
        attack();
    } else if (state_ == State::walking && (left_ <= 0.0F || to_hero().x * way_ < 90.0F)) {
        way_ = way_to_hero();
        begin(State::winding_up, "raise");
        sound("wind");
    } else if (state_ == State::charging && is_stopped(way_)) {
        crash();
    } else if (state_ == State::open && (left_ <= 0.0F || blows_ == blows_per_opening)) {
        begin(State::resting, "idle", is_furious() ? 0.6F : 0.9F);
    }
    const float speed = state_ == State::charging ? 250.0F : state_ == State::walking ? 70.0F : 0.0F;
    entity().walk(way_ * speed * (is_furious() ? 1.2F : 1.0F));
    entity().set_style(standing(way_));
    if (state_ == State::walking || state_ == State::winding_up || state_ == State::charging) {
        sting();
    }
    bar_ = hooke::approach(bar_, fighting() ? static_cast<float>(health()) : 0.0F, 14.0F * dt);
}

void Foreman::draw_hud(hooke::Canvas& screen) {
    if (!fighting()) {
        return;
    }
    const auto frame = hooke::Rect::around({screen.size().x / 2.0F, screen.size().y - 16.0F}, {250, 16});
    const hooke::Rect bar = frame.grown(-5);
    theme::panel(screen, frame);
    screen.rect(hooke::Rect::at(bar.min, bar.size() * Vec2{bar_ / full_health, 1}),
                {.color = is_open() ? theme::mint : theme::ember, .fill = true});
    theme::label(screen, {frame.center().x, frame.min.y - 6.0F}, foreman_voice().name,
                 {.color = theme::paper, .align = theme::center});
}

void Foreman::strike(float way) {
    if (is_open()) {
        ++blows_;
        Enemy::strike(way);
    } else {
        scene().emit(entity().position() + Vec2{-20.0F * way, -20}, puffs::sparks);
        sound("clang");
    }
}

void Foreman::die() {
    begin(State::beaten, "down");
    camera().remove_target(*std::exchange(framing_, std::nullopt));
    audio().stop_music();
    scene().freeze(0.3F);
    scene().set_time_scale(0.4F);
    Cutscene cutscene{chapter()};
    for (int blast = 0; blast < 6; ++blast) {
        cutscene.wait(0.1F).then([this] {
            scene().emit(entity().position() + Vec2{random().between(-24, 24), random().between(-56, -8)},
                         puffs::blast);
            sound("blast");
            camera().shake(0.4F);
        });
    }
    cutscene.then([this] { scene().set_time_scale(1.0F); })
        .look_at(entity().position())
        .say(foreman_voice(), entity().object().properties.text("then"))
        .play([this] {
            chapter().set_done(entity().object());
            lock_entrance(false);
            audio().music(scene().room().properties.text("music"));
        });
}

void Foreman::wake() {
    state_ = State::resting;
    lock_entrance(true);
    audio().stop_music();
    Cutscene cutscene{chapter()};
    cutscene.look_at(entity().position() + Vec2{to_hero().x / 2.0F, 0}, 1.3F).then([this] { roar(); }).wait(1.0F);
    if (chapter().set_done(chapter().linked(entity().object(), "ring"))) { // a second try is spared the speech
        cutscene.say(foreman_voice(), entity().object().properties.text("says"));
    }
    cutscene.then([this] {
        framing_ = camera().add_target(entity(), 0.8F, 70);
        left_ = 1.2F;
        audio().music("music/foreman.ogg");
    });
    cutscene.play();
}

void Foreman::roar() {
    entity().play("roar");
    sound("roar");
    camera().shake(0.8F);
    scene().rumble().play({.strength = 0.6F, .seconds = 0.9F, .sharpness = 0.2F});
}

void Foreman::begin(State state, std::string_view clip, float seconds) {
    state_ = state;
    left_ = seconds;
    blows_ = 0;
    entity().play(clip);
}

void Foreman::attack() {
    way_ = way_to_hero();
    if (attacks_++ % 2 == 0) {
        begin(State::walking, "walk", 1.5F);
    } else {
        begin(State::winding_up, "stoke");
        sound("whistle");
    }
}

void Foreman::slam() {
    const Vec2 head = entity().position() + Vec2{way_ * hammer_reach, 0};
    quake(head);
    if (hooke::Rect::around(head - Vec2{0, 20}, {24, 40}).overlaps(player().hero().body().bounds())) {
        player().harm(entity().position());
    }
    const float speed = is_furious() ? 190.0F : 150.0F;
    for (const float way : {-1.0F, 1.0F}) {
        const float run = std::abs((way < 0.0F ? ring_.min.x : ring_.max.x) - head.x);
        scene().spawn<Shockwave>({.kind = "shockwave",
                                  .sprite = "sprites/works/shockwave.aseprite",
                                  .clip = "roll",
                                  .position = head,
                                  .velocity = {way * speed, 0},
                                  .body = hooke::Body::kinematic,
                                  .shape = standing_box({12, 11}),
                                  .collision = {.sensor = true},
                                  .style = standing(way),
                                  .light = {.radius = 50, .color = hooke::Color::rgb(0xff9040)}},
                                 player(), run / speed);
    }
}

// In a fury, he coughs up embers as he hits the wall.
void Foreman::crash() {
    begin(State::open, "dazed", 3.0F);
    quake(entity().position() + Vec2{way_ * 22.0F, -30});
    for (int ember = 0; is_furious() && ember < 3; ++ember) {
        timers().after(0.1F + 0.3F * static_cast<float>(ember), [this] {
            if (fighting()) {
                lob_ember(chapter(), entity(), entity().position() + whistle);
                sound("spit");
            }
        });
    }
}

void Foreman::quake(Vec2 place) {
    scene().emit(place, effects::debris);
    scene().emit(place, puffs::sparks);
    audio().play("sounds/slam.wav", {.at = place});
    camera().shake(0.8F);
    scene().rumble().play({.strength = 0.9F, .seconds = 0.25F, .sharpness = 0});
}

void Foreman::lock_entrance(bool locked) const {
    scene().entity_of(chapter().linked(entity().object(), "entrance")).get<Gate>().set_locked(locked);
}

void add_foreman(const Chapter& chapter) {
    chapter.scene.spawn_each<Foreman>("foreman",
                                      {.sprite = "sprites/works/foreman.aseprite",
                                       .clip = "sleep",
                                       .body = hooke::Body::dynamic,
                                       .shape = standing_box({40, 52}),
                                       .collision = enemy_collision,
                                       .style = standing(-1)},
                                      chapter);
}

} // namespace coil::works
