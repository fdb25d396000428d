#include "render/image_header.hpp"
#include "render/surface.hpp"
#include "sprite/api/sprite_file.hpp"

#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>
#include <hooke/render/picture.hpp>

#include <SDL_image.h>

#include <algorithm>
#include <string>

namespace hooke {
namespace {

// A stream that adds all that is written to the end of `bytes`.
Owned<SDL_RWops, SDL_FreeRW> appending_to(std::string& bytes) {
    Owned<SDL_RWops, SDL_FreeRW> stream{SDL_AllocRW()};
    *stream = {};
    stream->hidden.unknown.data1 = &bytes;
    stream->write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
        return count;
    };
    return stream;
}

// SDL_image decodes a grey PNG that has a transparent shade to bytes of grey and alpha, and labels them as RGB565.
Picture grey_and_alpha_of(const SDL_Surface& surface) {
    Picture picture{{surface.w, surface.h}};
    const auto* row = static_cast<const std::uint8_t*>(surface.pixels);
    for (int y = 0; y < surface.h; ++y, row += surface.pitch) {
        const std::uint8_t* pair = row;
        for (int x = 0; x < surface.w; ++x, pair += 2) {
            picture[{x, y}] = {pair[0], pair[0], pair[0], pair[1]};
        }
    }
    return picture;
}

} // namespace

Picture pixels_of(SDL_Surface& surface) {
    const Surface rgba{SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0)};
    if (!rgba) {
        throw Error{"cannot convert an image: {}", SDL_GetError()};
    }
    Picture picture{{rgba->w, rgba->h}};
    const auto* row = static_cast<const Color*>(rgba->pixels);
    for (int y = 0; y < rgba->h; ++y, row += rgba->pitch / bytes_a_pixel) {
        std::copy_n(row, rgba->w, &picture[{0, y}]);
    }
    return picture;
}

Picture load_picture(const std::filesystem::path& file) {
    if (is_aseprite_file(file)) {
        return load_first_frame(file);
    }
    const auto check = [&](Int2 size) { require_picture_size(size, file.string() + ": its size"); };
    const std::string bytes = read_file(file);
    check(announced_size(bytes));

    const std::string extension = file.extension().string(); // TGA files have no signature
    SDL_RWops* const stream = SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
    const Surface decoded{IMG_LoadTyped_RW(stream, 1, extension.empty() ? nullptr : &extension[1])};
    if (!decoded) {
        throw Error{"{}: it is damaged, or no image ({}); export it again as a PNG", file.string(),
                    bytes.empty() ? "it is empty" : IMG_GetError()};
    }
    check({decoded->w, decoded->h});
    const bool mislabelled = bytes.starts_with("\x89PNG") && decoded->format->BytesPerPixel == 2;
    return mislabelled ? grey_and_alpha_of(*decoded) : pixels_of(*decoded);
}

void save_png(const Picture& picture, const std::filesystem::path& file) {
    const Int2 size = picture.size();
    const Surface surface{SDL_CreateRGBSurfaceWithFormatFrom(const_cast<Color*>(picture.pixels().data()), size.x,
                                                             size.y, 32, size.x * bytes_a_pixel,
                                                             SDL_PIXELFORMAT_RGBA32)};
    std::string bytes;
    if (!surface || IMG_SavePNG_RW(surface.get(), appending_to(bytes).get(), 0) != 0) {
        throw Error{"{}: cannot write it: {}", file.string(), IMG_GetError()};
    }
    write_file(file, bytes);
}

} // namespace hooke
