#include "render/display.hpp"
#include "render/painter.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/window.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr std::array<std::string_view, 1> automatic_scale{"auto"};

Vec2 checked_view_size(Vec2 size) {
    if (!is_finite(size) || std::min(size.x, size.y) < 1.0F) {
        throw Error{"a view of {} x {} cannot be shown; it needs at least a pixel each way", size.x, size.y};
    }
    return size;
}

void paint_bars(SDL_Renderer* renderer, Int2 all, const SDL_Rect& screen) {
    const Int2 end{screen.x + screen.w, screen.y + screen.h};
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    for (const SDL_Rect& bar : {SDL_Rect{0, 0, all.x, screen.y}, SDL_Rect{0, end.y, all.x, all.y - end.y},
                                SDL_Rect{0, 0, screen.x, all.y}, SDL_Rect{end.x, 0, all.x - end.x, all.y}}) {
        if (bar.w > 0 && bar.h > 0) {
            SDL_RenderFillRect(renderer, &bar);
        }
    }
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
    painter_ = std::make_unique<Painter>(display_->renderer());
    begin_frame();
}

Window::~Window() = default;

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
        SDL_RenderSetVSync(display_->renderer(), settings.vsync ? 1 : 0);
    }
    if (settings.scale != old.scale) {
        display_->fit(def_);
    }
}

void Window::set_view(Vec2 size, bool pixel_art) {
    def_.pixel_art = pixel_art;
    if (size != def_.view_size) {
        def_.view_size = checked_view_size(size);
        if (def_.offscreen) { // a real window keeps the size that its user gave it
            display_->fit(def_);
        }
    }
}

void Window::begin_frame(Color background) {
    screen_ = screen_pixels();
    painter_->begin_frame(screen_.size().x / def_.view_size.x, def_.pixel_art);
    const Color blended = background * Color{background.a, background.a, background.a};
    SDL_SetRenderDrawColor(display_->renderer(), blended.r, blended.g, blended.b, blended.a);
    SDL_RenderClear(display_->renderer());
    paint_bars(display_->renderer(), display_->pixel_size(), whole_pixels(screen_));
}

Canvas Window::screen() { return world({.size = def_.view_size}).flat(); }

Canvas Window::world(const View& view, const Rect& viewport) {
    const Rect whole{{0.0F, 0.0F}, {1.0F, 1.0F}};
    if (!whole.grown(1.0e-4F).contains(viewport.min) || !whole.grown(1.0e-4F).contains(viewport.max) ||
        std::min(viewport.size().x, viewport.size().y) <= 0.0F) {
        throw Error{"the viewport from ({}, {}) to ({}, {}) is no part of the screen; give it in fractions, 0 to 1",
                    viewport.min.x, viewport.min.y, viewport.max.x, viewport.max.y};
    }
    return {
        *painter_, view, {screen_.min + viewport.min * screen_.size(), screen_.min + viewport.max * screen_.size()}};
}

void Window::flush() {
    painter_->flush();
    painter_->clip(std::nullopt);
}

Picture Window::screenshot() {
    flush();
    return display_->read(whole_pixels(screen_));
}

void Window::present() {
    flush();
    if (def_.offscreen) {
        SDL_RenderFlush(display_->renderer());
    } else {
        SDL_RenderPresent(display_->renderer());
    }
}

Vec2 Window::to_screen(Vec2 window_point) const {
    const Rect area = screen_pixels();
    const Vec2 pixel = window_point * Vec2{display_->pixel_size()} / Vec2{glm::max(display_->point_size(), 1)};
    return (pixel - area.min) * def_.view_size / area.size();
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
    painter_->flush();
    return painter_->counts();
}

Rect Window::screen_pixels() const {
    const Vec2 all{glm::max(display_->pixel_size() - margin_, 1)};
    const Vec2 fits = all / def_.view_size;
    const float largest = std::min(fits.x, fits.y);
    const Vec2 size = def_.view_size * (def_.pixel_art && largest >= 1.0F ? std::floor(largest) : largest);
    return Rect::at(glm::floor((all - glm::round(size)) / 2.0F), size);
}

} // namespace hooke
