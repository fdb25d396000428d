#include "render/atlas.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/render_target.hpp>

#include <algorithm>

namespace hooke {

RenderTarget::RenderTarget(Int2 size) {
    constexpr int side_limit = 8192; // so that its pixels would fit a `Picture`
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > side_limit) {
        throw Error{"a RenderTarget cannot be {} x {}; give 1 to {} pixels a side", size.x, size.y, side_limit};
    }
    Packed packed;
    packed.frames.push_back(Frame::whole(*packed.pages.emplace_back(std::make_shared<Page>(Page::Kind::target, size))));
    sheet_ = std::make_shared<const SpriteSheet>(std::make_shared<const Atlas>(std::move(packed)));
}

} // namespace hooke
