#include "render/api/display.hpp"

#include <emscripten.h>

namespace hooke {

// SDL would enlarge the canvas alone, and leave the page's touch controls behind.
void Display::set_fullscreen(bool fullscreen) const { EM_ASM(Module.setFullscreen?.(Boolean($0)), fullscreen);
}

void Display::set_vsync(bool /*vsync*/) const {} // a browser always waits

} // namespace hooke
