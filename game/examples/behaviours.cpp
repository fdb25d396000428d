// Behaviours: each beetle is an object with its own state and rules, which end when it does.
#include <hooke/hooke.hpp>

class Beetle : public hooke::Behaviour {
public:
    explicit Beetle(const hooke::Entity& self) : Behaviour{self} {}

    void update(float /*dt*/) override {
        const hooke::Vec2 ahead = entity().position() + hooke::Vec2{way_ * 14, 0};
        if (entity().on_ground() && !scene().raycast(ahead, ahead + hooke::Vec2{0, 12})) {
            way_ = -way_; // at an edge, or a wall
        }
        entity().walk(way_ * static_cast<float>(100 - 24 * health_));
        entity().set_style({.flip_x = way_ < 0});
        if (input().pressed("click") && entity().bounds().grown(12).contains(input().pointer())) {
            hurt();
        }
    }

    void draw(hooke::Canvas& world) override {
        for (int pip = 0; pip < health_; ++pip) {
            world.circle(entity().drawn_position() + hooke::Vec2{7 * pip - 7, -16}, 2.5F, {.fill = true});
        }
    }

private:
    void hurt() {
        entity().flash();
        entity().set_velocity({0, -180});
        scene().freeze(0.05F); // hit-stop: the shake runs on
        camera().shake(0.5F);
        if (--health_ == 0) {
            scene().emit(entity().position(), {.count = 30, .speed = 140, .color = hooke::Color::rgb(0xF0704F)});
            entity().destroy();
        }
    }

    int health_ = 3;
    float way_ = random().chance(0.5F) ? 1.0F : -1.0F;
};

class Behaviours : public hooke::Scene {
public:
    explicit Behaviours(hooke::Context& context) : Scene{context} {
        load_level("garden.tmx");
        set_gravity({0, 900});
        spawn_each<Beetle>("beetle", {.sprite = "beetle.aseprite", .body = hooke::Body::dynamic});
        timers().every(10, [this] { revive("beetle"); });
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Click a beetle three times", {.scale = 2});
    }
};

int main(int argc, char** argv) { return hooke::run<Behaviours>(argc, argv); }
