#pragma once

#include <hooke/core/owned.hpp>
#include <hooke/render/window.hpp>

#include <SDL.h>

namespace hooke {

/// SDL's video system, window and renderer. Offscreen, the renderer draws on a texture that has an alpha channel.
class Display {
public:
    /// Opens the window. Throws `Error` if SDL cannot.
    explicit Display(const WindowDef& def);

    /// The window, which is hidden when offscreen.
    SDL_Window* window() const { return window_.get(); }
    /// The renderer. Call `Window::flush` before drawing with it; its units are then the display's real pixels.
    SDL_Renderer* renderer() const { return renderer_.get(); }
    /// The size of what is drawn on, in real pixels.
    Int2 pixel_size() const;
    /// The size in the units of mouse events, which are coarser than pixels on some dense displays.
    Int2 point_size() const;
    /// Gives the window the size that the view and `window.scale` call for.
    void fit(const WindowDef& def);
    /// Fills the desktop, or goes back to a window.
    void set_fullscreen(bool fullscreen) const;
    /// The pixels of `area`, as they have been drawn so far.
    Picture read(const SDL_Rect& area) const;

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
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    Owned<SDL_Texture, SDL_DestroyTexture> target_;
};

} // namespace hooke
