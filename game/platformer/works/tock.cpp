#include "platformer/works/tock.hpp"

#include "platformer/mechanics/markup.hpp"
#include "platformer/ui/theme.hpp"
#include "platformer/works/cutscene.hpp"
#include "platformer/works/prizes.hpp"

#include <hooke/scene/behaviour.hpp>

#include <string>
#include <utility>

namespace coil::works {
namespace {

class Tock : public hooke::Behaviour {
public:
    Tock(hooke::Entity self, const Chapter& chapter) : Behaviour{std::move(self)}, chapter_{chapter} {}

    void update(float /*dt*/) override {
        const hooke::Object& object = entity().object();
        if (is_met() && chapter_.set_done(object)) {
            greet(object);
        } else if (is_met() && input().pressed("up")) {
            Cutscene{chapter_}.say(tock_voice(), object.properties.text("then")).play();
        }
        const bool talking = chapter_.dialogue.speaking() && !chapter_.dialogue.line().done();
        entity().play(talking ? "talk" : "idle");
        entity().set_style(standing(chapter_.player.feet().x - entity().position().x));
    }

    void draw(hooke::Canvas& world) override {
        if (is_met()) {
            theme::label(world, entity().position() - hooke::Vec2{0, 46}, "Up: talk",
                         {.color = theme::paper, .align = theme::center});
        }
    }

private:
    bool is_met() const { return chapter_.player.hero().playing() && entity().touching(chapter_.player.hero().body()); }

    void greet(const hooke::Object& object) {
        const hooke::Properties& part = object.properties;
        Cutscene cutscene{chapter_};
        cutscene.look_at(entity().position() - hooke::Vec2{20, 0}).say(tock_voice(), part.text("says"));
        if (part.object("shows")) {
            cutscene.look_at(chapter_.linked(object, "shows").center()).say(tock_voice(), part.text("adds"));
            cutscene.look_at(entity().position() - hooke::Vec2{20, 0});
        }
        if (part.find("gift")) {
            cutscene.then([chapter = chapter_, gift = part.text("gift")] { present(chapter, gift); }).wait(1.5F);
        }
        cutscene.play();
    }

    Chapter chapter_;
};

} // namespace

Speaker tock_voice() { return {.name = "Tock", .pitch = 1.1F, .color = theme::mint}; }

void add_tock(const Chapter& chapter) {
    const hooke::Shape too_tall_to_jump = standing_box({72, 220});
    hooke::EntityDef def = fixture("sprites/works/tock.aseprite", "idle", too_tall_to_jump);
    def.style = standing();
    chapter.scene.spawn_each<Tock>("tock", def, chapter);
}

} // namespace coil::works
