#pragma once

#include "core/api/owned.hpp"

#include <hooke/render/window.hpp>

#include <SDL.h>

#include <optional>

namespace hooke {

/// SDL's video system, a window and its OpenGL context.
class Display {
public:
    /// Opens the window. Throws `Error` if SDL cannot, or there is neither OpenGL 3.3 core nor ES 3.0.
    explicit Display(const WindowDef& def);

    /// The window, which is hidden when offscreen.
    SDL_Window* window() const { return window_.get(); }
    /// Makes OpenGL's calls go to this window. It is cheap if they do already.
    void make_current() const;
    /// The size of what is drawn on, in real pixels.
    Int2 pixel_size() const;
    /// The size in the units of mouse events, which are coarser than pixels on some dense displays.
    Int2 point_size() const;
    /// Gives the window the size that the view and `window.scale` call for.
    void fit(const WindowDef& def);
    /// Fills the desktop, or goes back to a window.
    void set_fullscreen(bool fullscreen) const;
    /// Says whether `swap` waits for the display.
    void set_vsync(bool vsync) const;
    /// Shows what has been drawn.
    void swap() const;

private:
    class Video {
    public:
        explicit Video(bool offscreen);
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
        ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
    };

    Video video_;
    Owned<SDL_Window, SDL_DestroyWindow> window_;
    Owned<void, SDL_GL_DeleteContext> context_;
    std::optional<Int2> offscreen_size_;
};

} // namespace hooke
