// Lights: they add up in a dark cave, and its rocks cast soft shadows.
#include <hooke/hooke.hpp>

class Lights : public hooke::Scene {
public:
    explicit Lights(hooke::Context& context) : Scene{context} {
        load_level("cave.tmx");
        set_ambient_light(hooke::Color::rgb(0x282440));
        add_crystal({88, 294}, hooke::Color::rgb(0x50C0FF));
        add_crystal({556, 278}, hooke::Color::rgb(0xFF60D0));
        lamp_ =
            spawn({.sprite = "lamp.aseprite",
                   .position = {320, 180},
                   .light = {.radius = 340, .color = hooke::Color::rgb(0xFFC880), .shadows = true, .intensity = 2}});
    }

    void update(float dt) override {
        const hooke::Vec2 wander = hooke::Vec2{320, 180} + 44.0F * hooke::direction(50 * static_cast<float>(time()));
        if (input().held("click")) {
            lamp_.move_to(glm::mix(lamp_.position(), input().pointer(), 14 * dt));
        } else {
            lamp_.move_to(glm::mix(lamp_.position(), wander, 2 * dt));
        }

        if (input().pressed("confirm")) {
            hooke::Light light = lamp_.light();
            light.shadows = !light.shadows;
            lamp_.set_light(light);
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Drag the lamp   Space: shadows off and on", {.scale = 2});
    }

private:
    void add_crystal(hooke::Vec2 place, hooke::Color color) {
        spawn({.sprite = "crystal.png",
               .position = place,
               .light = {.radius = 200, .color = color, .shadows = true, .intensity = 1.6F, .softness = 10}});
    }

    hooke::Entity lamp_;
};

int main(int argc, char** argv) { return hooke::run<Lights>(argc, argv); }
