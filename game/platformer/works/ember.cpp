#include "platformer/works/ember.hpp"

#include "platformer/works/puffs.hpp"
#include "platformer/works/wrench.hpp"

#include <utility>

namespace coil::works {
namespace {

constexpr float ember_weight = 0.35F;  // of the scene's gravity
constexpr float flight_time = 1.1F;    // s
constexpr float return_speed = 340.0F; // px/s

class Ember : public Strikable {
public:
    Ember(hooke::Entity self, Player& player, hooke::Entity thrower)
        : Strikable{std::move(self)}, thrower_{std::move(thrower)} {
        burn_ = on_enter(player.hero().body(), [this, &player] {
            player.harm(entity().position());
            burst();
        });
        on_enter("solid", [this] { burst(); });
        timers().after(3.0F, [this] { burst(); });
    }

    void strike(float way) override {
        cancel(burn_);
        entity().set_gravity_scale(0.0F);
        entity().set_velocity({way * return_speed, 0});
        audio().play("sounds/works/clang.wav", {.pitch = 1.4F});
        if (thrower_.alive()) {
            entity().set_velocity(return_speed * hooke::normalized(thrower_.bounds().center() - entity().position()));
            on_enter(thrower_, [this, way] {
                thrower_.get<Strikable>().strike(way);
                burst();
            });
        }
    }

private:
    void burst() {
        scene().emit(entity().position(), puffs::sparks);
        entity().destroy();
    }

    hooke::Entity thrower_;
    hooke::RuleId burn_{};
};

} // namespace

void lob_ember(const Chapter& chapter, const hooke::Entity& thrower, hooke::Vec2 muzzle) {
    const hooke::Vec2 pull{0, chapter.scene.settings<Movement>().gravity * ember_weight};
    chapter.scene.spawn<Ember>(
        {.kind = "ember",
         .sprite = "sprites/works/ember.aseprite",
         .clip = "fly",
         .position = muzzle,
         .velocity = (chapter.player.middle() - muzzle) / flight_time - pull * flight_time / 2.0F,
         .body = hooke::Body::dynamic,
         .shape = hooke::Shape::circle(4),
         .collision = {.sensor = true},
         .dynamics = {.gravity_scale = ember_weight},
         .order = 2,
         .light = {.radius = 60, .color = hooke::Color::rgb(0xff9040)}},
        chapter.player, thrower);
}

} // namespace coil::works
