#pragma once

#include <hooke/core/error.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace hooke::aseprite {

/// Reads little-endian values from a part of a file, and knows where it is. Reading past the part's end throws `Error`.
class ByteReader {
public:
    /// No bytes.
    ByteReader() = default;
    /// All of a file. Both views must outlive it.
    ByteReader(std::string_view file, std::string_view bytes) : file_{file}, bytes_{bytes} {}

    /// The bytes that are left.
    std::string_view rest() const { return bytes_; }

    /// The next `count` bytes.
    std::string_view take(std::uint64_t count) {
        if (count > bytes_.size()) {
            damaged("it is cut off");
        }
        const std::string_view taken = bytes_.substr(0, static_cast<std::size_t>(count));
        bytes_.remove_prefix(taken.size());
        offset_ += taken.size();
        return taken;
    }

    /// The next `count` bytes, with a reader of their own.
    ByteReader part(std::uint64_t count) {
        ByteReader inner = *this;
        inner.bytes_ = take(count);
        return inner;
    }

    std::uint8_t u8() { return static_cast<std::uint8_t>(unsigned_of(1)); }
    std::uint16_t u16() { return static_cast<std::uint16_t>(unsigned_of(2)); }
    std::uint32_t u32() { return unsigned_of(4); }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }
    /// Text, after its length.
    std::string text() { return std::string{take(u16())}; }

    /// Has messages name this frame from here on, as Aseprite numbers it.
    void enter_frame(std::size_t index) { frame_ = index + 1; }

    /// Throws `Error` with the file, the place and `cause`.
    [[noreturn]] void fail(std::string_view cause) const {
        const std::string frame = frame_ > 0 ? fmt::format("timeline frame {}, ", frame_) : "";
        throw Error{"{}: {}byte {}: {}", file_, frame, offset_, cause};
    }

    /// The same, for what Aseprite would never write.
    [[noreturn]] void damaged(std::string_view cause) const {
        fail(fmt::format("{}; save it again from Aseprite", cause));
    }

private:
    std::uint32_t unsigned_of(std::size_t count) {
        std::uint32_t value = 0;
        unsigned shift = 0;
        for (const char byte : take(count)) {
            value |= std::uint32_t{static_cast<std::uint8_t>(byte)} << shift;
            shift += 8;
        }
        return value;
    }

    std::string_view file_;
    std::string_view bytes_;
    std::size_t offset_ = 0;
    std::size_t frame_ = 0; // from 1; zero in the header
};

} // namespace hooke::aseprite
