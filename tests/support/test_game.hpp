#pragma once

#include "support/pixels.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/hooke.hpp>

#include <functional>
#include <optional>

namespace hooke::test {

/// A scene whose hooks a test fills in.
struct OpenScene : Scene {
    using Scene::Scene;

    void update(float dt) override { on_update(dt); }
    void draw_targets(Canvas& screen) override { on_draw_targets(screen); }
    void draw(Canvas& world) override { on_draw(world); }
    void draw_hud(Canvas& screen) override { on_draw_hud(screen); }

    std::function<void(float)> on_update = [](float) {};
    std::function<void(Canvas&)> on_draw_targets = [](Canvas&) {};
    std::function<void(Canvas&)> on_draw = [](Canvas&) {};
    std::function<void(Canvas&)> on_draw_hud = [](Canvas&) {};
};

/// A map of 80 x 40 cells of 16 px that holds `layers`. Tile 1 is plain green, and tile 2 is green of class `lava`.
inline std::string map_with(std::string_view layers) {
    return fmt::format(R"(<map orientation="orthogonal" width="80" height="40" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16">
          <tile id="0"><image source="green.png"/></tile> <tile id="1" type="lava"><image source="green.png"/></tile>
        </tileset>{}</map>)",
                       layers);
}

/// A tile layer for `map_with` whose row `row` is all `tile`.
inline std::string row_of_tiles(std::string_view attributes, int row, int tile) {
    std::string cells;
    for (int cell = 0; cell < 80 * 40; ++cell) {
        cells += fmt::format("{}{}", cell == 0 ? "" : ",", cell / 80 == row ? tile : 0);
    }
    return fmt::format(R"(<layer {} width="80" height="40"><data encoding="csv">{}</data></layer>)", attributes, cells);
}

/// An assets folder with 16 px squares in red.png and green.png.
struct TestAssets : ScratchFolder {
    TestAssets() {
        save_png(Picture{{16, 16}, red}, path() / "red.png");
        save_png(Picture{{16, 16}, green}, path() / "green.png");
    }
};

/// A game of one `OpenScene`.
struct TestGame {
    TestAssets assets;
    Game game{{.assets = assets.path()}, scene_factory<OpenScene>()};
    OpenScene& scene = *game.find<OpenScene>();

    void load(std::string_view layers) {
        assets.write("map.tmx", map_with(layers));
        scene.load_level("map.tmx");
    }

    void tick(int ticks = 1) {
        for (; ticks > 0; --ticks) {
            game.tick();
        }
    }

    Picture picture(float alpha = 1) {
        Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
        game.draw(window, alpha);
        return window.screenshot();
    }
};

} // namespace hooke::test
