// Joints: a bridge of hinges, a lamp on a rope, a wheel with a motor, and a spring to pull them by.
#include <hooke/hooke.hpp>

class Joints : public hooke::Scene {
public:
    explicit Joints(hooke::Context& context) : Scene{context} {
        load_level("workshop.tmx");
        set_gravity({0, 700});
        spawn_each("crate", {.sprite = "crate.png", .body = hooke::Body::dynamic, .dynamics = {.turns = true}});
        hand_ = spawn({.sprite = "hand.png", .body = hooke::Body::kinematic, .collision = {.sensor = true}});

        hooke::Entity last = entities("solid").front();
        for (int index = 0; index < 14; ++index) {
            const hooke::Vec2 pivot{96 + 16 * index, 211};
            const hooke::Entity plank = add("plank.png", pivot + hooke::Vec2{8, 0});
            join(plank, std::exchange(last, plank), hooke::HingeJoint{.pivot = pivot});
        }
        join(last, hooke::HingeJoint{.pivot = hooke::Vec2{320, 211}});

        const hooke::Entity wheel = add("wheel.png", {496, 276});
        wheel.set_shape(hooke::Shape::circle(31));
        join(wheel, hooke::HingeJoint{.motor = hooke::Motor{.speed = 70}});
        lamp_ = add("lamp.aseprite", {560, 110});
        join(lamp_, hooke::RopeJoint{.anchor = hook_, .own_anchor = hooke::Vec2{560, 98}});
    }

    void update(float /*dt*/) override {
        hand_.move_to(input().pointer());
        if (input().released("click")) {
            grip_.destroy();
        }
        for (const hooke::Entity& thing : overlapping(hooke::Rect::around(input().pointer(), {16, 16}))) {
            if (input().held("click") && thing.body_type() == hooke::Body::dynamic && !grip_.alive()) {
                grip_ = join(thing, hand_, hooke::SpringJoint{.length = 2, .frequency = 3, .damping = 0.8F});
            }
        }
    }

    void draw(hooke::Canvas& world) override {
        world.line(hook_, lamp_.drawn_position() + hooke::rotated({0, -12}, lamp_.drawn_angle()), {.width = 2});
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Drag anything", {.scale = 2});
    }

private:
    hooke::Entity add(const char* sprite, hooke::Vec2 place) {
        return spawn({.sprite = sprite, .position = place, .body = hooke::Body::dynamic, .dynamics = {.turns = true}});
    }

    hooke::Vec2 hook_{448, 32};
    hooke::Entity lamp_, hand_;
    hooke::Joint grip_;
};

int main(int argc, char** argv) { return hooke::run<Joints>(argc, argv); }
