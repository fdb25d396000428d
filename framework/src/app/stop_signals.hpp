#pragma once

#include <utility>
#include <vector>

namespace hooke {

/// While it lives, a signal that asks the program to end is only noted, so that the game can save first.
///
/// An interrupt that comes a few seconds after the first signal ends the program at once, as the game must be stuck.
class StopSignals {
public:
    /// Takes over those signals, but for any that the game handles itself or that are ignored, as under `nohup`.
    StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals();

    /// The number of the first signal that has come; zero if none has.
    static int received();

private:
    std::vector<std::pair<int, void (*)(int)>> earlier_handlers_;
};

} // namespace hooke
