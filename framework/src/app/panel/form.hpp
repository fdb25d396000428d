#pragma once

#include "app/panel/time_controls.hpp"
#include "app/panel/widgets.hpp"

#include <hooke/core/error.hpp>

#include <optional>
#include <string>

namespace hooke {

/// Draws settings as controls, makes the changes that the user asks for, and keeps the outcome to show.
class Form {
public:
    /// Edits `config`. Both arguments must outlive it.
    Form(Config& config, const TimeControls& time_controls) : config_{&config}, time_controls_{&time_controls} {}

    /// Draws a setting's control, with its help and whatever overrides it.
    void draw(const Setting& setting);
    /// Draws a control for a number that is no setting, and returns the new value if the user gave one.
    std::optional<float> draw_figure(const Setting& figure, float value, float typical);
    /// Draws the outcome of the last action, and Save and Revert.
    void draw_footer();
    /// The height that `draw_footer` needs.
    float footer_height() const;

    /// Changes all these settings for this run, or else none, and shows why.
    void set(const Overrides& values);
    const Config& config() const { return *config_; }

private:
    template <class Action>
    void attempt(const Action& action) {
        try {
            outcome_.clear();
            failed_ = false;
            action();
        } catch (const Error& error) {
            outcome_ = error.what();
            failed_ = true;
        }
    }

    void draw_overriders(const Setting& setting) const;
    std::string status() const;

    Config* config_;
    const TimeControls* time_controls_;
    Widgets widgets_;
    std::string outcome_;
    bool failed_ = false;
};

} // namespace hooke
