#pragma once

#include "render/gl/name.hpp"
#include "render/page.hpp"

#include <memory>
#include <utility>
#include <vector>

namespace hooke {

/// The textures of one context: one for each page that has been drawn, for as long as that page lives.
class TextureCache {
public:
    /// Frees the textures of dead pages.
    void sweep();
    /// Binds the page's up-to-date texture to a unit. Throws `Error` if it is too large.
    void bind(const Page& page, GLuint unit, bool linear = false);
    /// The framebuffer of a page that is a target. Making one disturbs the bindings. Throws `Error`.
    GLuint framebuffer_of(const Page& page);

private:
    struct Copy {
        std::weak_ptr<const Page> page; // also keeps another page from taking its address
        GlName texture;
        GlName framebuffer;
        Int2 size{};
        std::uint64_t revision = 0;
        bool linear = false;
    };

    Copy& copy_of(const Page& page);
    static void allocate(const Page& page, Copy& copy);
    static void upload_changes(const Page& page, Copy& copy);

    std::vector<std::pair<const Page*, Copy>> copies_; // in order of address
};

} // namespace hooke
