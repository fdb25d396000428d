#pragma once

#include <memory>

namespace hooke {

/// Calls a C library's `release` function on a handle.
template <auto Release>
struct Releaser {
    template <class T>
    /// Releases it.
    void operator()(T* handle) const {
        Release(handle);
    }
};

/// Owns a C library's handle: `Owned<FILE, std::fclose>`.
template <class T, auto Release>
using Owned = std::unique_ptr<T, Releaser<Release>>;

} // namespace hooke
