#pragma once

#include <hooke/core/fields.hpp>
#include <hooke/render/canvas.hpp>
#include <hooke/render/picture.hpp>

#include <memory>
#include <optional>
#include <string>

namespace hooke {

class Display;

/// The [window] section of config.ini.
struct WindowSettings {
    std::optional<float> scale; ///< The window's size as a multiple of the view's. Empty picks one that fits.
    bool fullscreen = false;
    bool vsync = true;

    /// Declares the fields as settings.
    void declare(Fields& fields);
    bool operator==(const WindowSettings&) const = default;
};

/// What a window is opened with.
struct WindowDef {
    std::string title = "Hooke";
    Vec2 view_size{640.0F, 360.0F}; ///< The screen that canvases draw on, in screen pixels.
    bool pixel_art = false;         ///< Scales the screen by whole numbers only, and never smooths.
    bool offscreen = false;         ///< Draws into memory, and needs no display.
    WindowSettings settings;
    bool expand = false; ///< Makes the screen wider or taller, up to twice, to fill the window instead of bars.
};

/// What a frame has cost so far.
struct DrawCounts {
    int draw_calls = 0;      ///< Batches handed to OpenGL.
    int quads = 0;           ///< All that was drawn: sprites, cells, letters and pieces of shapes.
    int sprites_drawn = 0;   ///< Of those in `Sprites`, and a level's objects.
    int sprites_visited = 0; ///< The same, but also those that were looked at and found to be out of sight.
};

/// A resizable window that keeps the view's shape, and draws with OpenGL at the display's real resolution.
///
/// A frame is `begin_frame`, drawing on canvases, perhaps `screenshot`, and `present`.
class Window {
public:
    /// Opens the window. Throws `Error` if there is no display to show it on, or neither OpenGL 3.3 nor ES 3.0.
    explicit Window(const WindowDef& def = {});
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Applies the settings that have changed. It is cheap to call between any two frames.
    void set_settings(const WindowSettings& settings);
    /// Changes the screen's size in screen pixels, and how it is scaled. It is cheap to call between any two frames.
    void set_view(Vec2 size, bool pixel_art = false, bool expand = false);
    /// Keeps the screen out of this many real pixels at the right and the bottom, from the next frame on.
    void set_margin(Int2 pixels) { margin_ = glm::max(pixels, 0); }

    /// Starts a frame on a screen of one colour.
    void begin_frame(Color background = Color::rgb(0x000000));
    /// Sets the seconds that shaders read as `time`.
    void set_time(double seconds);
    /// The whole screen, in screen pixels from its top left.
    Canvas screen();
    /// The world as `view` shows it, in a viewport that is given in fractions of the screen.
    Canvas world(const View& view, const Rect& viewport = {{0.0F, 0.0F}, {1.0F, 1.0F}});
    /// A part of the window, over the bars and the margin too, in real pixels from the window's top left.
    Canvas pixels(const Rect& area);
    /// The frame so far, without the bars. Call it before `present`.
    Picture screenshot();
    /// Shows the frame, and waits for the display if vsync is on.
    void present();

    /// The screen point under a point of the window, such as the mouse's. It is outside the screen over a bar.
    Vec2 to_screen(Vec2 window_point) const;
    /// Whether the window is minimised or hidden, so that drawing would be wasted.
    bool minimized() const;
    /// The frames a second that the window's display shows; 60 if it does not say.
    float refresh_rate() const;
    /// The cost of the frame since `begin_frame`.
    DrawCounts counts() const;

    /// Starts afresh once a browser has restored a lost context. Images come back by themselves; targets are clear.
    void recover();
    /// The SDL side of the window, for the framework's own use.
    Display& display() { return *display_; }

private:
    struct Screen {
        Rect pixels; // the display's
        Vec2 size{}; // screen pixels
    };

    Screen fitted_screen() const;

    WindowDef def_;
    std::unique_ptr<Display> display_;
    std::unique_ptr<Batcher> batcher_;
    std::shared_ptr<const Page> target_; // stands for the window when offscreen
    Int2 margin_{};
    Screen screen_; // as of this frame
};

} // namespace hooke
