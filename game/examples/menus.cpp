// Menus: a title page of your own, and the ready-made options, rebinding and pause.
#include <hooke/hooke.hpp>

class Flight : public hooke::Scene {
public:
    explicit Flight(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        drone_ = spawn({.sprite = "drone.aseprite", .position = {400, 610}, .body = hooke::Body::dynamic});
        camera().follow(drone_);
    }

    void update(float /*dt*/) override {
        drone_.set_velocity(220.0F * input().stick("move"));
        if (input().pressed("pause")) {
            scenes().overlay<hooke::PauseMenu>();
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        const std::string hint = fmt::format("Fly, {}! Escape: pause", saved().get("pilot", "Ada"));
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, hint, {.scale = 2});
    }

private:
    hooke::Entity drone_;
};

class Menus : public hooke::Scene {
public:
    explicit Menus(hooke::Context& context) : Scene{context} {
        load_level("garden.tmx");
        const auto rename = [this](const std::string& name) { saved().set("pilot", name); };
        menus_.push({.title = "Drone School",
                     .items = {{"Play", [this] { scenes().fade().replace<Flight>(); }},
                               menus_.text_item("Pilot", saved().get("pilot", "Ada"), rename),
                               menus_.link("Options", hooke::options_page)}});
    }

    void update(float dt) override { menus_.update(dt); }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Arrows and Enter, or click", {.scale = 2});
        menus_.draw(screen);
    }

private:
    hooke::MenuStack menus_{*this};
};

int main(int argc, char** argv) { return hooke::run<Menus>(argc, argv); }
