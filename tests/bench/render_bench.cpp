// Run with GALLIUM_NOOP=1 to leave out the cost of filling pixels in Mesa.
#include "render/display.hpp"

#include <hooke/core/random.hpp>
#include <hooke/level/level.hpp>
#include <hooke/render/level_art.hpp>
#include <hooke/render/window.hpp>

#include <benchmark/benchmark.h>

#include <memory>
#include <span>
#include <vector>

namespace hooke {
namespace {

constexpr float tick = 1.0F / 60.0F;

struct Mover {
    SpriteId id;
    Vec2 position;
    Vec2 velocity;
    float angle;
};

// 100,000 sprites over `screens` x `screens`, of which `moving` move and turn.
void crowd(benchmark::State& state, float screens, std::size_t moving, float camera_angle) {
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    const Vec2 world = View{}.size * screens;
    const Sheet sheet = std::make_shared<SpriteSheet>(Picture{{16, 16}, Color{}});
    Random random{1};
    Sprites sprites;
    std::vector<Mover> movers(100'000);
    for (Mover& mover : movers) {
        mover.position = {random.between(0, world.x), random.between(0, world.y)};
        mover.angle = random.between(0, 360);
        mover.velocity = direction(mover.angle) * 60.0F;
        mover.id = sprites.add({.sheet = sheet, .position = mover.position, .angle = mover.angle});
    }
    int frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const float step = ++frame % 120 < 60 ? tick : -tick;
        sprites.begin_tick(tick);
        for (Mover& mover : std::span{movers}.first(moving)) {
            mover.position += mover.velocity * step;
            mover.angle += 90.0F * step;
            sprites.move(mover.id, mover.position, mover.angle);
        }
        window.begin_frame();
        const float zoom = screens > 1.0F ? 1.0F : 0.7F; // so that none walks out of sight
        Canvas canvas = window.world({.pose = {world / 2.0F, camera_angle, zoom}});
        sprites.begin_draw(canvas, 0.5F);
        sprites.draw_through(canvas);
        window.present();
    }
    state.counters["drawn"] = window.counts().sprites_drawn;
    state.counters["visited"] = window.counts().sprites_visited;
}

// What SDL alone takes for 100,000 quads that are ready made.
void sdl_floor(benchmark::State& state) {
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    SDL_Renderer* const renderer = window.display().renderer();
    const Owned<SDL_Texture, SDL_DestroyTexture> texture{
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, 16, 16)};
    const std::vector<SDL_Vertex> vertices(4000);
    std::vector<int> indices;
    for (int first = 0; first < 4000; first += 4) {
        indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }
    for ([[maybe_unused]] const auto iteration : state) {
        for (int batch = 0; batch < 100; ++batch) {
            SDL_RenderGeometry(renderer, texture.get(), vertices.data(), 4000, indices.data(), 6000);
            SDL_RenderFlush(renderer);
        }
    }
}

// Scrolls over three full layers.
void tiles(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    auto level = std::make_shared<Level>(Level{.cell_size = {16, 16}, .size = {side, side}});
    level->tileset = load_tileset(HOOKE_SOURCE_DIR "/assets/tiles/hills.tsx");
    for (int count = 0; count < 3; ++count) {
        Layer& layer = level->layers.emplace_back(Layer{.reach = {{0, 0}, {16, 16}}});
        for (int cell = 0; cell < side * side; ++cell) {
            layer.cells.paint({cell % side, cell / side}, Cell{static_cast<std::size_t>(cell % 47)});
        }
    }
    Window window{{.offscreen = true, .settings = {.scale = 1.0F}}};
    Gallery gallery;
    LevelArt art{level, gallery};
    int frame = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        window.begin_frame();
        Canvas canvas = window.world({.pose = {Vec2{static_cast<float>(400 + 3 * ++frame % (16 * side - 800))}}});
        for (std::size_t layer = 0; layer < 3; ++layer) {
            art.draw(canvas, layer);
        }
        window.present();
    }
    state.counters["quads"] = window.counts().quads;
}

BENCHMARK(sdl_floor)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd, all_in_view, 1, 100'000, 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(crowd, over_100_screens, 10, 1000, 30)->Unit(benchmark::kMillisecond);
BENCHMARK(tiles)->Arg(100)->Arg(2000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hooke
