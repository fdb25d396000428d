#include "render/gl/vertex_stream.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace hooke {
namespace {

constexpr std::size_t usual_most_items = 8192;

} // namespace

VertexStream::VertexStream(std::size_t stride, bool instanced, std::vector<Attribute> attributes)
    : stride_{stride}, instanced_{instanced}, attributes_{std::move(attributes)} {
    padded_.reserve(usual_most_items * stride);
}

void VertexStream::fill_bytes(std::span<const std::byte> bytes) {
    const std::size_t room = std::bit_ceil(bytes.size() / stride_);
    Buffer& buffer = buffers_.at(static_cast<std::size_t>(std::countr_zero(room)));
    if (buffer.layout.get() == 0) {
        buffer = make_buffer();
    }
    if (bytes.size() < room * stride_) {
        padded_.resize(std::max(padded_.size(), room * stride_));
        std::ranges::copy(bytes, padded_.begin());
        bytes = padded_;
    }
    glBindVertexArray(buffer.layout.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.storage.get());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(room * stride_), bytes.data(), GL_STREAM_DRAW);
}

VertexStream::Buffer VertexStream::make_buffer() const {
    Buffer buffer{GlName::vertex_array(), GlName::buffer()};
    glBindVertexArray(buffer.layout.get());
    glBindBuffer(GL_ARRAY_BUFFER, buffer.storage.get());
    for (GLuint location = 0; const auto& [count, type, offset] : attributes_) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE,
                              static_cast<GLsizei>(stride_),
                              reinterpret_cast<const void*>(offset)); // NOLINT(performance-no-int-to-ptr)
        glVertexAttribDivisor(location++, instanced_ ? 1 : 0);
    }
    return buffer;
}

} // namespace hooke
