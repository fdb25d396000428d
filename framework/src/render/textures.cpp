#include "render/textures.hpp"

#include "render/surface.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>

namespace hooke {
namespace {

constexpr std::size_t enlarged_area_limit = std::size_t{1} << 22U; // pixels: 16 MB a texture
constexpr int enlarged_side_limit = 4096;

Picture enlarged(const Picture& picture, int times) {
    Picture large{picture.size() * times};
    for (int y = 0; y < picture.size().y; ++y) {
        Color* const row = &large[{0, y * times}];
        for (int x = 0; x < picture.size().x; ++x) {
            std::fill_n(&large[{x * times, y * times}], times, picture[{x, y}]);
        }
        for (int copy = 1; copy < times; ++copy) {
            std::copy_n(row, large.size().x, &large[{0, y * times + copy}]);
        }
    }
    return large;
}

} // namespace

void Textures::begin_frame(int enlargement) {
    enlargement_ = enlargement;
    std::erase_if(uploads_, [](const auto& entry) { return entry.second.page.expired(); });
}

SDL_Texture* Textures::of(const Page& page, bool smooth) {
    Upload& kept = uploads_[&page];
    const int enlargement = enlargement_of(page);
    if (kept.enlargement != enlargement || kept.revision != page.revision) {
        kept = upload(page, enlargement);
    }
    const bool would_blur = 2 * enlargement < enlargement_;
    const bool linear = page.antialiased || (smooth && !would_blur);
    if (linear != kept.linear) {
        SDL_RenderFlush(renderer_); // the filter changes at once, even for batches that wait
        SDL_SetTextureScaleMode(kept.texture.get(), linear ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        kept.linear = linear;
    }
    return kept.texture.get();
}

int Textures::enlargement_of(const Page& page) const {
    const Int2 size = page.pixels.size();
    int times = page.antialiased ? 1 : enlargement_;
    while (times > 1 && (std::max(size.x, size.y) * times > enlarged_side_limit ||
                         page.pixels.pixels().size() * static_cast<std::size_t>(times * times) > enlarged_area_limit)) {
        --times;
    }
    return times;
}

Textures::Upload Textures::upload(const Page& page, int enlargement) const {
    const Int2 size = page.pixels.size() * enlargement;
    Upload made{.page = page.weak_from_this(), .revision = page.revision, .enlargement = enlargement};
    made.texture.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, size.x, size.y));
    if (!made.texture) {
        throw Error{"cannot draw an image of {} x {} pixels ({}); cut it up", size.x, size.y, SDL_GetError()};
    }
    const Picture large = enlargement > 1 ? enlarged(page.pixels, enlargement) : Picture{};
    const Picture& pixels = enlargement > 1 ? large : page.pixels;
    SDL_UpdateTexture(made.texture.get(), nullptr, pixels.pixels().data(), size.x * bytes_a_pixel);
    SDL_SetTextureBlendMode(made.texture.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(made.texture.get(), SDL_ScaleModeNearest);
    return made;
}

} // namespace hooke
