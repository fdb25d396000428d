#include "config.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <exception>
#include <memory>

namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

void add_settings_flags(CLI::App& command, hooke::SettingsOptions& options, const std::string& file_flag = "--config") {
    command.add_option(file_flag, options.file, "A config.ini; without one, the defaults apply")->type_name("FILE");
    command.add_option("--set", options.assignments, "Overrides one setting; repeatable")
        ->type_name("SECTION.KEY=VALUE")
        ->allow_extra_args(false);
}

void add_config(CLI::App& app) {
    const auto options = std::make_shared<hooke::SettingsOptions>();
    CLI::App& command = *app.add_subcommand("config", "Print every setting in effect, and how the spring behaves");
    add_settings_flags(command, *options, "file,--config");
    command.callback([options] { hooke::config_command(*options); });
}

int run_command(int argc, char** argv) {
    CLI::App app{"Tools for games made with Hooke.", "hooke"};
    app.require_subcommand(1);
    add_config(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : bad_usage;
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run_command(argc, argv);
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return bad_input;
    }
}
