#pragma once

#include <charconv>

#ifndef __cpp_lib_to_chars
#include <fast_float/fast_float.h>
#endif

namespace hooke {

/// Where `from_chars` for floating point is. libc++ has none.
#ifdef __cpp_lib_to_chars
namespace floating = std;
#else
namespace floating = fast_float;
#endif

} // namespace hooke
