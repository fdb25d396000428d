#pragma once

#include <hooke/render/canvas.hpp>
#include <hooke/render/light.hpp>

#include <memory>
#include <span>

namespace hooke {

/// Lights a picture of the world: each pixel is multiplied by the ambient light plus all lights that reach it.
class Lighting {
public:
    /// White ambient light, which changes nothing, and no shadows.
    Lighting();
    Lighting(const Lighting&) = delete;
    Lighting& operator=(const Lighting&) = delete;
    ~Lighting();

    /// Sets the light that is everywhere.
    void set_ambient(Color color);
    /// Replaces what casts shadows: polylines, and rims as `unite` gives them. Light stops where it leaves a solid.
    void set_solids(std::span<const Outline> solids);
    /// Gives the solids within `area` the edges of `solids`, and keeps the rest, as `spliced` does.
    void replace_solids(const Rect& area, std::span<const Outline> solids);
    /// Gives a rectangle an ambient light of its own in the next `draw`.
    ///
    /// Where two that are feathered meet, their light blends over that many pixels on either side.
    void add_ambient(const Rect& area, Color color, float feather = 0.0F);
    /// Adds a light to the next `draw`. Throws `Error` for one that fails `Light::check`.
    void add_light(Vec2 position, const Light& light);
    /// Lights all that `world` holds so far, and forgets the lights.
    void draw(Canvas& world);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace hooke
