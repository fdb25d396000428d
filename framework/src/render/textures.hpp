#pragma once

#include "render/page.hpp"

#include <hooke/core/owned.hpp>

#include <SDL.h>

#include <memory>
#include <unordered_map>

namespace hooke {

/// The textures of one renderer: one for each page that has been drawn, for as long as that page lives.
///
/// Pixel art that is turned, or scaled by a fraction, shimmers under the nearest filter and blurs under the linear one.
/// So each texture is enlarged by whole pixels to about the window's scale, and then filtered: the art's pixels keep
/// their flat colours, and only their rims blend, over about one pixel of the display.
class Textures {
public:
    /// Makes its textures with `renderer`, which must outlive it.
    explicit Textures(SDL_Renderer* renderer) : renderer_{renderer} {}

    /// Frees the textures of dead pages, and says how many times to enlarge the others.
    void begin_frame(int enlargement);
    /// The page's up-to-date texture, set to the linear filter if it should be `smooth`. Throws `Error`.
    SDL_Texture* of(const Page& page, bool smooth);

private:
    struct Upload {
        std::weak_ptr<const Page> page; // also keeps another page from taking its address
        Owned<SDL_Texture, SDL_DestroyTexture> texture;
        unsigned revision = 0;
        int enlargement = 0;
        bool linear = false;
    };

    int enlargement_of(const Page& page) const;
    Upload upload(const Page& page, int enlargement) const;

    SDL_Renderer* renderer_;
    std::unordered_map<const Page*, Upload> uploads_;
    int enlargement_ = 1;
};

} // namespace hooke
