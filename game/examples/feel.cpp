// Feel the spring: drag its stiffness and damping, and see how the camera follows.
#include <hooke/hooke.hpp>

constexpr hooke::ShapeStyle gold{.color = hooke::Color::rgb(0xFFD34E), .fill = true};

struct Slider {
    std::string name;
    hooke::Rect track;
    float most, value;
    bool held = false;

    void update(const hooke::Input& input) {
        const hooke::Vec2 pointer = input.screen_pointer();
        held = input.pressed("click") ? track.grown(20).contains(pointer) : held && input.held("click");
        value = held ? std::clamp(most * (pointer.x - track.min.x) / track.size().x, 1.0F, most) : value;
    }
    void draw(hooke::Canvas& screen) const {
        screen.text(track.min - hooke::Vec2{0, 29}, fmt::format("{} {:.0f}", name, value), {.scale = 2});
        screen.rect(track, {.color = hooke::Color::rgb(0x8189AD), .fill = true});
        screen.circle({std::lerp(track.min.x, track.max.x, value / most), track.center().y}, 10, gold);
    }
};

class Feel : public hooke::Scene {
public:
    explicit Feel(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        const hooke::Entity drone = spawn({.sprite = "drone.aseprite", .position = {600, 612}});
        auto dart = hooke::Sequence{}.move(drone, {740, 612}, 0.2F).wait(2).move(drone, {600, 612}, 0.2F).wait(2);
        timers().run(dart.repeat());
        camera().follow(drone);
        camera().change_settings({{"camera.zoom", 1.5F}, {"dead_zone.width", 0.0F}, {"look_ahead.enabled", false}});
    }

    void update(float /*dt*/) override {
        stiffness_.update(input());
        damping_.update(input());
        camera().change_settings({{"camera.stiffness", stiffness_.value}, {"camera.damping", damping_.value}});
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.circle(screen.size() / 2.0F, 26, {.width = 2});
        screen.rect({{0, 274}, screen.size()}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({24, 278}, "Drag the two knobs", {.color = gold.color, .scale = 2});
        stiffness_.draw(screen);
        damping_.draw(screen);
        for (int dot = 0; dot < 300; ++dot) { // a graph of how the spring answers a jump, over two seconds
            const float seconds = static_cast<float>(dot) / 150;
            const float share = hooke::Spring{stiffness_.value, damping_.value}.step({}, 1, seconds).value;
            screen.circle({470 + 75 * seconds, 350 - 36 * share}, 1, gold);
        }
    }

private:
    Slider stiffness_{"Stiffness", {{24, 334}, {214, 338}}, 300, 80};
    Slider damping_{"Damping", {{256, 334}, {436, 338}}, 50, 6};
};

int main(int argc, char** argv) { return hooke::run<Feel>(argc, argv); }
