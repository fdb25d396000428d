#pragma once

#include <hooke/core/color.hpp>
#include <hooke/core/math.hpp>

namespace hooke {

/// A light that shines all round, and fades to nothing at its radius. Its lengths are world pixels.
struct Light {
    float radius = 0.0F; ///< Zero is no light.
    Color color;
    bool shadows = false;   ///< Whether solids stop it.
    float intensity = 1.0F; ///< At 1 its centre shows art in its own colours. Light adds up to at most 2.
    float softness = 4.0F;  ///< The radius of its flame or bulb. A larger one casts softer shadows.
    Vec2 offset{};          ///< From what carries it, with which it turns.

    /// Throws `Error` if a number is negative or not finite.
    void check() const;
};

} // namespace hooke
