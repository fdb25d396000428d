// A group: the camera centres on several targets, and zooms out to hold them all.
#include <hooke/hooke.hpp>

constexpr float radius = 48; // of the room that each is given on the screen

class Group : public hooke::Scene {
public:
    explicit Group(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        drone_ = spawn({.sprite = "drone.aseprite", .position = {900, 610}, .body = hooke::Body::dynamic});
        camera().change_settings({{"camera.zoom", 2.0F}});
        camera().add_target(drone_, /*weight=*/2, radius);
        add_bat(1);
        add_bat(-1);
    }

    void update(float /*dt*/) override {
        drone_.set_velocity(220.0F * input().stick("move"));
        if (input().pressed("confirm")) {
            add_bat(random().between(-1.5F, 1.5F));
        }
    }

    void draw(hooke::Canvas& world) override {
        world.circle(drone_.drawn_position(), radius, {.color = hooke::Color::rgb(0xFFD34E), .width = 2});
        for (const hooke::Entity& bat : entities("bat")) {
            world.circle(bat.drawn_position(), radius, {.width = 2});
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Arrows: fly   Space: one more bat", {.scale = 2});
    }

private:
    // It flies out and back, for ever.
    void add_bat(float way) {
        const hooke::Vec2 home{900 + 40 * way, 570};
        const hooke::Vec2 away{900 + 340 * way, random().between(380, 600)};
        const hooke::Entity bat = spawn({.kind = "bat", .sprite = "bat.aseprite", .position = home});
        constexpr auto ease = hooke::Ease::in_out_sine;
        timers().run(hooke::Sequence{}.move(bat, away, 4, ease).move(bat, home, 4, ease).repeat());
        camera().add_target(bat, /*weight=*/1, radius);
    }

    hooke::Entity drone_;
};

int main(int argc, char** argv) { return hooke::run<Group>(argc, argv); }
