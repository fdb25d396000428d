#include "render/gl/gpu.hpp"

#include "render/api/display.hpp"
#include "render/gl/program_cache.hpp"
#include "render/gl/texture_cache.hpp"
#include "render/gl/vertex_stream.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

namespace hooke {
namespace {

// Whole pixels of a target, in OpenGL's terms.
struct Scissor {
    Int2 corner{};
    Int2 size{};
};

glm::vec4 fractions_of(Color color) { return glm::vec4{color.r, color.g, color.b, color.a} / 255.0F; }

Color straightened(Color color) {
    const auto divided = [&](int part) {
        return static_cast<std::uint8_t>(std::min((part * 255 + color.a / 2) / color.a, 255));
    };
    return color.a == 0 || color.a == 255 ? color
                                          : Color{divided(color.r), divided(color.g), divided(color.b), color.a};
}

void set_blend(Blend blend) {
    switch (blend) {
    case Blend::add: glBlendFunc(GL_ONE, GL_ONE); break;
    case Blend::multiply: glBlendFunc(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA); break;
    case Blend::screen: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR); break;
    default: glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    }
}

std::shared_ptr<Page> white_page() {
    auto page = std::make_shared<Page>(Page::Kind::art, Int2{1});
    *page->edit({}) = Color{};
    return page;
}

} // namespace

struct Gpu::Parts {
    const Display* display;
    Int2 window_size{};
    float time = 0.0F;
    std::shared_ptr<Page> white = white_page();
    std::shared_ptr<Page> backdrop;
    TextureCache textures;
    ProgramCache programs;
    VertexStream sprites{sizeof(SpriteInstance),
                         true,
                         {{3, GL_FLOAT, offsetof(SpriteInstance, position)},
                          {4, GL_UNSIGNED_SHORT, offsetof(SpriteInstance, piece.corner)},
                          {2, GL_UNSIGNED_SHORT, offsetof(SpriteInstance, piece.offset)},
                          {4, GL_FLOAT, offsetof(SpriteInstance, look.pivot)},
                          {4, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, look.tint)},
                          {4, GL_UNSIGNED_BYTE, offsetof(SpriteInstance, look.flash)}}};
    VertexStream mesh{
        sizeof(MeshVertex),
        false,
        {{4, GL_FLOAT, offsetof(MeshVertex, position)}, {4, GL_UNSIGNED_BYTE, offsetof(MeshVertex, color)}}};
    VertexStream boxes{sizeof(LightInstance), true, {{4, GL_FLOAT, 0}, {4, GL_FLOAT, 16}, {4, GL_FLOAT, 32}}};
    GlName no_vertices = GlName::vertex_array();

    Int2 size_of(const Pass& pass) const { return pass.target ? pass.target->size() : window_size; }

    // Binds the pass's target, and clips to it. A page's top row is its first, and the window's is its last.
    Scissor bind_target(const Pass& pass) {
        display->make_current();
        glBindFramebuffer(GL_FRAMEBUFFER, pass.target ? textures.framebuffer_of(*pass.target) : 0);
        const Int2 whole = size_of(pass);
        const Int2 first = glm::clamp(glm::round(pass.clip.min), Vec2{}, Vec2{whole});
        const Int2 end = glm::clamp(glm::round(pass.clip.max), Vec2{first}, Vec2{whole});
        const Scissor scissor{{first.x, pass.target ? first.y : whole.y - end.y}, end - first};
        glViewport(0, 0, whole.x, whole.y);
        glScissor(scissor.corner.x, scissor.corner.y, scissor.size.x, scissor.size.y);
        return scissor;
    }

    void copy_backdrop(const Pass& pass) {
        const Int2 room = glm::max(size_of(pass), backdrop ? backdrop->size() : Int2{});
        if (!backdrop || backdrop->size() != room) {
            backdrop = std::make_shared<Page>(Page::Kind::target, room);
        }
        display->make_current();
        const GLuint copy = textures.framebuffer_of(*backdrop);
        const auto [from, size] = bind_target(pass);
        const Int2 to = from + size;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, copy);
        glBlitFramebuffer(from.x, from.y, to.x, to.y, from.x, from.y, to.x, to.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        textures.bind(*backdrop, backdrop_unit);
    }

    // Sets all that a draw call needs but its vertices.
    const Program& prepare(Geometry geometry, const Pass& pass, const Material& material) {
        const bool copies = needs_backdrop(material.blend, pass);
        if (copies) {
            copy_backdrop(pass);
        }
        bind_target(pass);
        set_blend(copies ? Blend::normal : material.blend);
        const Page& page = material.page ? *material.page : *white;
        const bool filtered = material.page != nullptr && !pass.nearest;
        textures.bind(page, page_unit, filtered || page.smooth());

        const bool sharp = filtered && !page.smooth() && geometry != Geometry::mesh;
        const Program& program = programs.use({geometry, sharp, copies}, material);
        const Vec2 flip{1.0F, pass.target ? 1.0F : -1.0F};
        const Projection& projection = pass.projection;
        program.set_pass(
            std::array<glm::vec4, 4>{{{projection.eye, projection.axis},
                                      {projection.origin, projection.exact ? 1.0F : 0.0F, time},
                                      {2.0F * flip / Vec2{size_of(pass)}, -flip},
                                      {1.0F / Vec2{page.size()}, static_cast<int>(material.blend), 0.0F}}});
        return program;
    }
};

Gpu::Gpu(const Display& display) {
    static_assert(sizeof(ShadowInstance) == sizeof(LightInstance));
    display.make_current();
    parts_ = std::make_unique<Parts>(Parts{&display});
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    glDisable(GL_DITHER);
}

Gpu::~Gpu() { parts_->display->make_current(); }

void Gpu::begin_frame() {
    parts_->display->make_current();
    parts_->window_size = glm::max(parts_->display->pixel_size(), 1);
    parts_->textures.sweep();
    parts_->programs.sweep();
}

void Gpu::set_time(float seconds) { parts_->time = seconds; }

void Gpu::clear(const Pass& pass, Color color) {
    parts_->bind_target(pass);
    const Color stored = premultiplied(color);
    const glm::vec4 parts = fractions_of(stored);
    glClearColor(parts.r, parts.g, parts.b, pass.target ? parts.a : 1.0F);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Gpu::draw(const Pass& pass, const Material& material, std::span<const SpriteInstance> sprites) {
    parts_->prepare(Geometry::sprites, pass, material);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, parts_->sprites.fill(sprites));
}

void Gpu::draw(const Pass& pass, const Material& material, std::span<const MeshVertex> triangles) {
    parts_->prepare(Geometry::mesh, pass, material);
    glDrawArrays(GL_TRIANGLES, 0, parts_->mesh.fill(triangles));
}

void Gpu::draw(const Pass& pass, const Material& material, const CellRange& tiles) {
    const Program& program = parts_->prepare(Geometry::tiles, pass, material);
    parts_->textures.bind(*tiles.cells, cells_unit);
    parts_->textures.bind(*tiles.tiles, tiles_unit);
    const auto per_row = static_cast<unsigned>(tiles.tiles->size().x / 12);
    program.set_range(std::array<glm::vec4, 4>{{{tiles.first, tiles.step},
                                                {tiles.corner, tiles.cell_size},
                                                {tiles.count, std::countr_zero(per_row), per_row},
                                                fractions_of(tiles.tint)}});
    glBindVertexArray(parts_->no_vertices.get());
    glDrawArrays(GL_TRIANGLES, 0, 6 * tiles.count.x * tiles.count.y);
}

void Gpu::draw(const Pass& pass, std::span<const ShadowInstance> shadows) {
    parts_->prepare(Geometry::shadows, pass, {.blend = Blend::add});
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, parts_->boxes.fill(shadows));
}

void Gpu::draw(const Pass& pass, const Page& shadow_map, std::span<const LightInstance> lights) {
    parts_->prepare(Geometry::lights, pass, {.page = &shadow_map, .blend = Blend::add});
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, parts_->boxes.fill(lights));
}

void Gpu::light(const Pass& pass, const Page& light_map, std::span<const MeshVertex> triangles) {
    parts_->prepare(Geometry::mesh, pass, {.page = &light_map});
    glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE);
    glDrawArrays(GL_TRIANGLES, 0, parts_->mesh.fill(triangles));
}

Picture Gpu::read(const Pass& pass) {
    const auto [corner, size] = parts_->bind_target(pass);
    Picture picture{size};
    if (picture.pixels().empty()) {
        return picture;
    }
    glReadPixels(corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, &picture[{0, 0}]);
    for (Color& pixel : std::span{&picture[{0, 0}], picture.pixels().size()}) {
        pixel = pass.target ? straightened(pixel) : Color{pixel.r, pixel.g, pixel.b};
    }
    for (int y = 0; !pass.target && y < size.y / 2; ++y) {
        std::swap_ranges(&picture[{0, y}], &picture[{0, y}] + size.x, &picture[{0, size.y - 1 - y}]);
    }
    return picture;
}

} // namespace hooke
