#include "render/batcher.hpp"

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

constexpr std::size_t usual_point_count = 1024;

} // namespace

Batcher::Batcher(const Display& display) : gpu_{display} { scratch_.reserve(usual_point_count); }

void Batcher::begin_frame(bool pixel_art) {
    drop_batch();
    counts_ = {};
    pixel_art_ = pixel_art;
    std::erase_if(spares_, [](const Spare& spare) { return !spare.wanted; });
    for (Spare& spare : spares_) {
        spare.wanted = false;
    }
    gpu_.begin_frame();
}

void Batcher::use(const Pass& pass) {
    if (pass != pass_) {
        flush();
        if (pass.target != pass_.target) {
            target_ = pass.target ? pass.target->shared_from_this() : nullptr;
        }
        pass_ = pass;
    }
}

void Batcher::flush() {
    const std::span<const SpriteInstance> sprites{sprites_.data(), sprite_count_};
    const std::span<const MeshVertex> vertices{vertices_.data(), vertex_count_};
    const std::shared_ptr<const Page> page = std::move(page_);
    const Shader shader = std::move(shader_);
    drop_batch(); // first, in case drawing throws
    const bool shows_itself = page && page == target_;
    if ((sprites.empty() && vertices.empty()) || shows_itself) {
        return;
    }
    const Material material{page.get(), blend_, shader.state().get(), uniforms_};
    if (sprites.empty()) {
        gpu_.draw(pass_, material, vertices);
    } else {
        gpu_.draw(pass_, material, sprites);
    }
    ++counts_.draw_calls;
    counts_.quads += static_cast<int>(sprites.size() + (vertices.size() + 3) / 6);
}

std::span<SpriteInstance> Batcher::reserve_sprites(const Page* page, Blend blend, const Shader& shader) {
    if (sprite_count_ == 0 || sprite_count_ == sprites_.size() || !continues(page, blend, shader)) {
        start_batch(page, blend, shader);
    }
    return std::span{sprites_}.subspan(sprite_count_);
}

void Batcher::add_triangles(std::span<const MeshVertex> corners, const Page* page, Blend blend, const Shader& shader) {
    if (vertex_count_ == 0 || vertex_count_ + corners.size() > vertices_.size() || !continues(page, blend, shader)) {
        start_batch(page, blend, shader);
    }
    std::ranges::copy(corners, &vertices_[vertex_count_]);
    vertex_count_ += corners.size();
}

Gpu& Batcher::gpu(int quads) {
    ++counts_.draw_calls;
    counts_.quads += quads;
    return gpu();
}

Gpu& Batcher::gpu() {
    flush();
    return gpu_;
}

std::shared_ptr<const Page> Batcher::borrow_target(Int2 size) {
    const auto free = std::ranges::find_if(
        spares_, [size](const Spare& spare) { return spare.target.use_count() == 1 && spare.target->size() == size; });
    Spare& spare = free != spares_.end()
                       ? *free
                       : spares_.emplace_back(Spare{std::make_shared<Page>(Page::Kind::target, size, true)});
    spare.wanted = true;
    return spare.target;
}

bool Batcher::continues(const Page* page, Blend blend, const Shader& shader) const {
    return page == page_.get() && blend == blend_ && shader == shader_ &&
           (!shader || shader.state()->values == uniforms_);
}

void Batcher::start_batch(const Page* page, Blend blend, const Shader& shader) {
    flush();
    page_ = page ? page->shared_from_this() : nullptr;
    blend_ = blend;
    shader_ = shader;
    if (shader) {
        uniforms_ = shader.state()->values;
    }
}

void Batcher::drop_batch() {
    sprite_count_ = vertex_count_ = 0;
    page_.reset();
    shader_ = {};
}

} // namespace hooke
