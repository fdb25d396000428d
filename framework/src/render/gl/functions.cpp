#include "render/gl/functions.hpp"

#include <SDL_video.h>

#include <string_view>

namespace hooke {

void load_gl_functions() {
#define HOOKE_LOAD(name) name = reinterpret_cast<decltype(name)>(SDL_GL_GetProcAddress(#name)); // NOLINT
    HOOKE_GL_FUNCTIONS(HOOKE_LOAD)
#undef HOOKE_LOAD
}

bool is_gl_es() {
    const auto* const version = reinterpret_cast<const char*>(glGetString(GL_VERSION));
    return version != nullptr && std::string_view{version}.starts_with("OpenGL ES");
}

} // namespace hooke
