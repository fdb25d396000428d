// Running and jumping: gravity, clips, one-way planks, and coins to gather.
#include <hooke/hooke.hpp>

class Jumping : public hooke::Scene {
public:
    explicit Jumping(hooke::Context& context) : Scene{context} {
        load_level("orchard.tmx");
        set_gravity({0, 1200});
        hero_ = spawn({.sprite = "hero.aseprite", .position = level().point("start"), .body = hooke::Body::dynamic});
        spawn_each("coin", {.sprite = "coin.aseprite", .body = hooke::Body::fixed, .collision = {.sensor = true}});
        on_enter(hero_, "coin", [this](const hooke::Entity& coin) { collect(coin); });

        camera().follow(hero_);
        camera().change_settings(
            {{"camera.zoom", 1.5F}, {"camera.offset_y", -40.0F}, {"dead_zone.platform_snap", true}});
    }

    void update(float /*dt*/) override {
        const float way = input().axis("left", "right");
        hero_.walk(170 * way);
        if (input().pressed("confirm") && hero_.on_ground()) {
            hero_.set_velocity({hero_.velocity().x, -400});
        }
        hero_.set_gravity_scale(input().held("confirm") ? 1.0F : 2.0F); // so a tap makes a hop

        if (way != 0) {
            hero_.set_style({.flip_x = way < 0});
        }
        if (hero_.on_ground()) {
            hero_.play(way == 0 ? "idle" : "run");
        } else {
            hero_.play(hero_.velocity().y < 0 ? "jump" : "fall");
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Arrows: run   Space: jump", {.scale = 2});
        screen.text({628, 4}, fmt::format("Coins: {}", coins_), {.scale = 2, .align = {1, 0}});
    }

private:
    void collect(const hooke::Entity& coin) {
        coin.destroy();
        ++coins_;
        emit(coin.position(), {.count = 12, .color = hooke::Color::rgb(0xFFD34E)});
        audio().play("coin.wav");
    }

    hooke::Entity hero_;
    int coins_ = 0;
};

int main(int argc, char** argv) { return hooke::run<Jumping>(argc, argv); }
