#include "app/stop_signals.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <ctime>

namespace hooke {
namespace {

#ifdef SIGHUP
constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU, SIGXFSZ};
#else
constexpr std::array stop_signals{SIGINT, SIGTERM};
#endif

constexpr std::time_t seconds_of_grace = 2;

struct FirstSignal {
    std::atomic<int> number;
    std::atomic<std::time_t> time;
};

// A handler can reach nothing but a static.
FirstSignal& first_signal() {
    static constinit FirstSignal first{};
    return first;
}

void note_signal(int number) {
    FirstSignal& first = first_signal();
    if (first.number == 0) {
        first.time = std::time(nullptr);
        first.number = number;
    } else if ((number == SIGINT || number == SIGTERM) && std::time(nullptr) - first.time > seconds_of_grace) {
        std::signal(number, SIG_DFL);
        std::raise(number);
    }
}

} // namespace

StopSignals::StopSignals() {
    first_signal().number = 0;
    for (const int number : stop_signals) {
        const auto earlier = std::signal(number, note_signal);
        earlier_handlers_.emplace_back(number, earlier);
        if (earlier != SIG_DFL) {
            std::signal(number, earlier);
        }
    }
}

StopSignals::~StopSignals() {
    for (const auto& [number, handler] : earlier_handlers_) {
        std::signal(number, handler);
    }
}

int StopSignals::received() { return first_signal().number; }

} // namespace hooke
