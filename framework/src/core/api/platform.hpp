#pragma once

namespace hooke {

/// Whether the game is built for the web. Nothing in play may depend on it, or a replay would hold in one place only.
#ifdef __EMSCRIPTEN__
inline constexpr bool in_browser = true;
#else
inline constexpr bool in_browser = false;
#endif

} // namespace hooke
