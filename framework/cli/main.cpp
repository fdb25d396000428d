#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <exception>

namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

int run_command(int argc, char** argv) {
    CLI::App app{"Tools for games made with Hooke.", "hooke"};
    app.require_subcommand(1);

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
