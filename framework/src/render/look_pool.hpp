#pragma once

#include "render/gl/draw_call.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace hooke {

/// All that drawing a sprite needs but its place. Sprites that look alike share one, so that it stays in the cache.
class LookPool {
public:
    /// One look: one cache line.
    struct alignas(64) Look {
        SpriteInstance instance;    ///< At the origin.
        const Page* page = nullptr; ///< Null if it is animated, in pieces, or has a blend mode or a shader.
        std::uint32_t users = 0;
    };

    /// The index of a look that draws nothing. It needs no `release`.
    static constexpr std::uint32_t blank = 0;

    /// Makes room for this many at once.
    void reserve(std::size_t count);
    /// The index of such a look, which stays until each `acquire` has had its `release`.
    std::uint32_t acquire(const SpriteInstance& instance, const Page* page);
    /// Gives up one use.
    void release(std::uint32_t index);

    /// By index.
    const Look* looks() const { return looks_.data(); }

private:
    std::vector<Look> looks_{Look{}};
    std::vector<std::uint32_t> free_;
    std::array<std::uint32_t, 4096> latest_{}; // by hash; a clash costs only a twin
};

} // namespace hooke
