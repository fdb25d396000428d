#include "platformer/works/stations.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"
#include "platformer/ui/theme.hpp"

#include <hooke/scene/behaviour.hpp>

#include <algorithm>
#include <utility>

namespace coil::works {
namespace {

class Station : public hooke::Behaviour {
public:
    Station(hooke::Entity self, const Chapter& chapter, hooke::SaveSlot slot)
        : Behaviour{std::move(self)}, chapter_{chapter}, slot_{std::move(slot)} {
        entity().play(chapter.is_done(entity().object()) ? "lit" : "idle");
        on_enter(chapter.player.hero().body(), [this] { wind(); });
        on_clip_end("wind", [this] { entity().play("lit"); });
    }

    void draw(hooke::Canvas& world) override {
        if (notice_ < 1.0F) {
            theme::label(world, entity().position() - hooke::Vec2{0, 54.0F + 12.0F * notice_}, "Saved",
                         {.color = theme::mint.faded(std::min(4.0F - 4.0F * notice_, 1.0F)), .align = theme::center});
        }
    }

private:
    void wind() {
        chapter_.set_done(entity().object());
        chapter_.progress.station = entity().object().uid;
        chapter_.progress.place = scene().room().properties.text("title");
        chapter_.progress.save(slot_);
        chapter_.player.heal(chapter_.player.full_hearts());

        entity().play("wind");
        scene().emit(entity().bounds().center(), effects::sparkles);
        audio().play("sounds/works/save.wav");
        timers().cancel_all();
        notice_ = 0.0F;
        timers().tween(notice_, 1.0F, 1.6F, hooke::Ease::out_sine);
    }

    Chapter chapter_;
    hooke::SaveSlot slot_;
    float notice_ = 1.0F; // how far the word has risen
};

} // namespace

void add_stations(const Chapter& chapter, const hooke::SaveSlot& slot) {
    hooke::EntityDef def = fixture("sprites/works/station.aseprite", "idle", standing_box({20, 64}));
    def.style = standing();
    def.light = {.radius = 70, .color = theme::mint, .intensity = 0.4F, .offset = {0, -28}};
    chapter.scene.spawn_each<Station>("station", def, chapter, slot);
}

} // namespace coil::works
