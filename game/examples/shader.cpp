// A shader: all that the camera shows passes through ripple.glsl.
#include <hooke/hooke.hpp>

class Shader : public hooke::Scene {
public:
    explicit Shader(hooke::Context& context) : Scene{context} {
        load_level("garden.tmx");
        set_effect(ripple_); // a sprite or a layer can have one too
        drop_at({320, 180});
    }

    void update(float /*dt*/) override {
        if (input().pressed("click")) {
            drop_at(input().pointer());
        } else if (time() > dropped_ + 3) {
            drop_at({random().between(100, 540), random().between(120, 300)});
        }
    }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Click anywhere", {.scale = 2});
    }

private:
    void drop_at(hooke::Vec2 place) {
        dropped_ = time();
        ripple_.set("center", place);
        ripple_.set("dropped", static_cast<float>(dropped_));
    }

    hooke::Shader ripple_ = assets().shader("ripple.glsl"); // save that file, and the running game changes
    double dropped_ = 0;
};

int main(int argc, char** argv) { return hooke::run<Shader>(argc, argv); }
