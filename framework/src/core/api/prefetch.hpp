#pragma once

namespace hooke {

/// Asks the processor to start loading what is at `address`, where the compiler has a way to.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) && !defined(__EMSCRIPTEN__)
    __builtin_prefetch(address);
#endif
}

} // namespace hooke
