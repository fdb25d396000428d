#include "platformer/scenes/level_scene.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/arena.hpp"
#include "platformer/mechanics/chase.hpp"
#include "platformer/mechanics/enemies.hpp"
#include "platformer/mechanics/lifts.hpp"
#include "platformer/mechanics/markup.hpp"
#include "platformer/mechanics/springs.hpp"
#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/pause_scene.hpp"
#include "platformer/scenes/results_scene.hpp"
#include "platformer/ui/theme.hpp"

#include <cstdio>

namespace coil {
namespace {

constexpr float cheer_time = 1.8F; // s
constexpr hooke::Light lantern{
    .radius = 170, .color = hooke::Color::rgb(0xFFE0B0), .shadows = true, .intensity = 0.7F, .offset = {0, -16}};

} // namespace

LevelScene::LevelScene(hooke::Context& context, Course course) : Scene{context}, course_{std::move(course)} {
    set_gravity({0.0F, settings<Movement>().gravity});
    add_lifts(*this);
    add_enemies(*this, hero_);
    add_doors(*this, hero_);
    add_springs(*this, hero_);
    for (const hooke::Object* chase : world_map().objects("chase")) {
        spawn_from<Chase>(*chase, trigger(), hero_);
    }
    add_arenas(*this, hero_);
    const auto pole = hooke::Shape::box({16, 96}, {0, -24});
    spawn_each("goal", fixture("sprites/flags.tsx", "goal", pole),
               [this](const hooke::Entity& goal) { on_enter(hero_.body(), goal, [this, goal] { finish(goal); }); });
    on_enter(hero_.body(), "spikes", [this] { hero_.hurt(); });
    on_crush(hero_.body(), [this] { hero_.hurt(); });
    on_room([this](const hooke::Room& entered) {
        floor_ = entered.bounds().max.y;
        hero_.body().set_light(entered.properties.find("ambient_light") ? lantern : hooke::Light{});
    });
    camera().follow(hero_.body());
    play_music();
}

void LevelScene::update(float dt) {
    if (input().pressed("pause") && !finished_) {
        scenes().overlay<PauseScene>(course_.stage.has_value());
    }
    seconds_ += finished_ ? 0.0 : dt;
    set_gravity({0.0F, settings<Movement>().gravity});
    if (has_fallen_out()) {
        hero_.hurt();
    }
    if (hero_.blackout() >= 1.0F) {
        respawn();
    }
    hero_.update(dt);
    signs_.update(hero_.body().bounds(), dt);
}

void LevelScene::draw_hud(hooke::Canvas& screen) {
    if (hero_.blackout() > 0.5F) {
        screen.fill(theme::ink.faded(glm::smoothstep(0.5F, 0.95F, hero_.blackout())));
    }
    draw_tally(screen, *assets().sheet("sprites/items.tsx"), tally());
    if (&scenes().at(scenes().size() - 1) == this) { // a menu has the screen to itself
        draw_banner(screen, title_, static_cast<float>(time()));
        signs_.draw(screen);
    }
}

bool LevelScene::has_fallen_out() const {
    const hooke::Vec2 feet = hero_.body().position();
    return room_at(feet) == nullptr && feet.y > floor_ + 32.0F;
}

// Another game's map may name music that this one does not have.
void LevelScene::play_music() {
    const std::string music = level().properties.text("music");
    if (std::filesystem::is_regular_file(assets().path(music))) {
        audio().music(music);
        return;
    }
    audio().stop_music();
    if (!music.empty()) {
        fmt::print(stderr, "{}: its music, {}, is not there\n", course_.file, assets().path(music).string());
    }
}

void LevelScene::respawn() {
    ++deaths_;
    hero_.respawn(checkpoints_.place());
    for (Chase* chase : behaviours<Chase>()) {
        chase->reset();
    }
    for (Arena* arena : behaviours<Arena>()) {
        arena->reset();
    }
}

void LevelScene::finish(const hooke::Entity& goal) {
    if (!hero_.playing()) {
        return;
    }
    finished_ = true;
    hero_.cheer();
    emit(goal.position(), effects::fireworks);
    audio().stop_music();
    audio().play("sounds/goal.wav");
    camera().set_zoom(1.5F);
    const bool is_best = course_.stage && record_time(saved(), *course_.stage, tally().seconds);
    timers().after(cheer_time, [this, is_best] {
        scenes().overlay<ResultsScene>(Result{course_.stage, tally(), is_best});
    });
}

} // namespace coil
