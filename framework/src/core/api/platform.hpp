#pragma once

namespace hooke {

/// Whether the game is built for the web, where a menu has no need of Quit, say.
#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

} // namespace hooke
