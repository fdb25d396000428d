#pragma once

#include <hooke/core/color.hpp>
#include <hooke/core/math.hpp>

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Writes the parts of Aseprite files.
namespace hooke::test::ase {

using Numbers = std::initializer_list<std::int64_t>;

/// Little-endian numbers of `width` bytes each.
inline std::string numbers(int width, Numbers values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int byte = 0; byte < width; ++byte) {
            bytes += static_cast<char>(value >> (8 * byte));
        }
    }
    return bytes;
}

inline std::string u8(Numbers values) { return numbers(1, values); }
inline std::string u16(Numbers values) { return numbers(2, values); }
inline std::string u32(Numbers values) { return numbers(4, values); }
inline std::string zeros(std::size_t count) { return std::string{}.append(count, '\0'); }
inline std::string text(std::string_view words) { return u16({std::ssize(words)}).append(words); }

inline std::string rgba(const std::vector<Color>& colors) {
    std::string bytes;
    for (const Color color : colors) {
        bytes += u8({color.r, color.g, color.b, color.a});
    }
    return bytes;
}

/// A zlib stream of one stored block, which holds less than 64 KB.
inline std::string zlib(const std::string& bytes) {
    std::int64_t low = 1;
    std::int64_t high = 0;
    for (const char byte : bytes) {
        low = (low + static_cast<std::uint8_t>(byte)) % 65521;
        high = (high + low) % 65521;
    }
    return u8({0x78, 1, 1}) + u16({std::ssize(bytes), ~std::ssize(bytes)}) + bytes +
           u8({high >> 8, high, low >> 8, low});
}

inline std::string chunk(int type, const std::string& body) { return u32({std::ssize(body) + 6}) + u16({type}) + body; }

struct LayerSpec {
    int flags = 1; ///< 1 is visible, 8 a background and 64 a reference.
    int type = 0;  ///< 1 is a group, and 2 a tilemap of tileset 0.
    int depth = 0;
    int blend = 0;
    int opacity = 255;
};

inline std::string layer(const LayerSpec& spec = {}) {
    return chunk(0x2004, u16({spec.flags, spec.type, spec.depth, 0, 0, spec.blend}) + u8({spec.opacity}) + zeros(3) +
                             text("ink") + zeros(spec.type == 2 ? 4 : 0));
}

struct CelSpec {
    int layer = 0;
    Int2 position{};
    Int2 size{1, 1};
    int opacity = 255;
    int z_index = 0;
};

inline std::string cel_of_type(const CelSpec& spec, int type, const std::string& body) {
    return chunk(0x2005, u16({spec.layer, spec.position.x, spec.position.y}) + u8({spec.opacity}) +
                             u16({type, spec.z_index}) + zeros(5) + body);
}

inline std::string cel(const CelSpec& spec, const std::string& pixels) {
    return cel_of_type(spec, 2, u16({spec.size.x, spec.size.y}) + zlib(pixels));
}

inline std::string linked_cel(const CelSpec& spec, int frame) { return cel_of_type(spec, 1, u16({frame})); }

inline constexpr std::int64_t flip_x = 0x80000000;
inline constexpr std::int64_t flip_y = 0x40000000;
inline constexpr std::int64_t swap_axes = 0x20000000;

inline std::string tilemap(const CelSpec& spec, Numbers cells) {
    return cel_of_type(spec, 3,
                       u16({spec.size.x, spec.size.y, 32}) + u32({0x1FFFFFFF, flip_x, flip_y, swap_axes}) + zeros(10) +
                           zlib(u32(cells)));
}

/// Of its flags, 1 links to another file, 2 holds the pixels, and 4 makes tile 0 empty.
inline std::string tileset(Int2 size, std::int64_t count, const std::string& pixels, int flags = 6) {
    const std::string packed = zlib(pixels);
    return chunk(0x2023, u32({0, flags, count}) + u16({size.x, size.y, 1}) + zeros(14) + text("tiles") +
                             zeros(flags % 2 == 1 ? 8 : 0) + u32({std::ssize(packed)}) + packed);
}

inline std::string palette(const std::vector<Color>& colors, int first = 0) {
    std::string body = u32({first + std::ssize(colors), first, first + std::ssize(colors) - 1}) + zeros(8);
    for (const Color color : colors) {
        body += u16({1}) + rgba({color}) + text("a name");
    }
    return chunk(0x2019, body);
}

struct TagSpec {
    std::string name;
    int first = 0;
    int last = 0;
    int direction = 0; ///< Forward, reverse, ping-pong, or that in reverse.
    int repeats = 0;
};

inline std::string tags(const std::vector<TagSpec>& all) {
    std::string body = u16({std::ssize(all)}) + zeros(8);
    for (const TagSpec& tag : all) {
        body += u16({tag.first, tag.last}) + u8({tag.direction}) + u16({tag.repeats}) + zeros(10) + text(tag.name);
    }
    return chunk(0x2018, body);
}

struct KeySpec {
    int frame = 0;
    Int2 corner{};
    Int2 size{};
    std::optional<Int2> pivot;
};

/// A nine-patch slice. Either all its keys have a pivot, or none.
inline std::string slice(std::string_view name, const std::vector<KeySpec>& keys) {
    std::string body = u32({std::ssize(keys), keys.front().pivot ? 3 : 1, 0}) + text(name);
    for (const KeySpec& key : keys) {
        body += u32({key.frame, key.corner.x, key.corner.y, key.size.x, key.size.y, 9, 9, 9, 9});
        body += key.pivot ? u32({key.pivot->x, key.pivot->y}) : "";
    }
    return chunk(0x2022, body);
}

inline std::string frame(const std::vector<std::string>& chunks, int milliseconds = 100) {
    std::string body = u16({0xF1FA, std::ssize(chunks), milliseconds, 0}) + u32({std::ssize(chunks)});
    for (const std::string& one : chunks) {
        body += one;
    }
    return u32({std::ssize(body) + 4}) + body;
}

struct FileSpec {
    Int2 size{1, 1};
    int bits = 32;
    int flags = 1; ///< 1 gives layers an opacity, and 2 flattens groups apart.
    int clear_index = 0;
};

inline std::string file(const FileSpec& spec, const std::vector<std::string>& frames) {
    std::string body = u16({0xA5E0, std::ssize(frames), spec.size.x, spec.size.y, spec.bits}) + u32({spec.flags}) +
                       u16({70}) + zeros(8) + u8({spec.clear_index}) + zeros(99);
    for (const std::string& one : frames) {
        body += one;
    }
    return u32({std::ssize(body) + 4}) + body;
}

/// A file of `count` frames of 100 ms, each with one pixel at its top left, whose red is the frame's number.
inline std::string film(Int2 size, int count, std::vector<std::string> chunks) {
    std::vector<std::string> frames;
    chunks.push_back(layer());
    for (int number = 0; number < count; ++number) {
        chunks.push_back(cel({}, u8({number, 255, 0, 255})));
        frames.push_back(frame(chunks));
        chunks.clear();
    }
    return file({.size = size}, frames);
}

} // namespace hooke::test::ase
