#include "render/page.hpp"

#include <algorithm>
#include <utility>

namespace hooke {

void Page::grow(Int2 size) {
    size = glm::max(size, size_);
    if (size != size_ && kind_ != Kind::target) {
        const Picture old = std::exchange(pixels_, Picture{size});
        for (int y = 0; y < size_.y; ++y) {
            std::copy_n(&old[{0, y}], size_.x, &pixels_[{0, y}]);
        }
        row_revisions_.assign(static_cast<std::size_t>(size.y), ++revision_);
    }
    size_ = size;
}

} // namespace hooke
