#pragma once

#include <cstddef>

namespace hooke::test {

/// How often this thread has called `operator new` so far.
std::size_t allocation_count();

/// How often `action` calls `operator new`.
template <class Action>
std::size_t allocations_in(Action action) {
    const std::size_t before = allocation_count();
    action();
    return allocation_count() - before;
}

} // namespace hooke::test
