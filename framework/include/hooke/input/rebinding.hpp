#pragma once

#include <hooke/core/setting.hpp>
#include <hooke/input/input_frame.hpp>

#include <span>
#include <string>
#include <string_view>

// A binding is a setting such as `keys.jump`, `keys_2.jump` or `pad.jump`, and a control is a key or a button.
namespace hooke {

/// Whether the event is a press of Escape or of a pad's Start. These stay with `pause`, and cancel a rebinding.
bool is_reserved(const InputEvent& press);

/// The settings to change so that `control` alone works `binding`. Throws `Error` for an unknown name.
///
/// Each of `rivals` loses that control, unless the two share one in `defaults`. A rival that is left with none gets
/// one that `binding` had; if there is none to give, nothing changes. `pause` always keeps the reserved control.
Overrides rebind(std::string_view binding, std::string_view control, std::span<const std::string> rivals,
                 const Overrides& values, const Overrides& defaults);

/// A binding's controls as a player reads them, such as "Space, Z" or "L-stick up", or the first `most` of them.
///
/// Letters are those of the keyboard's layout, so show this, and let nothing in play depend on it.
std::string binding_label(const Overrides& values, std::string_view binding, std::size_t most = 99);

} // namespace hooke
