#include "level/named_files.hpp"

#include "level/limits.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <initializer_list>

namespace hooke {

std::filesystem::path resolve(const std::filesystem::path& holder, std::string_view name) {
    std::u8string path{name.begin(), name.end()};
    std::ranges::replace(path, u8'\\', u8'/');
    return (holder.parent_path() / path).lexically_normal();
}

std::string as_written(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::optional<Int2> size_in_header(const std::filesystem::path& image, const Source& user) {
    std::array<char, 24> header{};
    std::ifstream{image, std::ios::binary}.read(header.data(), header.size());
    const auto side = [&](std::string_view which, std::initializer_list<std::size_t> highest_byte_first) {
        std::uint32_t pixels = 0;
        for (const std::size_t offset : highest_byte_first) {
            pixels = pixels << 8U | static_cast<unsigned char>(header[offset]);
        }
        if (pixels < 1 || pixels > max_image_side) {
            throw Error{"{}: the image {} is damaged, or its {} passes {} px", user.text(), image.string(), which,
                        max_image_side};
        }
        return static_cast<int>(pixels);
    };
    if (std::string_view{&header[1], 3} == "PNG") {
        return Int2{side("width", {16, 17, 18, 19}), side("height", {20, 21, 22, 23})};
    }
    if (std::string_view{&header[4], 2} == "\xE0\xA5") {
        return Int2{side("width", {9, 8}), side("height", {11, 10})};
    }
    return std::nullopt;
}

} // namespace hooke
