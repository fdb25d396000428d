#pragma once

#include "render/textures.hpp"

#include <hooke/render/window.hpp>

#include <array>
#include <bit>
#include <optional>
#include <vector>

namespace hooke {

/// Four corners in order: for a picture, its top left, top right, bottom right and bottom left.
using Quad = std::array<Vec2, 4>;

/// A rectangle's corners, from its top left.
inline Quad corners_of(const Rect& rect) {
    return {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
}

/// The whole pixels that `area` stands for.
SDL_Rect whole_pixels(const Rect& area);

/// Gathers quads in the target's pixels, and hands them to SDL in batches small enough to stay in the CPU's cache.
class Painter {
public:
    /// Draws with `renderer`, which must outlive it.
    explicit Painter(SDL_Renderer* renderer);

    /// Starts a frame whose screen pixels are `scale` of the target's wide.
    void begin_frame(float scale, bool pixel_art);
    /// Keeps what follows inside `area`; with none, lifts the clipping.
    void clip(const std::optional<Rect>& area);
    /// Draws what has been gathered.
    void flush();

    /// Adds a quad that shows `uv` of a page or, if that is null, plain colour.
    [[gnu::always_inline]] void add(const Quad& corners, const Page* page, Rect uv, Color color, bool smooth) {
        if (page != page_.get() || smooth != smooth_ || count_ == batch_size) {
            start_batch(page, smooth);
        }
        SDL_Vertex* const triangles = &vertices_[vertices_a_quad * count_++];
        // Number by number: copying a whole quad that was just written in parts would stall the CPU.
        const auto vertex = [&](std::size_t corner, float u, float v) {
            return SDL_Vertex{{corners[corner].x, corners[corner].y}, std::bit_cast<SDL_Color>(color), {u, v}};
        };
        triangles[0] = triangles[3] = vertex(0, uv.min.x, uv.min.y);
        triangles[1] = vertex(1, uv.max.x, uv.min.y);
        triangles[2] = triangles[4] = vertex(2, uv.max.x, uv.max.y);
        triangles[5] = vertex(3, uv.min.x, uv.max.y);
    }

    /// Adds a shaded triangle.
    void add(const std::array<Vertex, 3>& corners) {
        add({corners[0].position, corners[1].position, corners[2].position, corners[2].position}, nullptr, {}, {},
            false);
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            vertices_[vertices_a_quad * (count_ - 1) + corner].color = std::bit_cast<SDL_Color>(corners[corner].color);
        }
    }

    /// Whether this frame is pixel art.
    bool pixel_art() const { return pixel_art_; }
    /// The cost of this frame, without the batch that is being gathered.
    DrawCounts& counts() { return counts_; }
    /// A list for a shape's points, kept so that drawing does not allocate. It is emptied.
    std::vector<Vec2>& scratch() {
        scratch_.clear();
        return scratch_;
    }

private:
    static constexpr std::size_t batch_size = 1024;   // quads
    static constexpr std::size_t vertices_a_quad = 6; // SDL is slower with four and indices, which it only expands

    void start_batch(const Page* page, bool smooth);

    SDL_Renderer* renderer_;
    Textures textures_;
    bool pixel_art_ = false;
    std::optional<Rect> clip_;
    DrawCounts counts_;
    std::vector<Vec2> scratch_;

    std::shared_ptr<const Page> page_;
    bool smooth_ = false;
    std::size_t count_ = 0;
    std::array<SDL_Vertex, batch_size * vertices_a_quad> vertices_{};
};

} // namespace hooke
