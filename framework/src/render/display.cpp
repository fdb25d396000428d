#include "render/api/display.hpp"

#include "core/api/platform.hpp"
#include "render/gl/functions.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <string_view>

namespace hooke {
namespace {

// SDL's offscreen driver needs EGL. Other systems always have a display, on which a hidden window serves.
#ifdef __linux__
constexpr bool has_offscreen_driver = true;
#else
constexpr bool has_offscreen_driver = false;
#endif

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

void ask_for_context(SDL_GLprofile profile) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, profile == SDL_GL_CONTEXT_PROFILE_CORE ? 3 : 0);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

} // namespace

Display::Video::Video(bool offscreen) {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2"); // in real pixels, a whole scale is whole at 150% too
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, offscreen ? "1" : "0"); // nothing would read the quit event
    if (offscreen && has_offscreen_driver) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (offscreen && has_offscreen_driver) {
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
    for (const SDL_GLprofile profile : {SDL_GL_CONTEXT_PROFILE_CORE, SDL_GL_CONTEXT_PROFILE_ES}) {
        ask_for_context(in_browser ? SDL_GL_CONTEXT_PROFILE_ES : profile);
        window_.reset(); // a window is made for one kind of context
        window_.reset(SDL_CreateWindow(def.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x,
                                       size.y, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | (def.offscreen ? 0U : shown)));
        context_.reset(window_ ? SDL_GL_CreateContext(window()) : nullptr);
        if (context_) {
            break;
        }
    }
    if (!context_) {
        throw Error{"cannot draw: Hooke needs OpenGL 3.3 or OpenGL ES 3.0, and neither opens here ({}); install or "
                    "update the graphics driver, or Mesa, which needs no graphics card",
                    SDL_GetError()};
    }
    load_gl_functions();
    if (def.offscreen) {
        fit(def);
    } else {
        set_vsync(def.settings.vsync);
        set_fullscreen(def.settings.fullscreen);
        SDL_ShowWindow(window());
    }
}

void Display::make_current() const {
    if (SDL_GL_GetCurrentContext() != context_.get()) {
        SDL_GL_MakeCurrent(window(), context_.get());
    }
}

Int2 Display::pixel_size() const {
    Int2 size{};
    SDL_GL_GetDrawableSize(window(), &size.x, &size.y);
    return offscreen_size_.value_or(size);
}

Int2 Display::point_size() const {
    Int2 size{};
    SDL_GetWindowSize(window(), &size.x, &size.y);
    return offscreen_size_.value_or(size);
}

void Display::fit(const WindowDef& def) {
    const Int2 size = wanted_size(def, SDL_GetWindowDisplayIndex(window()));
    if (def.offscreen) {
        offscreen_size_ = size;
    } else if (!in_browser) { // a page gives its canvas a size
        SDL_SetWindowSize(window(), size.x, size.y);
    }
}

void Display::swap() const {
    make_current();
    SDL_GL_SwapWindow(window());
}

} // namespace hooke
