#pragma once

#include "render/gl/name.hpp"

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace hooke {

/// Vertices or instances that are given anew for each draw call, and their layout.
///
/// A buffer is always replaced whole, so the GPU need not first finish with it. It also keeps its size, so the driver
/// can reuse its storage: there is one for each power of two.
class VertexStream {
public:
    /// One input of a vertex shader. Bytes are read as fractions of 255.
    struct Attribute {
        GLint count;
        GLenum type;
        std::size_t offset;
    };

    /// The attributes take their locations in order.
    VertexStream(std::size_t stride, bool instanced, std::vector<Attribute> attributes);

    /// Makes `items` what the next draw call reads, and returns their count.
    template <class Item>
    GLsizei fill(std::span<const Item> items) {
        fill_bytes(std::as_bytes(items));
        return static_cast<GLsizei>(items.size());
    }

private:
    struct Buffer {
        GlName layout;
        GlName storage;
    };

    void fill_bytes(std::span<const std::byte> bytes);
    Buffer make_buffer() const;

    std::size_t stride_;
    bool instanced_;
    std::vector<Attribute> attributes_;
    std::array<Buffer, 32> buffers_; // each is made when it is first needed
    std::vector<std::byte> padded_;
};

} // namespace hooke
