// Changing tiles: dig and build, and the picture and the collision follow at once.
#include <hooke/hooke.hpp>

class Tiles : public hooke::Scene {
public:
    explicit Tiles(hooke::Context& context) : Scene{context} {
        load_level("quarry.tmx");
        set_gravity({0, 700});
        timers().every(0.25F, [this] { drop_coin(); });
    }

    void update(float /*dt*/) override {
        if (input().pressed("click")) {
            brush_ = input().pointer();
            digging_ = static_cast<bool>(tile_at("Ground", brush_)); // a stroke that begins in the ground digs
        }
        brush_ = hooke::approach(brush_, input().pointer(), 14); // so that a quick stroke skips no cell
        const hooke::MapTile tile = tile_at("Ground", brush_);
        if (!input().held("click") || !level().bounds().contains(brush_)) {
            return;
        }
        if (digging_ && tile) {
            set_tile("Ground", brush_, hooke::no_tile);
            emit(tile.area.center(), {.gravity = {0, 400}, .size = 2, .color = hooke::Color::rgb(0xC0874F)});
        } else if (!digging_ && !tile) {
            set_tile("Ground", brush_, "crate");
        }
    }

    void draw(hooke::Canvas& world) override { world.rect(tile_at("Ground", input().pointer()).area); }

    void draw_hud(hooke::Canvas& screen) override {
        screen.rect({{0, 0}, {640, 28}}, {.color = hooke::Color::rgb(0x1B1528), .fill = true});
        screen.text({12, 4}, "Drag in the ground to dig, in the air to build", {.scale = 2});
    }

private:
    void drop_coin() {
        const hooke::Entity coin = spawn({.kind = "coin",
                                          .sprite = "coin.aseprite",
                                          .position = {random().between(300, 340), -8},
                                          .body = hooke::Body::dynamic,
                                          .shape = hooke::Shape::circle(5),
                                          .collision = {.friction = 0, .bounce = 0.4F}});
        timers().after(15, [coin] { coin.destroy(); });
    }

    hooke::Vec2 brush_{};
    bool digging_ = false;
};

int main(int argc, char** argv) { return hooke::run<Tiles>(argc, argv); }
