#pragma once

#include <hooke/core/error.hpp>

#include <cstdio>
#include <iostream>

namespace hooke {

/// Throws `Error` if anything that was printed has not reached its place.
inline void flush_standard_output() {
    if (!std::cout.flush() || std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw Error{"standard output could not be written; check that there is room where it goes"};
    }
}

} // namespace hooke
