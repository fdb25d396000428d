#pragma once

#include "render/gl/name.hpp"

#include <cstddef>
#include <initializer_list>
#include <span>

namespace hooke {

/// A buffer of vertices or instances that is filled anew for each draw call, and its layout.
class VertexStream {
public:
    /// One input of a vertex shader. Bytes are read as fractions of 255.
    struct Attribute {
        GLint count;
        GLenum type;
        std::size_t offset;
    };

    /// The attributes take their locations in order.
    VertexStream(std::size_t stride, bool instanced, std::initializer_list<Attribute> attributes) {
        bind();
        for (GLuint location = 0; const auto& [count, type, offset] : attributes) {
            glEnableVertexAttribArray(location);
            glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE,
                                  static_cast<GLsizei>(stride),
                                  reinterpret_cast<const void*>(offset)); // NOLINT(performance-no-int-to-ptr)
            glVertexAttribDivisor(location++, instanced ? 1 : 0);
        }
    }

    /// Makes it the stream that is drawn from.
    void bind() const {
        glBindVertexArray(layout_.get());
        glBindBuffer(GL_ARRAY_BUFFER, buffer_.get());
    }

    /// Binds it, and gives it new storage, so that the GPU need not first finish with the old. Returns the count.
    template <class Item>
    GLsizei fill(std::span<const Item> items) const {
        bind();
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STREAM_DRAW);
        return static_cast<GLsizei>(items.size());
    }

private:
    GlName layout_ = GlName::vertex_array();
    GlName buffer_ = GlName::buffer();
};

} // namespace hooke
