#include "render/gl/texture_cache.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

struct TexelFormat {
    GLint stored;
    GLenum format;
    GLenum type;
    int pixels_a_texel;
};

TexelFormat format_of(const Page& page) {
    return page.kind() == Page::Kind::data ? TexelFormat{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 4}
                                           : TexelFormat{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 1};
}

void set_filter(bool linear) {
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, linear ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, linear ? GL_LINEAR : GL_NEAREST);
}

} // namespace

void TextureCache::sweep() {
    std::erase_if(copies_, [](const auto& entry) { return entry.second.page.expired(); });
}

void TextureCache::bind(const Page& page, GLuint unit, bool linear) {
    Copy& copy = copy_of(page);
    glActiveTexture(GL_TEXTURE0 + unit);
    if (copy.size != page.size()) {
        allocate(page, copy);
    }
    glBindTexture(GL_TEXTURE_2D, copy.texture.get());
    if (copy.revision != page.revision()) {
        upload_changes(page, copy);
    }
    if (std::exchange(copy.linear, linear) != linear) {
        set_filter(linear);
    }
}

GLuint TextureCache::framebuffer_of(const Page& page) {
    Copy& copy = copy_of(page);
    if (copy.framebuffer.get() == 0) {
        bind(page, 0);
        copy.framebuffer = GlName::framebuffer();
        glBindFramebuffer(GL_FRAMEBUFFER, copy.framebuffer.get());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, copy.texture.get(), 0);
    }
    return copy.framebuffer.get();
}

TextureCache::Copy& TextureCache::copy_of(const Page& page) {
    constexpr std::size_t usual_pages = 256; // so that drawing one for the first time seldom allocates
    copies_.reserve(usual_pages);
    auto found = std::ranges::lower_bound(copies_, &page, {}, [](const auto& entry) { return entry.first; });
    if (found == copies_.end() || found->first != &page) {
        found = copies_.emplace(found, &page, Copy{});
    }
    return found->second;
}

void TextureCache::allocate(const Page& page, Copy& copy) {
    copy = {.page = page.weak_from_this(), .texture = GlName::texture()};
    const auto [stored, format, type, pixels_a_texel] = format_of(page);
    const Int2 size{page.size().x / pixels_a_texel, page.size().y};
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (size.x > largest || size.y > largest) {
        throw Error{"cannot draw into {} x {} pixels: this OpenGL's limit is {} a side", size.x, size.y, largest};
    }
    const Picture blank{page.kind() == Page::Kind::target ? size : Int2{}};
    glBindTexture(GL_TEXTURE_2D, copy.texture.get());
    glTexImage2D(GL_TEXTURE_2D, 0, stored, size.x, size.y, 0, format, type,
                 (page.kind() == Page::Kind::target ? blank : page.pixels()).pixels().data());
    if (glGetError() == GL_OUT_OF_MEMORY) {
        throw Error{"there is no video memory left for {} x {} pixels; use fewer or smaller images", size.x, size.y};
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    set_filter(false);
    copy.size = page.size();
    copy.revision = page.revision();
}

void TextureCache::upload_changes(const Page& page, Copy& copy) {
    const auto changed = [&](int row) { return page.revision_of(row) > copy.revision; };
    int first = 0;
    int last = page.size().y - 1;
    while (first < last && !changed(first)) {
        ++first;
    }
    while (first < last && !changed(last)) {
        --last;
    }
    const auto [stored, format, type, pixels_a_texel] = format_of(page);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, page.size().x / pixels_a_texel, last - first + 1, format, type,
                    &page.pixels()[{0, first}]);
    copy.revision = page.revision();
}

} // namespace hooke
