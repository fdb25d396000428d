#include "app/tape_player.hpp"

#include <hooke/app/replay.hpp>
#include <hooke/core/error.hpp>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>

namespace {

std::optional<hooke::Replay> parsed(std::string_view text) {
    try {
        return hooke::Replay::parse(text);
    } catch (const hooke::Error&) {
        return std::nullopt;
    }
}

} // namespace

// Any text is either refused with an Error, or gives a replay that plays the same after being written and read again.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto first = parsed({reinterpret_cast<const char*>(data), size});
    if (!first) {
        return 0;
    }
    const auto second = hooke::Replay::parse(first->to_text());
    bool same = first->settings == second.settings && first->flags == second.flags && first->levels == second.levels &&
                first->saved_data == second.saved_data && first->tape.ticks() == second.tape.ticks() &&
                first->checks.size() == second.checks.size();
    hooke::TapePlayer original{first->tape, first->tape.actions()};
    hooke::TapePlayer copy{second.tape, first->tape.actions()};
    while (same && !original.done()) {
        same = original.next() == copy.next() && original.skip_repeats() == copy.skip_repeats();
    }
    if (!same) {
        std::abort();
    }
    return 0;
}
