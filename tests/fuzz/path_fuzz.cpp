#include "path.hpp"

#include <hooke/core/error.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

// Any bytes are either refused with an `Error`, or make a path that is finite at all times.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const hooke::Path path{hooke::parse_path({reinterpret_cast<const char*>(data), size}, "fuzz.csv")};
        for (const hooke::PathRow& row : path.rows()) {
            for (const double time : {row.time - 0.01, row.time - 2e-5, row.time, row.time + 0.01}) {
                const hooke::PathMoment moment = path.at(time);
                if (!hooke::is_finite(moment.target.position) || !hooke::is_finite(moment.target.velocity) ||
                    !std::isfinite(moment.angle) || moment.zoom <= 0.0F) {
                    std::abort();
                }
            }
        }
    } catch (const hooke::Error&) {
        return 0;
    }
    return 0;
}
