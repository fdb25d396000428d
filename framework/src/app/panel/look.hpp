#pragma once

#include "app/palette.hpp"

#include <hooke/core/math.hpp>

#include <imgui.h>

#include <string_view>

namespace hooke {

namespace palette {

inline constexpr Color text = Color::rgb(0xE4E8F0);
inline constexpr Color faint = Color::rgb(0x8A94A8);
inline constexpr Color field = Color::rgb(0x222734);
inline constexpr Color unsaved = target;
inline constexpr Color fault = Color::rgb(0xFF7B84);

} // namespace palette

/// A colour as ImGui draws with it.
inline ImU32 packed(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
/// A point as ImGui takes it.
inline ImVec2 to_gui(Vec2 point) { return {point.x, point.y}; }
/// One of ImGui's points.
inline Vec2 from_gui(ImVec2 point) { return {point.x, point.y}; }

/// Gives the current ImGui context the panel's colours and spacing.
void apply_look();
/// Writes text, wrapped to the window.
void write_text(std::string_view text, Color color = palette::text);
/// Puts the next item beside the last, `gap` away, if there is room for `width` there. Returns whether so.
bool continue_line(float width, float gap = 6.0F);

} // namespace hooke
