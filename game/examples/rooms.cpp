// Rooms: four maps make one world, and the view slides from each to the next.
#include <hooke/hooke.hpp>

class Rooms : public hooke::Scene {
public:
    explicit Rooms(hooke::Context& context) : Scene{context} {
        load_level("rooms/keep.world"); // each of its maps has the property rooms.passing = slide
        drone_ = spawn({.sprite = "drone.aseprite", .position = level().point("start"), .body = hooke::Body::dynamic});
        camera().follow(drone_);
        on_room([this](const hooke::Room& /*entered*/) { arrived_ = time(); });
    }

    void update(float /*dt*/) override { drone_.set_velocity(240.0F * input().stick("move")); }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Arrows: fly to the next room", {.scale = 2});
        const auto fading = hooke::Color::rgb(0xFFD34E).faded(static_cast<float>(arrived_ + 2 - time()));
        screen.text({320, 70}, room().name, {.color = fading, .scale = 5, .align = {0.5F, 0.5F}});

        const auto on_map = [](hooke::Vec2 place) { return hooke::Vec2{526, 34} + place / 12.0F; };
        for (const hooke::Room& each : world_map().rooms) {
            const hooke::Rect box{on_map(each.bounds().min), on_map(each.bounds().max)};
            screen.rect(box, {.color = hooke::Color::rgb(0x1B1528).faded(0.8F), .fill = true});
            screen.rect(box, {.color = hooke::Color::rgb(0x8189AD)});
            screen.text(box.center(), each.name, {.align = {0.5F, 0.5F}});
        }
        screen.circle(on_map(drone_.drawn_position()), 2.5F, {.color = hooke::Color::rgb(0xFFD34E), .fill = true});
    }

private:
    hooke::Entity drone_;
    double arrived_ = 0;
};

int main(int argc, char** argv) { return hooke::run<Rooms>(argc, argv); }
