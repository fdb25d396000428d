#pragma once

#include "app/panel/transport.hpp"

#include <string>

namespace hooke {

/// Draws the buttons that work a transport.
void draw_transport_bar(Transport& transport);

/// Works a transport if `event` is one of its keys, and returns whether it was.
bool press_transport_key(Transport& transport, const SDL_Event& event);

/// What a transport is doing, in a few words.
std::string describe(const Transport& transport);

} // namespace hooke
