#include "app/command_line.hpp"

#include "app/api/decimal_flag.hpp"
#include "app/api/exit_status.hpp"

#include <CLI/CLI.hpp>

namespace hooke {
namespace {

void add_own_flag(CLI::App& app, const Flag& flag, GivenFlags& given) {
    const std::string name = "--" + flag.name;
    if (flag.value.empty()) {
        app.add_flag_callback(
            name, [&] { given[flag.name] = {}; }, flag.help);
    } else if (flag.repeats) {
        const auto keep_all = [&](const std::vector<std::string>& values) { given[flag.name] = values; };
        app.add_option_function<std::vector<std::string>>(name, keep_all, flag.help)
            ->type_name(flag.value)
            ->allow_extra_args(false);
    } else {
        const auto keep = [&](const std::string& value) { given[flag.name] = {value}; };
        app.add_option_function<std::string>(name, keep, flag.help)->type_name(flag.value);
    }
}

void add_common_flags(CLI::App& app, CommandLine& line) {
    app.add_option("--config", line.config, "Read this in place of the game's config.ini")->type_name("FILE");
    app.add_option("--set", line.assignments, "Override one setting; repeatable")
        ->type_name("SECTION.KEY=VALUE")
        ->allow_extra_args(false);
    app.add_flag("--headless", line.headless, "No window and no waiting; 600 frames, unless told or replaying");
    app.add_option("--frames", line.frames, "Stop after this many frames")
        ->type_name("N")
        ->transform(in_decimal())
        ->check(CLI::Range(1, 1'000'000'000));
    app.add_option("--fps", line.fps, "Frames a second; the game is the same at any")
        ->type_name("N")
        ->transform(in_decimal())
        ->check(CLI::Range(10, 1000));
    app.add_option("--screenshot", line.screenshot, "Save the last frame")->type_name("PNG");
    app.add_option("--trace", line.trace, "Write the camera's view in each frame")->type_name("CSV");
    CLI::Option* replay = app.add_option("--replay", line.replay, "Play a recording, and exit at its end");
    replay->type_name("FILE");
    app.add_option("--record", line.record, "Save all that is played")->type_name("FILE")->excludes(replay);
    app.add_option("--seed", line.seed, "Start the random numbers here")
        ->type_name("N")
        ->transform(in_decimal())
        ->excludes(replay);
}

} // namespace

CommandLine read_command_line(int argc, char** argv, const GameDef& def, const std::function<std::string()>& footer) {
    CommandLine line;
    CLI::App app{def.title};
    app.footer(footer);
    for (const Flag& flag : def.flags) {
        add_own_flag(app, flag, line.flags);
    }
    add_common_flags(app, line);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        line.exit_status = app.exit(error) == 0 ? exit_status::success : exit_status::bad_usage;
    }
    return line;
}

} // namespace hooke
