// Zones: a place can change any of the camera's settings while its target is inside.
#include <hooke/hooke.hpp>

class Zones : public hooke::Scene {
public:
    explicit Zones(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        drone_ = spawn({.sprite = "drone.aseprite", .position = {400, 610}, .body = hooke::Body::dynamic});
        camera().follow(drone_);

        // An object of the class camera_zone does the same in a level, with no code.
        camera().add_zone({.name = "Close-up",
                           .area = hooke::Outline::box({{480, 520}, {660, 656}}),
                           .settings = {{"camera.zoom", 2.0F}}});
        camera().add_zone({.name = "Tilt",
                           .area = hooke::Outline::ellipse({{700, 480}, {900, 656}}),
                           .settings = {{"camera.angle", 15.0F}, {"camera.zoom", 1.3F}}});
        camera().add_zone({.name = "Vista",
                           .area = hooke::Outline::box({{940, 400}, {1400, 656}}),
                           .settings = {{"camera.zoom", 0.6F}, {"camera.offset_y", -80.0F}},
                           .blend_time = 1.5F});
    }

    void update(float /*dt*/) override { drone_.set_velocity(180.0F * input().stick("move")); }

    void draw(hooke::Canvas& world) override {
        for (const hooke::Zone& zone : camera().zones()) {
            const auto color = hooke::Color::rgb(zone.area.contains(drone_.position()) ? 0xFFD34EU : 0xFFFFFFU);
            const hooke::Rect box = zone.area.bounds();
            world.outline(zone.area, {.color = color.faded(0.15F), .fill = true});
            world.outline(zone.area, {.color = color, .width = 2});
            world.text({box.center().x, box.min.y + 16}, zone.name,
                       {.color = {0, 0, 0}, .scale = 2, .align = {0.5F, 0}});
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Arrows: fly through the zones", {.scale = 2});
    }

private:
    hooke::Entity drone_;
};

int main(int argc, char** argv) { return hooke::run<Zones>(argc, argv); }
