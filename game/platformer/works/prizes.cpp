#include "platformer/works/prizes.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"
#include "platformer/works/cutscene.hpp"

#include <string>

namespace coil::works {
namespace {

constexpr const char* prize_sheet = "sprites/works/prizes.aseprite";
constexpr hooke::Light shine{.radius = 70, .color = hooke::Color::rgb(0xfff0c0), .intensity = 0.6F};

} // namespace

void add_prizes(const Chapter& chapter) {
    hooke::EntityDef def = fixture(prize_sheet, "heels", hooke::Shape::box({20, 40}));
    def.light = shine;
    chapter.scene.spawn_each("prize", def, [chapter](const hooke::Entity& prize) {
        prize.play(prize.object().properties.text("gift"));
        if (chapter.is_done(prize.object())) {
            prize.destroy();
        }
    });
    chapter.scene.on_enter(chapter.player.hero().body(), "prize", [chapter](const hooke::Entity& prize) {
        const hooke::Object& object = prize.object();
        prize.destroy();
        chapter.set_done(object);
        present(chapter, object.properties.text("gift"));
        Cutscene{chapter}.look_at(object.center() + hooke::Vec2{0, 20}).say({}, object.properties.text("says")).play();
    });
}

void drop_oil(const Chapter& chapter, hooke::Vec2 place) {
    hooke::EntityDef def = fixture(prize_sheet, "oil", hooke::Shape::box({16, 16}));
    def.position = place;
    const hooke::Entity oil = chapter.scene.spawn(def);
    chapter.scene.on_enter(chapter.player.hero().body(), oil, [chapter, oil] {
        chapter.player.heal(1);
        chapter.scene.emit(oil.position(), effects::sparkles);
        chapter.scene.audio().play("sounds/works/heal.wav");
        oil.destroy();
    });
}

void present(const Chapter& chapter, std::string_view gift) {
    const bool is_wrench = gift == "wrench";
    const hooke::Entity& hero = chapter.player.hero().body();
    const hooke::Entity held = chapter.scene.spawn({.sprite = is_wrench ? "sprites/works/wrench.aseprite" : prize_sheet,
                                                    .clip = is_wrench ? "spin" : std::string{gift},
                                                    .light = shine});
    const auto raise = [held, hero](float share) { held.attach_to(hero, {.offset = {0, -16.0F - 28.0F * share}}); };
    raise(0.0F);
    chapter.scene.timers().run(
        hooke::Sequence{}.tween(0.5F, raise, hooke::Ease::out_back).wait(1.5F).then([held] { held.destroy(); }));
    chapter.player.give(gift);
    chapter.scene.emit(chapter.player.middle(), effects::fireworks);
    chapter.scene.audio().play("sounds/works/prize.wav");
    chapter.scene.rumble().play({.strength = 0.3F, .seconds = 0.5F, .sharpness = 1});
}

} // namespace coil::works
