#include "app/desktop.hpp"

#include "app/stop_signals.hpp"

#include <SDL.h>

#include <utility>

namespace hooke {
namespace {

constexpr int longest_rest = 250; // milliseconds; files are still watched

Bindings bindings_now(const Context& context) { return context.config.get(context.input.bindings()); }

} // namespace

WindowDef window_for(Game& game, const std::string& title) {
    const Config& config = game.context().config;
    const auto view = config.get<ViewSettings>();
    return {.title = title,
            .view_size = view.size(),
            .pixel_art = view.pixel_art,
            .settings = config.get<WindowSettings>()};
}

Desktop::Desktop(Game& game, Notice& notice, const std::string& title, std::optional<int> fps)
    : game_{&game}, notice_{&notice}, fps_{fps}, window_settings_{game.context().config.get<WindowSettings>()},
      window_{window_for(game, title)}, devices_{bindings_now(game.context())}, reloader_{game},
      settings_revision_{game.context().config.revision()} {}

void Desktop::start(Loop& loop) {
    driver_ = make_driver(*game_, loop, window_);
    show(*driver_);
    pacer_.skip(); // the first frame's uploads are not game time
}

bool Desktop::running() const { return driver_->running() && !closed_ && StopSignals::received() == 0; }

void Desktop::frame(std::optional<double> seconds) {
    if (seconds) {
        pacer_.skip();
    } else {
        seconds = wait();
    }
    for (SDL_Event event; driver_->listening() && SDL_PollEvent(&event) != 0;) {
        handle(event, *driver_);
    }
    take_up_changes();
    if (!window_.minimized()) {
        driver_->next_frame(*seconds, [this] { return sample(); });
        show(*driver_);
        follow_game();
    }
}

// Gives the devices what the frame's ticks have asked for. Motors stop by themselves while no tick runs.
void Desktop::follow_game() {
    const Context& context = game_->context();
    if (game_->replaying()) {
        return;
    }
    devices_.capture(context.input.next_capture());
    if (std::exchange(rumbled_at_, context.rumble.time()) != context.rumble.time()) {
        devices_.rumble(context.rumble);
    }
}

double Desktop::wait() {
    if (driver_->resting() || window_.minimized()) {
        SDL_WaitEventTimeout(nullptr, longest_rest);
        pacer_.skip();
    }
    const double rate = fps_ ? static_cast<double>(*fps_) : window_.refresh_rate();
    return pacer_.wait(rate, window_settings_.vsync && !fps_);
}

void Desktop::handle(const SDL_Event& event, Driver& driver) {
    if (event.type == SDL_QUIT) {
        closed_ = true;
    } else if (event.type == SDL_RENDER_DEVICE_RESET) {
        window_.recover();
    } else if (is_press_of(SDLK_F2, event)) {
        overlay_.next_mode();
    } else if (is_press_of(SDLK_F11, event)) {
        game_->context().config.set_option("window.fullscreen", !window_settings_.fullscreen);
    } else if (!driver.take(event)) {
        devices_.handle(event);
    }
}

void Desktop::take_up_changes() {
    Context& context = game_->context();
    reloader_.poll(pacer_.now());
    context.audio.update();
    if (settings_revision_ != context.config.revision()) {
        settings_revision_ = context.config.revision();
        window_settings_ = context.config.get<WindowSettings>();
        window_.set_settings(window_settings_);
        devices_.rebind(bindings_now(context));
    }
    notice_->take_up(*game_, pacer_.now());
}

InputFrame Desktop::sample() {
    Int2 mouse{};
    SDL_GetMouseState(&mouse.x, &mouse.y);
    InputFrame frame = devices_.sample();
    frame.screen_pointer = window_.to_screen(mouse);
    if (game_->context().scenes.size() > 0) {
        frame.pointer = game_->context().scenes.base().to_world(frame.screen_pointer);
    }
    return frame;
}

void Desktop::show(Driver& driver) {
    const auto [game, alpha] = driver.shown();
    game->draw(window_, alpha);
    overlay_.draw(window_, game->context().scenes, alpha);
    notice_->draw(window_.screen());
    driver.draw();
    window_.present();
}

} // namespace hooke
