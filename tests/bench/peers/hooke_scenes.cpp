// The scenes as a game would write them: entities and a level in a Scene, ticked and drawn by a Game.

#include "scenes.hpp"

#include <hooke/hooke.hpp>

namespace bench {
namespace {

hooke::Vec2 vec(Point point) { return {point.x, point.y}; }

/// Leads a scene's camera over a world of this size.
void scroll(hooke::Scene& scene, hooke::Int2 world) {
    scene.camera().follow(
        [world, frame = 0]() mutable { return hooke::Target{vec(eye_at(frame++, world.x, world.y))}; });
}

template <int screens>
class Sprites : public hooke::Scene {
public:
    Sprites(hooke::Context& context, int moving) : Scene{context} {
        for (int left = sprite_count; const Mover& mover : scatter(screens)) {
            const auto entity = spawn({.sprite = "sprite.png", .position = vec(mover.position), .angle = mover.angle});
            if (left-- <= moving) {
                movers_.emplace_back(mover, entity);
            }
        }
        if (screens > 1) {
            camera().set_angle(field_angle);
            scroll(*this, screens * hooke::Int2{screen_width, screen_height});
        }
    }

    void update(float /*dt*/) override {
        for (auto& [mover, entity] : movers_) {
            mover.step(screens);
            entity.move_to(vec(mover.position), mover.angle);
        }
    }

private:
    std::vector<std::pair<Mover, hooke::Entity>> movers_;
};

class Herd : public hooke::Scene {
public:
    explicit Herd(hooke::Context& context) : Scene{context} {
        sort_by_foot();
        for (const Mover& mover : scatter(1, herd_count)) {
            const std::string sheet = fmt::format("sheet_{}.png", movers_.size() % herd_sheets);
            movers_.emplace_back(mover, spawn({.sprite = sheet, .position = vec(mover.position)}));
        }
    }

    void update(float /*dt*/) override {
        for (auto& [mover, entity] : movers_) {
            mover.step(1);
            entity.move_to(vec(mover.position), 0.0F);
        }
    }

private:
    std::vector<std::pair<Mover, hooke::Entity>> movers_;
};

/// The platformer's cave. The lights fly about in the view, which goes along the first gallery.
class Lights : public hooke::Scene {
public:
    explicit Lights(hooke::Context& context) : Scene{context} {
        load_level(HOOKE_SOURCE_DIR "/assets/levels/cave.tmx");
        set_ambient_light(hooke::Color::rgb(0x202030));
        camera().follow([this] { return hooke::Target{eye_}; });
        for (const Mover& mover : scatter(1, 100)) {
            movers_.emplace_back(mover, spawn({.light = {.radius = 128, .shadows = true, .intensity = 0.1F}}));
        }
    }

    void update(float /*dt*/) override {
        eye_.x = eye_at(++frame_, 6000, 6000).x;
        const hooke::Vec2 corner = camera().view().bounds().min;
        for (auto& [mover, entity] : movers_) {
            mover.step(1);
            entity.move_to(corner + vec(mover.position));
        }
    }

private:
    int frame_ = 0;
    hooke::Vec2 eye_{screen_width, 500};
    std::vector<std::pair<Mover, hooke::Entity>> movers_;
};

struct Map : hooke::Scene {
    Map(hooke::Context& context, const std::string& file) : Scene{context} {
        scroll(*this, load_level(file).bounds().size());
    }
};

hooke::SceneFactory scene_named(const std::string& name) {
    if (name == "crowd") {
        return hooke::scene_factory<Sprites<1>>(sprite_count);
    }
    if (name == "field") {
        return hooke::scene_factory<Sprites<field_screens>>(field_movers);
    }
    if (name == "herd") {
        return hooke::scene_factory<Herd>();
    }
    if (name == "lights") {
        return hooke::scene_factory<Lights>();
    }
    return hooke::scene_factory<Map>(name + ".tmx");
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    const bench::Request request{argc, argv};
    hooke::Window window{{.settings = {.scale = 1.0F, .vsync = false}}};
    hooke::Game game{{.assets = "."}, bench::scene_named(request.scene)};
    request.time([&] {
        game.tick();
        game.draw(window);
        window.present();
    });
    game.context().scenes.base().camera().cut(); // the others' cameras have no spring to lag on
    game.tick();
    game.draw(window);
    save_png(window.screenshot(), request.picture);
}
