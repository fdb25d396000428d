#pragma once

#include <hooke/core/rect.hpp>
#include <hooke/render/font.hpp>
#include <hooke/scene/menu.hpp>

#include <functional>
#include <optional>
#include <string_view>

namespace hooke {

class Audio;
class Canvas;
class Scene;

/// What lies behind a page's rows, to draw.
struct MenuPanel {
    Rect rect;              ///< Holds the title, the rows and the hint. The style's padding is outside it.
    std::string_view title; ///< Empty for none.
    Vec2 title_center{};    ///< Where the title goes.
};

/// One row, to draw.
struct MenuRow {
    const Scene& scene;         ///< For its assets and its time.
    Rect rect;                  ///< In the style's pixels, as is the canvas.
    std::string_view label;     ///< Translated. It goes at the left.
    std::string_view note;      ///< A value in words, cut to fit. It goes at the right.
    std::optional<float> gauge; ///< A value from 0 to 1.
    Rect gauge_rect;            ///< Where the mouse finds the gauge.
    bool selected = false;      ///< Whether the cursor is on it.
    bool enabled = true;        ///< Whether it can be chosen.
};

/// How menus look and sound. Change its colours and sizes, or draw the parts yourself.
struct MenuStyle {
    Font font;               ///< Empty for the built-in one.
    float text_scale = 2.0F; ///< Of the rows' letters.

    Color text = Color::rgb(0xB8C4D6);                  ///< Of labels and hints.
    Color selected_text = Color::rgb(0xFFFFFF);         ///< Of the selected row's label.
    Color disabled_text = Color::rgb(0x5D6880);         ///< Of a row that cannot be chosen.
    Color accent = Color::rgb(0xFFC145);                ///< Of titles, values and the scroll bar.
    Color highlight = Color::rgb(0x39445E);             ///< Behind the selected row, and round the panel.
    Color panel = Color::rgb(0x1B2030);                 ///< Also behind a hint.
    Color backdrop = Color::rgb(0x0B0D14).faded(0.55F); ///< Over a paused game.

    float row_height = 24.0F;   ///< In the style's pixels, like the sizes below.
    float title_height = 34.0F; ///< Zero leaves titles out.
    float padding = 14.0F;      ///< Between a page and the rim of its panel.
    float indent = 12.0F;       ///< From a row's left to its label.
    float value_indent = 10.0F; ///< From a row's right to its value.
    float gauge_width = 80.0F;  ///< Of all ten steps.
    float min_width = 160.0F;   ///< Of a page that fits its labels.
    std::optional<float> zoom;  ///< Screen pixels to one of those above. Empty suits the screen: 1 at 640 x 360.

    std::function<void(Canvas&, const MenuPanel&)> draw_panel; ///< Empty draws a plain one.
    std::function<void(Canvas&, const MenuRow&)> draw_row;     ///< Empty draws a plain one.
    std::function<void(Audio&, Menu::Event)> play_sound;       ///< Empty is silent.
};

} // namespace hooke
