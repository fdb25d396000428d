#pragma once

#include <string>

namespace hooke {

/// A time as a stopwatch shows it, to the nearest hundredth: 83.456 gives "1:23.46". Throws `Error` unless finite.
std::string clock_text(double seconds);

} // namespace hooke
