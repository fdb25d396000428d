// A rail: the centre of the view keeps to a line, at the point that is nearest to its target.
#include <hooke/hooke.hpp>

constexpr auto gold = hooke::Color::rgb(0xFFD34E);

class Rail : public hooke::Scene {
public:
    explicit Rail(hooke::Context& context) : Scene{context} {
        load_level("meadow.tmx");
        drone_ = spawn({.sprite = "drone.aseprite", .position = {400, 610}, .body = hooke::Body::dynamic});
        camera().follow(drone_);

        // A polyline of the class camera_rail does the same in a level. Give it a speed, and it scrolls by itself.
        for (int step = 0; step <= 80; ++step) {
            const float along = 16 * static_cast<float>(step);
            path_.points.emplace_back(360 + along, 515 + 40 * std::cos(along / 110));
        }
        camera().add_rail({.path = path_, .range = 200});
    }

    void update(float /*dt*/) override { drone_.set_velocity(220.0F * input().stick("move")); }

    void draw(hooke::Canvas& world) override {
        const hooke::Vec2 center = world.view().pose.position;
        world.outline(path_, {.color = hooke::Color::rgb(0x1B1528), .width = 5});
        world.outline(path_, {.color = gold, .width = 3});
        world.line(center, drone_.drawn_position());
        world.circle(center, 8, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        world.circle(center, 6, {.fill = true});
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Arrows: fly. The view rides the rail", {.scale = 2});
    }

private:
    hooke::Entity drone_;
    hooke::Outline path_{.closed = false};
};

int main(int argc, char** argv) { return hooke::run<Rail>(argc, argv); }
