#include "app/debug_draw.hpp"
#include "app/driver.hpp"
#include "app/palette.hpp"
#include "app/panel/panel.hpp"
#include "app/panel/time_bar.hpp"

#include <utility>

namespace hooke {
namespace {

// Puts the time controls between the window and the game, and from the first press of F1 a panel to work them.
class Tuner : public Driver {
public:
    Tuner(Game& game, Loop& loop, Window& window)
        : Driver{game, loop}, tuned_{&game}, window_{&window}, time_controls_{game, loop} {}
    ~Tuner() override { window_->set_margin({}); }

    bool take(const SDL_Event& event) override {
        if (is_press_of(SDLK_F1, event)) {
            toggle();
            return true;
        }
        const bool in_charge = open_ || !is_plain();
        return (in_charge && press_time_key(time_controls_, event)) || (open_ && panel_->take(event));
    }

    void next_frame(double seconds, const Loop::Sampler& sample) override {
        if (open_) {
            panel_->begin_frame(seconds);
        }
        const bool held_before = holds_ended_replay();
        time_controls_.next_frame(seconds, sample);
        if (holds_ended_replay() && !held_before) {
            time_controls_.loop();
        }
        hush(time_controls_.paused() || looping());
    }

    void draw() override {
        if (open_) {
            panel_->draw();
        } else if (!is_plain()) {
            draw_reminder(window_->screen());
        }
    }

    bool listening() const override { return !open_ || panel_->listening(); }
    Shown shown() override { return time_controls_.shown(); }
    bool running() const override { return Driver::running() || looping() || holds_ended_replay(); }
    bool resting() const override { return time_controls_.paused() && !(open_ && panel_->busy()); }

private:
    bool looping() const { return time_controls_.mode() == TimeControls::Mode::looping; }

    bool holds_ended_replay() const { return open_ && tuned_->replaying() && !tuned_->running(); }

    bool is_plain() const {
        return time_controls_.mode() == TimeControls::Mode::playing && !time_controls_.paused() &&
               time_controls_.speed() == 1.0F;
    }

    void toggle() {
        if (!panel_) {
            panel_ = std::make_unique<Panel>(*window_, tuned_->context().config, time_controls_);
        }
        open_ = !open_;
        if (!open_) {
            panel_->close();
        }
    }

    // A waiting game's engine would drone on.
    void hush(bool hushed) {
        if (std::exchange(hushed_, hushed) || hushed) {
            auto settings = tuned_->context().config.get<AudioSettings>();
            settings.sounds = hushed ? 0.0F : settings.sounds;
            tuned_->context().audio.set_settings(settings);
        }
    }

    void draw_reminder(Canvas screen) const {
        const float scale = mark_scale(screen);
        screen.text(screen.size() - 4.0F * scale, fmt::format("{} (F1)", describe(time_controls_)),
                    {.color = palette::target, .scale = scale, .align = {1.0F, 1.0F}, .shadow = palette::background});
    }

    Game* tuned_;
    Window* window_;
    TimeControls time_controls_;
    std::unique_ptr<Panel> panel_;
    bool open_ = false;
    bool hushed_ = false;
};

} // namespace

std::unique_ptr<Driver> make_driver(Game& game, Loop& loop, Window& window) {
    return std::make_unique<Tuner>(game, loop, window);
}

} // namespace hooke
