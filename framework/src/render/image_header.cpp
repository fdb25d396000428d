#include "render/image_header.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <limits>

namespace hooke {
namespace {

// The magnitude of the number whose bytes are at `places` from `start`, the highest first. Four make a signed one.
int number_in(std::string_view bytes, std::size_t start, std::initializer_list<std::size_t> places) {
    std::uint32_t bits = 0;
    for (const std::size_t place : places) {
        bits = (bits << 8U) | (start + place < bytes.size() ? static_cast<std::uint8_t>(bytes[start + place]) : 0U);
    }
    return std::abs(std::max(static_cast<std::int32_t>(bits), -std::numeric_limits<std::int32_t>::max()));
}

Int2 jpeg_size(std::string_view bytes) {
    for (std::size_t segment = 2; number_in(bytes, segment, {0}) == 0xFF;) {
        const int marker = number_in(bytes, segment, {1});
        if (marker >= 0xC0 && marker <= 0xC3) { // the start of the frame
            return {number_in(bytes, segment, {7, 8}), number_in(bytes, segment, {5, 6})};
        }
        segment += 2 + static_cast<std::size_t>(number_in(bytes, segment, {2, 3}));
    }
    return {};
}

} // namespace

Int2 announced_size(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) {
        return {number_in(bytes, 16, {0, 1, 2, 3}), number_in(bytes, 20, {0, 1, 2, 3})};
    }
    if (bytes.starts_with("GIF8")) {
        return {number_in(bytes, 6, {1, 0}), number_in(bytes, 8, {1, 0})};
    }
    if (bytes.starts_with("BM") && number_in(bytes, 14, {0}) >= 40) { // shorter headers are OS/2's
        return {number_in(bytes, 18, {3, 2, 1, 0}), number_in(bytes, 22, {3, 2, 1, 0})};
    }
    return bytes.starts_with("\xFF\xD8") ? jpeg_size(bytes) : Int2{};
}

} // namespace hooke
