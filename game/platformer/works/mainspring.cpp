#include "platformer/works/mainspring.hpp"

#include "platformer/effects.hpp"
#include "platformer/mechanics/markup.hpp"
#include "platformer/works/cutscene.hpp"
#include "platformer/works/puffs.hpp"
#include "platformer/works/tock.hpp"
#include "platformer/works/wrench.hpp"

#include <utility>

namespace coil::works {
namespace {

constexpr int turns_to_wind = 3;

class WindingKey : public Strikable {
public:
    WindingKey(hooke::Entity self, const Chapter& chapter, std::function<void()> wound)
        : Strikable{std::move(self)}, chapter_{chapter}, wound_{std::move(wound)},
          spring_{scene().spawn({.sprite = "works/art/parts/mainspring.png",
                                 .position = chapter.linked(entity().object(), "spring").center(),
                                 .order = -1})} {}

    void update(float dt) override {
        angle_ += pace_ * dt;
        spring_.turn_to(angle_);
        entity().turn_to(-3.0F * angle_);
    }

    void strike(float /*way*/) override {
        if (turns_ == turns_to_wind) {
            return;
        }
        ++turns_;
        spring_.flash(hooke::Color{}.faded(0.4F));
        scene().emit(entity().position(), puffs::sparks);
        audio().play("sounds/works/wind.wav", {.pitch = 0.6F + 0.25F * static_cast<float>(turns_)});
        timers().cancel_all();
        if (turns_ < turns_to_wind) {
            timers().tween(angle_, 60.0F * static_cast<float>(turns_), 0.6F, hooke::Ease::out_back);
        } else {
            set_going();
        }
    }

private:
    void set_going() {
        timers().tween(pace_, 70.0F, 2.0F, hooke::Ease::in_out_sine);
        timers().every(0.4F, [this] {
            const hooke::Vec2 rim = hooke::rotated({110, 0}, random().between(180, 360));
            scene().emit(spring_.position() + rim, effects::fireworks);
        });
        audio().music("music/title.ogg");
        Cutscene{chapter_}
            .look_at(spring_.position() + hooke::Vec2{0, 130}, 1.0F)
            .wait(1.5F)
            .say(tock_voice(), entity().object().properties.text("says"))
            .play(wound_);
    }

    Chapter chapter_;
    std::function<void()> wound_;
    hooke::Entity spring_;
    int turns_ = 0;
    float angle_ = 0.0F;
    float pace_ = 0.0F; // degrees a second
};

} // namespace

void add_mainspring(const Chapter& chapter, std::function<void()> wound) {
    hooke::EntityDef key = fixture("works/art/parts/winding_key.png", "", hooke::Shape::circle(16));
    key.body = hooke::Body::kinematic;
    chapter.scene.spawn_each<WindingKey>("winding_key", key, chapter, std::move(wound));
}

} // namespace coil::works
