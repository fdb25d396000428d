#include "platformer/works/slots_scene.hpp"

#include "platformer/scenes/campaign.hpp"
#include "platformer/scenes/title_scene.hpp"
#include "platformer/ui/menus.hpp"
#include "platformer/works/works_scene.hpp"

#include <utility>

namespace coil::works {

SlotsScene::SlotsScene(hooke::Context& context) : Scene{context}, menus_{*this, menu_def(), {.offset = {0, -50}}} {
    const hooke::Vec2 start = load_level(world_file).point("start");
    camera().follow(spawn({.sprite = "sprites/hero.tsx", .clip = "idle", .position = start, .style = standing()}));
    audio().music("music/works.ogg");

    const auto leave = [this] { scenes().fade().reset<TitleScene>(); };
    hooke::MenuPage page{
        .title = stage_title(assets(), works_stage), .items = {{"Back", leave}}, .back = leave, .width = 420};
    for (int slot = 1; slot <= slot_count; ++slot) {
        page.add({.label = fmt::format("Game {}", slot),
                  .pick = [this, slot] { choose(slot); },
                  .note = [this, slot] { return summary(slot); }});
    }
    menus_.push(std::move(page));
}

void SlotsScene::choose(int slot) {
    if (save_slot(saved(), slot).empty()) {
        play(slot);
        return;
    }
    const auto erase = [this, slot] {
        save_slot(saved(), slot).erase_all();
        saved().save();
        menus_.pop();
        menus_.pop();
    };
    const auto ask = [this, erase] {
        menus_.push(
            {.title = "Are you sure?", .items = {menus_.back_item("Keep it"), {"Erase it", erase}}, .width = 240});
    };
    menus_.push({.title = fmt::format("Game {}", slot),
                 .items = {{"Continue", [this, slot] { play(slot); }}, {"Erase", ask}, menus_.back_item()}});
}

void SlotsScene::play(int slot) { scenes().fade().reset<WorksScene>(slot); }

std::string SlotsScene::summary(int slot) const {
    const hooke::SaveSlot game = save_slot(saved(), slot);
    return game.empty() ? "New" : Progress::load(game).summary();
}

} // namespace coil::works
