// A first program: a level, something to steer, and a camera that follows it.
#include <hooke/hooke.hpp>

class Hello : public hooke::Scene {
public:
    explicit Hello(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx"); // its tiles are solid, and its edges stop the camera
        drone_ = spawn({.sprite = "drone.aseprite", .position = {400, 610}, .body = hooke::Body::dynamic});
        camera().follow(drone_);
    }

    void update(float /*dt*/) override { drone_.set_velocity(220.0F * input().stick("move")); }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Arrows: fly", {.scale = 2});
    }

private:
    hooke::Entity drone_;
};

int main(int argc, char** argv) { return hooke::run<Hello>(argc, argv); }
