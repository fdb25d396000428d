// A cut-scene: one sequence of dialogue, tweens and a camera shot.
#include <hooke/hooke.hpp>

class CutScene : public hooke::Scene {
public:
    explicit CutScene(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        const hooke::Entity hero = spawn({.sprite = "hero.aseprite", .clip = "run", .position = {760, 640}});
        tock_ = spawn({.sprite = "tock.aseprite", .position = {960, 636}, .style = {.flip_x = true}});
        camera().follow(hero);
        camera().change_settings({{"camera.zoom", 2.0F}, {"camera.offset_y", -16.0F}});
        camera().add_shot({.id = "mill", .active = false, .pose = hooke::Pose{{1300, 560}}, .blend_time = 2});

        const auto say = [this](const char* words) { return [this, words] { line_ = hooke::Typewriter{words}; }; };
        const auto answered = [this] { return line_.done() && input().pressed("confirm"); };
        timers().run(hooke::Sequence{}
                         .move(hero, {920, 640}, 1.2F)
                         .then([hero] { hero.play("idle"); })
                         .tween(bar_, 56, 0.5F, hooke::Ease::out_cubic)
                         .then(say("There you are, Coil. Look what I have mended."))
                         .wait_until(answered)
                         .then([this] { camera().set_shot_active("mill", true); })
                         .then(say("Forty years it stood still, for want of one spring."))
                         .wait_until(answered)
                         .then([this] { camera().set_shot_active("mill", false); })
                         .then([hero] { hero.play("cheer"); })
                         .then(say("Shall I tell it again?"))
                         .wait_until(answered)
                         .then([this] { scenes().fade().restart(); }));
    }

    void update(float dt) override {
        if (line_.update(dt)) {
            audio().play("voice.wav");
        }
        if (input().pressed("confirm") && line_.visible() > 1) { // but not the press that began the line
            line_.finish();
        }
        tock_.play(line_.done() ? "idle" : "talk");
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = {0, 0, 0}, .fill = true});
        screen.rect({{0, 360 - bar_}, {640, 360}}, {.color = {0, 0, 0}, .fill = true});
        screen.text({12, 4}, "Space: go on", {.color = hooke::Color::rgb(0xFFD34E), .scale = 2});
        line_.draw(screen, {320, 332}, {.scale = 2, .align = {0.5F, 0.5F}, .wrap = 616});
    }

private:
    hooke::Entity tock_;
    hooke::Typewriter line_;
    float bar_ = 0;
};

int main(int argc, char** argv) { return hooke::run<CutScene>(argc, argv); }
