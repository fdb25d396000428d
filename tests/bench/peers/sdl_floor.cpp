// What SDL's renderer alone takes for the crowd: its quads are ready made, and nothing moves.

#include "scenes.hpp"

#include <hooke/core/owned.hpp>

#include <SDL.h>

int main(int argc, char** argv) {
    const bench::Request request{argc, argv};
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    const hooke::Owned<SDL_Window, SDL_DestroyWindow> window{
        SDL_CreateWindow("SDL", 0, 0, bench::screen_width, bench::screen_height, 0)};
    const hooke::Owned<SDL_Renderer, SDL_DestroyRenderer> renderer{SDL_CreateRenderer(window.get(), -1, 0)};
    SDL_Texture* const texture = SDL_CreateTexture(renderer.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                                   bench::tile_side, bench::tile_side);
    if (!texture) {
        std::fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }

    constexpr int batch = 1000;                                     // quads
    const std::vector<SDL_Vertex> vertices(std::size_t{6} * batch); // quicker than four and indices
    request.time([&] {
        SDL_RenderClear(renderer.get());
        for (int drawn = 0; drawn < bench::sprite_count; drawn += batch) {
            SDL_RenderGeometry(renderer.get(), texture, vertices.data(), 6 * batch, nullptr, 0);
            SDL_RenderFlush(renderer.get());
        }
        SDL_RenderPresent(renderer.get());
    });
    return 0;
}
