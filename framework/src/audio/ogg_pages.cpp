#include "audio/ogg_pages.hpp"

#include <hooke/core/error.hpp>

#include <cstdint>

namespace hooke {
namespace {

constexpr std::size_t page_header_size = 27; // its last byte counts the lengths that follow
constexpr std::size_t page_checksum_at = 22;

// 0 if no whole page starts here.
std::size_t first_page_size(std::string_view bytes) {
    if (bytes.size() < page_header_size || !bytes.starts_with("OggS")) {
        return 0;
    }
    const std::size_t lengths = static_cast<std::uint8_t>(bytes[page_header_size - 1]);
    std::size_t size = page_header_size + lengths;
    for (const char length : bytes.substr(page_header_size, lengths)) {
        size += static_cast<std::uint8_t>(length);
    }
    return size <= bytes.size() ? size : 0;
}

// Ogg's CRC runs from each byte's top bit, so zlib's will not do.
bool is_page_intact(std::string_view page) {
    std::uint32_t stored = 0;
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < page.size(); ++at) {
        const std::uint32_t byte = static_cast<std::uint8_t>(page[at]);
        if (at >= page_checksum_at && at < page_checksum_at + sizeof stored) {
            stored |= byte << (8 * (at - page_checksum_at));
        } else {
            sum ^= byte << 24U;
        }
        for (int bit = 0; bit < 8; ++bit) {
            sum = (sum << 1U) ^ ((sum >> 31U) * 0x04C11DB7U);
        }
    }
    return sum == stored;
}

} // namespace

std::string_view checked_ogg_pages(std::string_view bytes) {
    std::size_t end = 0;
    while (const std::size_t size = first_page_size(bytes.substr(end))) {
        if (!is_page_intact(bytes.substr(end, size))) {
            throw Error{"it is damaged after byte {}", end};
        }
        end += size;
    }
    return bytes.substr(0, end);
}

} // namespace hooke
