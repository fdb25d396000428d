#include "platformer/works/works_scene.hpp"

#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/pause_scene.hpp"
#include "platformer/scenes/results_scene.hpp"
#include "platformer/ui/theme.hpp"
#include "platformer/works/foreman.hpp"
#include "platformer/works/gate.hpp"
#include "platformer/works/machines.hpp"
#include "platformer/works/mainspring.hpp"
#include "platformer/works/map_scene.hpp"
#include "platformer/works/prizes.hpp"
#include "platformer/works/rigging.hpp"
#include "platformer/works/stations.hpp"
#include "platformer/works/tock.hpp"

#include <utility>

namespace coil::works {
namespace {

// A `sound` point's noise, for as long as its room is awake.
class Ambience : public hooke::Behaviour {
public:
    explicit Ambience(hooke::Entity self) : Behaviour{std::move(self)} {}

private:
    hooke::SoundLoop loop_ = audio().loop(entity().object().properties.text("file"),
                                          {.volume = 0.7F, .at = entity().position(), .range = 340.0F});
};

} // namespace

WorksScene::WorksScene(hooke::Context& context, int slot) : Scene{context}, slot_{save_slot(saved(), slot)} {
    set_gravity({0.0F, settings<Movement>().gravity});
    camera().follow(player_.hero().body());
    add_stations(chapter_, slot_);
    add_tock(chapter_);
    add_gates(chapter_);
    add_rigging(chapter_);
    add_prizes(chapter_);
    add_machines(chapter_);
    add_foreman(chapter_);
    add_mainspring(chapter_, [this] { finish(); });
    spawn_each<Ambience>("sound");
    on_room([this](const hooke::Room& entered) { enter(entered); });
}

void WorksScene::update(float dt) {
    if (input().pressed("pause") && !finished_) {
        scenes().overlay<PauseScene>(true);
    } else if (input().pressed("map") && player_.hero().playing()) {
        scenes().overlay<MapScene>(chapter_);
    }
    if (player_.is_spent() && !scenes().fading()) { // back to the last station, with all that was found since
        ++progress_.deaths;
        progress_.save(slot_);
        scenes().fade().restart();
    }
    progress_.seconds += finished_ ? 0.0 : dt / time_scale();
    set_gravity({0.0F, settings<Movement>().gravity});
    player_.update(dt);
    dialogue_.update(dt);
    if (signs_) {
        signs_->update(player_.hero().body().bounds(), dt);
    }
}

void WorksScene::draw_hud(hooke::Canvas& screen) {
    if (player_.hero().blackout() > 0.5F) {
        screen.fill(theme::ink.faded(glm::smoothstep(0.5F, 0.95F, player_.hero().blackout())));
    }
    if (dialogue_.bars() == 0.0F) {
        const hooke::SpriteSheet& items = *assets().sheet("sprites/items.tsx");
        draw_tally(screen, items, tally());
        draw_health(screen, items, player_.hearts(), player_.full_hearts());
    }
    if (&scenes().at(scenes().size() - 1) != this) { // a menu has the screen to itself
        return;
    }
    dialogue_.draw(screen);
    if (dialogue_.bars() == 0.0F && signs_) {
        draw_banner(screen, banner_, static_cast<float>(unscaled_time() - banner_start_), 2);
        signs_->draw(screen);
    }
}

void WorksScene::hash_state(hooke::StateHash& state) const {
    state.add(player_.hearts());
    state.add(progress_.done.size());
    state.add(progress_.broken.size());
}

Tally WorksScene::tally() const {
    return {static_cast<float>(progress_.seconds), pickups_.coins(), pickups_.gems(), progress_.deaths};
}

// Returns where the hero starts. A station that has been taken out of the map since leaves that at the very start.
hooke::Vec2 WorksScene::load_world() {
    const hooke::Vec2 start = load_level(world_file).point("start");
    const hooke::Object* station = progress_.station.empty() ? nullptr : world_map().find(progress_.station);
    return station ? station->center() : start;
}

void WorksScene::enter(const hooke::Room& entered) {
    signs_.emplace(entered, context());
    audio().music(entered.properties.text("music"), 1.0F);
    if (progress_.seen.insert(entered.uid).second) {
        banner_ = entered.properties.text("title");
        banner_start_ = unscaled_time();
        if (entered.properties.flag("secret")) {
            audio().play("sounds/works/secret.wav");
        }
    }
}

void WorksScene::finish() {
    finished_ = true;
    player_.hero().cheer();
    audio().play("sounds/goal.wav");
    const bool is_best = record_time(saved(), works_stage, tally().seconds);
    timers().after(1.5F, [this, is_best] { scenes().overlay<ResultsScene>(Result{works_stage, tally(), is_best}); });
}

} // namespace coil::works
