// Springs side by side: three cameras follow one runner, and differ only in their damping.
#include <hooke/hooke.hpp>

class Springs : public hooke::Scene {
public:
    explicit Springs(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        set_gravity({0, 1200});
        hero_ = spawn({.sprite = "hero.aseprite", .position = level().point("start"), .body = hooke::Body::dynamic});

        split_screen(3);
        for (int row = 0; row < 3; ++row) {
            camera(row).set_viewport(hooke::Rect::at({0, static_cast<float>(row) / 3}, {1, 1.0F / 3}));
            camera(row).change_settings({{"dead_zone.width", 0.0F}, {"look_ahead.enabled", false}});
            camera(row).change_settings({{"camera.stiffness", 36.0F}, {"camera.offset_y", -28.0F}});
            camera(row).follow(hero_);
        }
        camera(0).change_settings({{"camera.damping", 2.0F}});
        camera(1).change_settings({{"camera.damping", 12.0F}}); // 2 x the square root of the stiffness
        camera(2).change_settings({{"camera.damping", 30.0F}});
    }

    void update(float /*dt*/) override {
        const float way = input().axis("left", "right");
        hero_.walk(280 * way);
        hero_.play(way == 0 ? "idle" : "run");
        if (way != 0) {
            hero_.set_style({.flip_x = way < 0});
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        float top = 0;
        for (const char* label : {"Underdamped: swings", "Critical: settles soonest", "Overdamped: creeps"}) {
            screen.rect(hooke::Rect::at({0, top}, {640, 24}), {.color = hooke::Color::rgb(0x1B1528), .fill = true});
            screen.text({12, top + 2}, label, {.color = hooke::Color::rgb(0xFFD34E), .scale = 2});
            screen.line({320, top + 24}, {320, top + 64},
                        {.color = hooke::Color::rgb(0x1B1528), .width = 2}); // the view's centre
            top += 120;
        }
        screen.text({628, 2}, "Arrows: run, then stop", {.scale = 2, .align = {1, 0}});
    }

private:
    hooke::Entity hero_;
};

int main(int argc, char** argv) { return hooke::run<Springs>(argc, argv); }
