#pragma once

#include "desktop/process.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/core/text.hpp>

#include <gmock/gmock.h>

namespace hooke::test {

/// Starts the game in walker/, in a scratch folder that takes the player's files too.
struct WalkerTest : testing::Test {
    ScratchFolder folder;
    std::string display; ///< Empty for none.
    std::vector<std::string> program{HOOKE_BIN_DIR "/walker"};
    std::optional<Process> game;

    void start(const std::vector<std::string>& flags) {
        std::vector<std::string> command{"env",
                                         "--chdir=" + folder.path().string(),
                                         "XDG_DATA_HOME=" + file("data").string(),
                                         "DISPLAY=" + display,
                                         "SDL_VIDEODRIVER=x11",
                                         "SDL_MOUSE_FOCUS_CLICKTHROUGH=1",      // or a busy game drops a first click
                                         "DBUS_SESSION_BUS_ADDRESS=disabled:"}; // keeps it off the tester's desktop
        command.insert(command.end(), program.begin(), program.end());
        command.insert(command.end(), flags.begin(), flags.end());
        game.emplace(command, file("game"));
    }

    /// Plays to the end, and returns the exit status.
    int play(const std::vector<std::string>& flags) {
        start(flags);
        return game->wait();
    }

    std::filesystem::path file(std::string_view name) const { return folder.path() / name; }

    /// The last value that the game has printed for `name`, or nothing.
    std::string told(std::string_view name) const {
        const std::string output = game->output();
        const std::size_t line = output.rfind(fmt::format("{} ", name));
        return line == std::string::npos ? "" : std::string{split(output.substr(line + name.size()), '\n').front()};
    }

    testing::AssertionResult tells(std::string_view name, std::string_view value) {
        eventually([&] { return !game->running() || told(name) == value; });
        return testing::AssertionResult{told(name) == value} << "it said:\n" << game->output() << game->errors();
    }
};

/// The same, in a window of 1280 x 720 that fills an X display of its own.
struct WindowedTest : WalkerTest {
    Process server{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"},
                   file("server")};

    void SetUp() override {
        eventually([&] { return !server.running() || !server.output().empty(); });
        ASSERT_TRUE(server.running()) << server.errors();
        display = fmt::format(":{}", trimmed(server.output()));
    }
    void TearDown() override { game.reset(); }

    /// Starts the game, and waits for its first frame.
    void open(std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--fps", "30"});
        start(flags);
        ASSERT_TRUE(tells("steps", "0"));
    }

    /// Works the keyboard and the mouse with a line of xdotool's commands.
    void act(std::string_view commands) const {
        std::vector<std::string> command{"env", "DISPLAY=" + display, "xdotool"};
        for (const std::string_view word : split(commands, ' ')) {
            command.emplace_back(word);
        }
        Process hand{command, file("hand")};
        ASSERT_EQ(hand.wait(), 0) << hand.errors();
    }
};

} // namespace hooke::test
