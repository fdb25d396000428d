#pragma once

#include "render/gl/draw_call.hpp"

#include <memory>
#include <span>

namespace hooke {

class Display;

/// The back end: all that Hooke asks of OpenGL, in what 3.3 core and ES 3.0 share. Each `draw` is one draw call.
///
/// Colours are premultiplied from the textures on. No call relies on the state that another has left.
class Gpu {
public:
    /// Draws in the context of `display`, which must outlive it.
    explicit Gpu(const Display& display);
    Gpu(const Gpu&) = delete;
    Gpu& operator=(const Gpu&) = delete;
    ~Gpu();

    /// Takes note of the window's size, and frees what belongs to dead pages and shaders.
    void begin_frame();
    /// Sets the seconds that shaders read.
    void set_time(float seconds);

    /// Replaces all inside the pass's clip with a colour of straight alpha.
    void clear(const Pass& pass, Color color);
    void draw(const Pass& pass, const Material& material, std::span<const SpriteInstance> sprites);
    void draw(const Pass& pass, const Material& material, std::span<const MeshVertex> triangles);
    void draw(const Pass& pass, const Material& material, const CellRange& tiles);
    /// Adds up shadows in a shadow map.
    void draw(const Pass& pass, std::span<const ShadowInstance> shadows);
    /// Adds up lights in a light map.
    void draw(const Pass& pass, const Page& shadow_map, std::span<const LightInstance> lights);
    /// Multiplies what lies under the triangles by twice the colour of the light map on them.
    void light(const Pass& pass, const Page& light_map, std::span<const MeshVertex> triangles);
    /// The pixels inside the pass's clip, with straight alpha. The window's are opaque.
    Picture read(const Pass& pass);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace hooke
