#pragma once

// What the renderer asks of its back end, in plain data.

#include "render/page.hpp"
#include "render/shader_state.hpp"

#include <hooke/core/blend.hpp>

#include <glm/vec3.hpp>

#include <span>

namespace hooke {

/// Takes the world to a target's pixels.
struct Projection {
    Vec2 eye{};            ///< A whole world point near the view's centre. Measured from there, nothing is rounded.
    Vec2 axis{1.0F, 0.0F}; ///< One world pixel along x, on the target.
    Vec2 origin{};         ///< Where the eye is on the target.
    bool exact = false;    ///< The axis is whole and upright, so art is snapped to pixels and never filtered.

    /// A world vector on the target.
    Vec2 turned(Vec2 vector) const { return vector.x * axis + vector.y * perpendicular(axis); }
    /// A world point on the target.
    Vec2 point(Vec2 world) const { return origin + turned(world - eye); }

    bool operator==(const Projection&) const = default;
};

/// Where drawing goes.
struct Pass {
    const Page* target = nullptr; ///< Null for the window.
    Rect clip;                    ///< In the target's pixels.
    Projection projection;
    bool nearest = true; ///< Whether art is drawn without a filter.

    bool operator==(const Pass&) const = default;
};

/// Whether a blend mode is worked out from a copy of the pass's clip, which is made once for a draw call.
///
/// OpenGL's own blending can multiply only onto what is opaque, as the window is.
inline bool needs_backdrop(Blend blend, const Pass& pass) {
    return blend == Blend::multiply ? pass.target != nullptr
                                    : blend != Blend::normal && blend != Blend::add && blend != Blend::screen;
}

/// What drawing is done with.
struct Material {
    const Page* page = nullptr; ///< Null for plain white.
    Blend blend = Blend::normal;
    const ShaderState* shader = nullptr;
    std::span<const UniformValue> uniforms; ///< For the first of the shader's names.
};

/// Where a sprite's frame lies about its position, and how it is coloured.
struct SpriteLook {
    Vec2 pivot{};     ///< The point that is placed, in the frame's pixels.
    Vec2 scale{1.0F}; ///< Negative where it is mirrored.
    Color tint;
    Color flash{0, 0, 0, 0};
};

/// One sprite, in the world.
struct SpriteInstance {
    Vec2 position{};
    float angle = 0.0F;
    Piece piece;
    SpriteLook look;
};

/// A corner of a triangle, in the target's pixels.
struct MeshVertex {
    Vec2 position{};
    Vec2 texel{};
    Color color;
};

/// A rectangle of a tile layer's cells. The GPU looks up each one's tile.
struct CellRange {
    /// Cells, as `Cell` keeps them. Each is at its column and row modulo the page's sides, which are powers of two.
    const Page* cells = nullptr;
    /// Three `vec4` for each tile: its box from a cell's top left, the same with swapped axes, and its page's texels.
    const Page* tiles = nullptr;
    Int2 first{};  ///< The cell that is painted first.
    Int2 step{1};  ///< The way that columns and rows go from there: 1 or -1.
    Int2 count{};  ///< Of columns and rows.
    Vec2 corner{}; ///< The first cell's top left, from the projection's eye.
    Vec2 cell_size{};
    Color tint;
};

/// The shadow that one edge casts from one light. Its lengths are pixels of the shadow map.
struct ShadowInstance {
    Rect box; ///< Holds all that the shadow may touch.
    Vec2 from{};
    Vec2 to{};
    Vec2 light{};
    float softness = 0.0F;
    float unused = 0.0F; ///< Gives it the layout of a `LightInstance`: three `vec4`.
};

/// One light. Its lengths are pixels of the light map.
struct LightInstance {
    Rect box;
    Vec2 center{};
    Vec2 to_shadows{}; ///< From a pixel of the light map to its place in the shadow map.
    glm::vec3 color{};
    float radius = 0.0F; ///< Negative for a light without shadows.
};

} // namespace hooke
