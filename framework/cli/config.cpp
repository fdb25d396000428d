#include "config.hpp"

#include "config/api/ini.hpp"

#include <hooke/camera/mount_settings.hpp>
#include <hooke/camera/spring.hpp>

#include <fmt/format.h>

#include <cmath>

namespace hooke {
namespace {

std::string_view temper_of(float damping_ratio) {
    if (std::abs(damping_ratio - 1.0F) < 0.005F) {
        return "critically damped: as quick as it can be without overshoot";
    }
    return damping_ratio < 1.0F ? "underdamped: it swings past its goal" : "overdamped: it creeps up to its goal";
}

std::string describe_spring(const Spring& spring) {
    const SpringTraits traits = traits_of(spring);
    std::string text = fmt::format("; The spring is {}.\n", temper_of(traits.damping_ratio));
    text += fmt::format(";   frequency      {:.2f} Hz\n", traits.frequency);
    text += fmt::format(";   damping ratio  {:.2f} (damping {:.4g}; critical is {:.4g})\n", traits.damping_ratio,
                        spring.damping_value(), Spring{spring.stiffness, {}, spring.mass}.damping_value());
    text += std::isfinite(traits.settle_time)
                ? fmt::format(";   settle time    {:.2f} s, to within 2% of a jump\n", traits.settle_time)
                : ";   settle time    never, without damping\n";
    text += fmt::format(";   overshoot      {:.1f}%\n", 100.0F * traits.overshoot);
    return text + fmt::format(";   lag            {:.2f} s behind a steady runner\n", traits.lag);
}

} // namespace

std::string describe_config(const Config& config) {
    std::string text;
    for (const Setting& setting : config.schema().settings()) {
        text += fmt::format("{} = {}\n", setting.name, spelled_for_ini(config.value(setting.name)));
    }
    return text + '\n' + describe_spring(config.get<MountSettings>().spring);
}

void config_command(const SettingsOptions& options) { fmt::print("{}", describe_config(load_config(options))); }

} // namespace hooke
