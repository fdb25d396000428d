#pragma once

#include "render/gl/gpu.hpp"

#include <hooke/render/window.hpp>

#include <array>
#include <vector>

namespace hooke {

/// Gathers sprites and triangles into batches small enough to stay in the CPU's cache, and hands them to the GPU.
class Batcher {
public:
    /// Draws on `display`, which must outlive it.
    explicit Batcher(const Display& display);

    /// Starts a frame, and drops what an abandoned one left.
    void begin_frame(bool pixel_art);
    /// Sets where all that follows goes.
    void use(const Pass& pass);
    /// Draws what has been gathered.
    void flush();

    /// Room for one sprite or more. Fill some from its start, and then call `commit_sprites`.
    std::span<SpriteInstance> reserve_sprites(const Page* page, Blend blend = Blend::normal, const Shader& shader = {});
    /// Adds the first sprites of that room to the batch.
    void commit_sprites(std::size_t count) { sprite_count_ += count; }
    /// Adds triangles, or a quad as two, that show `page` or, if that is null, plain colour.
    void add_triangles(std::span<const MeshVertex> corners, const Page* page, Blend blend, const Shader& shader = {});

    /// Flushes, and gives the back end for a draw call that is not batched. It counts as this many quads.
    Gpu& gpu(int quads);
    /// The same for a clear, a read or the like, which is not counted.
    Gpu& gpu();
    /// A smooth target that nothing else holds, with anything on it. It is kept for later frames while they ask.
    std::shared_ptr<const Page> borrow_target(Int2 size);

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
    struct Spare {
        std::shared_ptr<const Page> target;
        bool wanted = true; // in this frame
    };

    bool continues(const Page* page, Blend blend, const Shader& shader) const;
    void start_batch(const Page* page, Blend blend, const Shader& shader);
    void drop_batch();

    Gpu gpu_;
    bool pixel_art_ = false;
    DrawCounts counts_;
    std::vector<Vec2> scratch_;
    std::vector<Spare> spares_;

    Pass pass_;
    std::shared_ptr<const Page> target_;

    // The batch holds either sprites or vertices.
    std::shared_ptr<const Page> page_;
    Blend blend_ = Blend::normal;
    Shader shader_;
    std::vector<UniformValue> uniforms_; // as they were when it began
    std::size_t sprite_count_ = 0;
    std::size_t vertex_count_ = 0;
    std::array<SpriteInstance, 4096> sprites_{};
    std::array<MeshVertex, 6144> vertices_{};
};

} // namespace hooke
