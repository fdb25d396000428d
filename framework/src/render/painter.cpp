#include "render/painter.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr float enlargement_limit = 6.0F;
constexpr std::size_t usual_point_count = 1024;

} // namespace

SDL_Rect whole_pixels(const Rect& area) {
    const Int2 first{glm::round(area.min)};
    const Int2 size = Int2{glm::round(area.max)} - first;
    return {first.x, first.y, size.x, size.y};
}

Painter::Painter(SDL_Renderer* renderer) : renderer_{renderer}, textures_{renderer} {
    scratch_.reserve(usual_point_count);
}

void Painter::begin_frame(float scale, bool pixel_art) {
    count_ = 0; // what an abandoned frame left
    page_.reset();
    counts_ = {};
    pixel_art_ = pixel_art;
    textures_.begin_frame(pixel_art ? 1 : static_cast<int>(std::clamp(std::round(scale), 1.0F, enlargement_limit)));
    clip(std::nullopt);
}

void Painter::clip(const std::optional<Rect>& area) {
    if (area != clip_) {
        flush();
        clip_ = area;
        const SDL_Rect pixels = whole_pixels(area.value_or(Rect{}));
        SDL_RenderSetClipRect(renderer_, area ? &pixels : nullptr);
    }
}

void Painter::flush() {
    const int quads = static_cast<int>(std::exchange(count_, 0));
    if (quads == 0) {
        return;
    }
    SDL_Texture* const texture = page_ ? textures_.of(*page_, smooth_ && !pixel_art_) : nullptr;
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    if (SDL_RenderGeometry(renderer_, texture, vertices_.data(), quads * int{vertices_a_quad}, nullptr, 0) != 0) {
        throw Error{"cannot draw: {}", SDL_GetError()};
    }
    if (quads == batch_size) {
        SDL_RenderFlush(renderer_); // or SDL would gather the whole crowd, far beyond the cache
    }
    ++counts_.draw_calls;
    counts_.quads += quads;
}

void Painter::start_batch(const Page* page, bool smooth) {
    flush();
    page_ = page ? page->shared_from_this() : nullptr;
    smooth_ = smooth;
}

} // namespace hooke
