#pragma once

#include <functional>

namespace bots {

/// Runs `attempt` in a copy of this process, so that the game here is untouched. Returns its score, from 0 to 255.
int rehearse(const std::function<int()>& attempt);

} // namespace bots
