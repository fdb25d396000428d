#include "render/api/display.hpp"
#include "render/batcher.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/window.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr std::array<std::string_view, 1> automatic_scale{"auto"};
constexpr float most_expansion = 2.0F; // 32:9 from 16:9

Vec2 checked_view_size(Vec2 size) {
    if (!is_finite(size) || std::min(size.x, size.y) < 1.0F) {
        throw Error{"a view of {} x {} cannot be shown; it needs at least a pixel each way", size.x, size.y};
    }
    return size;
}

} // namespace

void WindowSettings::declare(Fields& fields) {
    fields.add("window.scale", scale, {0.25F, 16.0F, "times"}, automatic_scale,
               "The window's size as a multiple of the view's; auto is the largest whole one that fits.");
    fields.add("window.fullscreen", fullscreen, "Fill the whole display.");
    fields.add("window.vsync", vsync, "Wait for the display before showing a frame, so that it does not tear.");
}

Window::Window(const WindowDef& def) : def_{def} {
    checked_view_size(def.view_size);
    validate(def.settings);
    display_ = std::make_unique<Display>(def);
    batcher_ = std::make_unique<Batcher>(*display_);
    begin_frame();
}

Window::~Window() = default;

void Window::recover() {
    batcher_.reset();
    batcher_ = std::make_unique<Batcher>(*display_);
    begin_frame();
}

void Window::set_settings(const WindowSettings& settings) {
    if (settings == def_.settings) {
        return;
    }
    validate(settings);
    const WindowSettings old = std::exchange(def_.settings, settings);
    if (!def_.offscreen && settings.fullscreen != old.fullscreen) {
        display_->set_fullscreen(settings.fullscreen);
    }
    if (!def_.offscreen && settings.vsync != old.vsync) {
        display_->set_vsync(settings.vsync);
    }
    if (settings.scale != old.scale) {
        display_->fit(def_);
    }
}

void Window::set_view(Vec2 size, bool pixel_art, bool expand) {
    def_.pixel_art = pixel_art;
    def_.expand = expand;
    if (size != def_.view_size) {
        def_.view_size = checked_view_size(size);
        if (def_.offscreen) { // a real window keeps the size that its user gave it
            display_->fit(def_);
        }
    }
}

void Window::begin_frame(Color background) {
    screen_ = fitted_screen();
    const Int2 size = display_->pixel_size();
    if (def_.offscreen && (!target_ || target_->size() != size)) {
        target_ = std::make_shared<Page>(Page::Kind::target, size);
    }
    batcher_->begin_frame(def_.pixel_art);
    const Rect all{{}, size};
    if (!screen_.pixels.contains(all.min) || !screen_.pixels.contains(all.max)) {
        batcher_->gpu().clear({target_.get(), all}, Color::rgb(0x000000));
    }
    batcher_->gpu().clear({target_.get(), screen_.pixels}, background);
}

void Window::set_time(double seconds) { batcher_->gpu().set_time(static_cast<float>(seconds)); }

Canvas Window::screen() { return world({.pose = {.position = screen_.size / 2.0F}, .size = screen_.size}); }

Canvas Window::world(const View& view, const Rect& viewport) {
    const Rect whole{{0.0F, 0.0F}, {1.0F, 1.0F}};
    if (!whole.grown(1.0e-4F).contains(viewport.min) || !whole.grown(1.0e-4F).contains(viewport.max) ||
        std::min(viewport.size().x, viewport.size().y) <= 0.0F) {
        throw Error{"the viewport from ({}, {}) to ({}, {}) is no part of the screen; give it in fractions, 0 to 1",
                    viewport.min.x, viewport.min.y, viewport.max.x, viewport.max.y};
    }
    const Rect& all = screen_.pixels;
    return {*batcher_, view, {all.min + viewport.min * all.size(), all.min + viewport.max * all.size()}, target_.get()};
}

Canvas Window::pixels(const Rect& area) {
    return {*batcher_, {.pose = {.position = area.center()}, .size = area.size()}, area, target_.get()};
}

Picture Window::screenshot() { return batcher_->gpu().read({target_.get(), screen_.pixels}); }

void Window::present() {
    batcher_->flush();
    if (!def_.offscreen) {
        display_->swap();
    }
}

Vec2 Window::to_screen(Vec2 window_point) const {
    const auto [area, size] = fitted_screen();
    const Vec2 pixel = window_point * Vec2{display_->pixel_size()} / Vec2{glm::max(display_->point_size(), 1)};
    return (pixel - area.min) * size / area.size();
}

bool Window::minimized() const {
    constexpr Uint32 unseen = SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN;
    return !def_.offscreen && (SDL_GetWindowFlags(display_->window()) & unseen) != 0;
}

float Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display_->window()), &mode);
    return mode.refresh_rate > 0 ? static_cast<float>(mode.refresh_rate) : 60.0F;
}

DrawCounts Window::counts() const {
    batcher_->flush();
    return batcher_->counts();
}

Window::Screen Window::fitted_screen() const {
    const Vec2 all{glm::max(display_->pixel_size() - margin_, 1)};
    const Vec2 fits = all / def_.view_size;
    const float largest = std::min(fits.x, fits.y);
    const float scale = def_.pixel_art && largest >= 1.0F ? std::floor(largest) : largest;
    // Rounded up, the screen overhangs the window by less than one of its own pixels.
    const Vec2 filling = glm::clamp(glm::ceil(all / scale - 0.01F), def_.view_size, most_expansion * def_.view_size);
    const Vec2 size = def_.expand ? filling : def_.view_size;
    return {Rect::at(glm::floor((all - glm::round(size * scale)) / 2.0F), size * scale), size};
}

} // namespace hooke
