#include "render/api/display.hpp"

namespace hooke {

void Display::set_fullscreen(bool fullscreen) const {
    SDL_SetWindowFullscreen(window(), fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
}

void Display::set_vsync(bool vsync) const {
    make_current();
    SDL_GL_SetSwapInterval(vsync ? 1 : 0);
}

} // namespace hooke
