#include "app/api/decimal_flag.hpp"
#include "app/api/exit_status.hpp"
#include "check.hpp"
#include "config.hpp"
#include "new.hpp"
#include "render.hpp"
#include "trace.hpp"

#include <CLI/CLI.hpp>

#include <csignal>
#include <memory>

namespace {

constexpr const char* level_help = "A Tiled map or world, or an LDtk project";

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

void add_trace(CLI::App& app) {
    const auto options = std::make_shared<hooke::TraceOptions>();
    CLI::App& command =
        *app.add_subcommand("trace", "Run the camera on a scripted target, and print each frame as CSV");
    command.add_option("level", options->level, level_help)->type_name("FILE")->required();
    command.add_option("--path", options->path, "The target's path: t,x,y and optionally angle,zoom,trauma,teleport")
        ->type_name("CSV")
        ->required();
    add_settings_flags(command, options->settings);
    command.add_option("--fps", options->fps, "Frames a second")
        ->transform(hooke::in_decimal())
        ->check(CLI::Range(1, 1000))
        ->capture_default_str();
    command.add_option("--plot", options->plot, "Also draws the trace")->type_name("SVG");
    command.callback([options] { hooke::trace_command(*options); });
}

void add_render(CLI::App& app) {
    const auto options = std::make_shared<hooke::RenderOptions>();
    CLI::App& command = *app.add_subcommand("render", "Draw a level or a sprite into a PNG file, pixel for pixel");
    command.add_option("level", options->level, std::string{level_help} + "; or an Aseprite file or sheet")
        ->type_name("FILE")
        ->required();
    command.add_option("--out", options->out, "The file to write")->type_name("PNG")->required();
    command.add_option("--room", options->room, "One level of an LDtk project or one map of a world; without it, all")
        ->type_name("NAME");
    command
        .add_option("--region", options->region, "The part to draw, in world pixels or the room's own; without it, all")
        ->type_name("X,Y,W,H")
        ->delimiter(',')
        ->transform(hooke::in_decimal())
        ->expected(4)
        ->allow_extra_args(false);
    command.add_flag("--no-objects", options->no_objects, "Leave out the object layers");
    command.add_option("--frame", options->frame, "The frame of a sprite to draw, from 0; without it, the first")
        ->type_name("N")
        ->transform(hooke::in_decimal());
    command.callback([options] { hooke::render_command(*options); });
}

void add_new(CLI::App& app) {
    const auto options = std::make_shared<hooke::NewOptions>();
    CLI::App& command = *app.add_subcommand("new", "Write a small playable project to start a game from");
    command.add_option("folder", options->folder, "New or empty; names the game")->type_name("DIR")->required();
    command.callback([options] { hooke::new_command(*options); });
}

void add_check(CLI::App& app) {
    const auto options = std::make_shared<hooke::CheckOptions>();
    CLI::App& command = *app.add_subcommand("check", "Report a level's faults, and where the view will pull in");
    command.add_option("level", options->level, level_help)->type_name("FILE")->required();
    add_settings_flags(command, options->settings);
    command
        .add_option("--solid", options->solid_layers, "A layer or an IntGrid value that counts as solid; repeatable")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_option("--out", options->out, "Also draws the report over the level")->type_name("PNG");
    command.add_option("--path", options->path, "Also plays this path, and names the worst jolts and masking")
        ->type_name("CSV");
    command.add_flag("--strict", options->strict, "Exit with 1 if there is a warning");
    command.callback([options] { hooke::check_command(*options); });
}

int run_command(int argc, char** argv) {
    CLI::App app{"Tools for games made with Hooke.", "hooke"};
    app.require_subcommand(1);
    add_new(app);
    add_trace(app);
    add_config(app);
    add_render(app);
    add_check(app);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty()) {
            app.failure_message(CLI::FailureMessage::help); // lists the subcommands
        }
        return app.exit(error) == 0 ? hooke::exit_status::success : hooke::exit_status::bad_usage;
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a file past the user's size limit is a failed write like any other
#endif
    return hooke::exit_status_of([&] { return run_command(argc, argv); });
}
