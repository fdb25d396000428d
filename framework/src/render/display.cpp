#include "render/display.hpp"

#include "render/surface.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <span>
#include <string_view>

namespace hooke {
namespace {

Int2 room_on_display(int display) {
    SDL_Rect usable{0, 0, 1280, 720};
    if (display >= 0) {
        SDL_GetDisplayUsableBounds(display, &usable);
    }
    return {usable.w, usable.h};
}

Int2 wanted_size(const WindowDef& def, int display) {
    const Vec2 fits = Vec2{room_on_display(def.offscreen ? -1 : display)} / def.view_size;
    const float largest = std::min(fits.x, fits.y);
    const float least = def.offscreen ? 1.0F : std::min(largest, 1.0F);
    const float scale = def.settings.scale.value_or(std::max(std::floor(largest), least));
    return glm::clamp(glm::round(def.view_size * scale), 1.0F, static_cast<float>(picture_side_limit));
}

// Blending onto a clear target leaves each colour multiplied by its alpha.
Color straightened(Color color) {
    const auto divided = [&](int part) {
        return static_cast<std::uint8_t>(std::min((part * 255 + color.a / 2) / color.a, 255));
    };
    return color.a == 0 || color.a == 255 ? color
                                          : Color{divided(color.r), divided(color.g), divided(color.b), color.a};
}

} // namespace

Display::Video::Video(bool offscreen) {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, offscreen ? "1" : "0"); // nothing would read the quit event
    if (offscreen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen,dummy", SDL_HINT_OVERRIDE);
    }
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (offscreen) {
        SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    }
    if (!started) {
        throw Error{"cannot open a window: {}; without a display, run with --headless", SDL_GetError()};
    }
}

Display::Display(const WindowDef& def) : video_{def.offscreen} {
    const bool fell_back =
        SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr && SDL_GetCurrentVideoDriver() == std::string_view{"offscreen"};
    if (fell_back && !def.offscreen) {
        throw Error{"cannot open a window: there is no display; run with --headless"};
    }
    const Int2 size = def.offscreen ? Int2{1} : wanted_size(def, 0);
    const Uint32 shown = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window_.reset(SDL_CreateWindow(def.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                   SDL_WINDOW_HIDDEN | (def.offscreen ? 0U : shown)));
    if (window_) {
        const bool vsync = def.settings.vsync && !def.offscreen;
        renderer_.reset(SDL_CreateRenderer(window(), -1, vsync ? Uint32{SDL_RENDERER_PRESENTVSYNC} : 0U));
    }
    if (!renderer_) {
        throw Error{"cannot open a window: {}", SDL_GetError()};
    }
    if (def.offscreen) {
        fit(def);
    } else {
        set_fullscreen(def.settings.fullscreen);
        SDL_ShowWindow(window()); // only now, since SDL may remake the window to suit the renderer
    }
}

Int2 Display::pixel_size() const {
    Int2 size{};
    SDL_GetRendererOutputSize(renderer(), &size.x, &size.y);
    return size;
}

Int2 Display::point_size() const {
    Int2 size{};
    SDL_GetWindowSize(window(), &size.x, &size.y);
    return target_ ? pixel_size() : size;
}

void Display::fit(const WindowDef& def) {
    const Int2 size = wanted_size(def, SDL_GetWindowDisplayIndex(window()));
    if (!def.offscreen) {
        SDL_SetWindowSize(window(), size.x, size.y);
        return;
    }
    SDL_Texture* const target =
        SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET, size.x, size.y);
    if (!target) {
        throw Error{"cannot draw {} x {} pixels: {}; lower window.scale", size.x, size.y, SDL_GetError()};
    }
    SDL_SetRenderTarget(renderer(), target);
    target_.reset(target);
}

void Display::set_fullscreen(bool fullscreen) const {
    SDL_SetWindowFullscreen(window(), fullscreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
}

Picture Display::read(const SDL_Rect& area) const {
    Picture picture{{area.w, area.h}};
    if (picture.pixels().empty()) {
        return picture;
    }
    const std::span pixels{&picture[{0, 0}], picture.pixels().size()};
    if (SDL_RenderReadPixels(renderer(), &area, SDL_PIXELFORMAT_RGBA32, pixels.data(), area.w * bytes_a_pixel) != 0) {
        throw Error{"cannot take a screenshot: {}", SDL_GetError()};
    }
    for (Color& pixel : pixels) {
        pixel = target_ ? straightened(pixel) : Color{pixel.r, pixel.g, pixel.b};
    }
    return picture;
}

} // namespace hooke
