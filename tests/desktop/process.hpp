#pragma once

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <optional>
#include <string>
#include <thread>
#include <vector>

namespace hooke::test {

/// Waits until `holds` does, and returns whether that was within two minutes.
template <class Condition>
bool eventually(Condition holds) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{2};
    while (!holds()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
    return true;
}

/// A running program. If it has not ended by the time that this object does, it is told to.
class Process {
public:
    /// Starts a command. What it prints goes to `log` with ".out" and ".err" added.
    Process(std::vector<std::string> command, const std::filesystem::path& log)
        : out_{log.string() + ".out"}, err_{log.string() + ".err"} {
        std::vector<char*> words;
        words.reserve(command.size() + 1);
        for (std::string& word : command) {
            words.push_back(word.data());
        }
        words.push_back(nullptr);

        write_file(out_, "");
        write_file(err_, "");
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, out_.c_str(), O_WRONLY, 0);
        posix_spawn_file_actions_addopen(&files, STDERR_FILENO, err_.c_str(), O_WRONLY, 0);
        sigset_t all;
        sigfillset(&all);
        posix_spawnattr_t attributes;
        posix_spawnattr_init(&attributes);
        posix_spawnattr_setsigdefault(&attributes, &all); // the tests may have been started with some ignored
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
        const int fault = posix_spawnp(&id_, words[0], &files, &attributes, words.data(), environ);
        posix_spawnattr_destroy(&attributes);
        posix_spawn_file_actions_destroy(&files);
        if (fault != 0) {
            throw Error{"cannot start {}; `./run test` installs what the tests need", command[0]};
        }
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        if (stop() < 0 && running()) {
            kill(id_, SIGKILL);
            waitpid(id_, nullptr, 0);
        }
    }

    bool running() {
        if (int raw = 0; !status_ && waitpid(id_, &raw, WNOHANG) == id_) {
            status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : -1;
        }
        return !status_;
    }
    /// Waits for its end, and returns its exit status; or -1 if it was killed or does not end.
    int wait() {
        return eventually([this] { return !running(); }) ? *status_ : -1;
    }
    /// Asks it to end, as closing its window does, and waits.
    int stop(int signal = SIGTERM) {
        if (running()) {
            kill(id_, signal);
        }
        return wait();
    }

    std::string output() const { return so_far(out_); }
    std::string errors() const { return so_far(err_); }

private:
    static std::string so_far(const std::filesystem::path& file) {
        const std::string text = read_file(file);
        return text.substr(0, text.rfind('\n') + 1); // whole lines only
    }

    std::filesystem::path out_;
    std::filesystem::path err_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

} // namespace hooke::test
