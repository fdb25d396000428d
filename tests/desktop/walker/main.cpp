// A game for tests to start. It prints a line whenever something that they watch changes.
#include <hooke/hooke.hpp>

#include <SDL_keyboard.h>

#include <csignal>
#include <cstdio>
#include <map>

namespace {

class Walk : public hooke::Scene {
public:
    explicit Walk(hooke::Context& context) : Scene{context} {
        load_level("field.tmx");
        walker_ = spawn({.position = level().point("start")});
        camera().follow(walker_);
    }

    void update(float dt) override {
        walker_.move_to(walker_.position() + 200.0F * dt * input().stick("move"));
        clicks_ += input().pressed("click") ? 1 : 0;
        steps_ += input().pressed("right") ? 1 : 0;
        if (input().pressed("right")) {
            saved().set("steps", saved().get("steps", 0) + 1);
        }
        if (input().pressed("pause")) {
            context().config.set_option("audio.volume", 0.0F);
        }
        if (input().pressed("confirm")) {
            std::raise(SIGKILL); // as in a crash
        }
        if (input().pressed("back")) {
            scenes().quit();
        }
        if (context().flags.has("fail") && time() > 0.1) {
            saved().set("progress", 7);
            throw hooke::Error{"the walker has tripped"};
        }
    }

    void draw(hooke::Canvas& world) override {
        world.circle(walker_.drawn_position(), 8.0F, {.color = hooke::Color::rgb(0xFF0000), .fill = true});
        tell("stiffness", camera().settings().spring.stiffness);
        tell("zoom", std::round(10.0F * world.view().pose.zoom) / 10.0F);
        tell("volume", settings<hooke::AudioSettings>().volume);
        tell("saved", saved().get("steps", 0.0F));
        tell("x", walker_.position().x);
        tell("typing", SDL_IsTextInputActive() == SDL_TRUE ? 1.0F : 0.0F);
        tell("clicks", static_cast<float>(clicks_));
        tell("steps", static_cast<float>(steps_));
    }

private:
    void tell(const std::string& name, float value) {
        if (const auto told = told_.find(name); told == told_.end() || told->second != value) {
            told_[name] = value;
            fmt::print("{} {}\n", name, value);
            std::fflush(stdout);
        }
    }

    hooke::Entity walker_;
    int clicks_ = 0;
    int steps_ = 0;
    std::map<std::string, float> told_;
};

} // namespace

int main(int argc, char** argv) {
    return hooke::run<Walk>(argc, argv, {.flags = {{.name = "fail", .help = "Throw in mid-game"}}});
}
