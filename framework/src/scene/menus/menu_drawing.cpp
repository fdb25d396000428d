#include "core/api/utf8.hpp"
#include "scene/menus/menu_layout.hpp"

#include <hooke/scene/scene.hpp>

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

TextStyle letters_of(const MenuStyle& style, Color color, float align_x) {
    return {.color = color, .scale = style.text_scale, .align = {align_x, 0.5F}, .font = style.font};
}

// Text that is being typed loses its start, and any other its end.
std::string cut_to_fit(std::string_view text, float width, const TextStyle& letters, bool keep_end) {
    constexpr std::size_t most_characters = 200; // more than any row holds
    std::string cut{text};
    const std::size_t length = count_characters(text);
    for (std::size_t kept = std::min(length, most_characters); kept-- > 0 && measure_text(cut, letters).x > width;) {
        cut = keep_end ? fmt::format("..{}", text.substr(first_characters(text, length - kept).size()))
                       : fmt::format("{}..", first_characters(text, kept));
    }
    return cut;
}

void draw_plain_panel(Canvas& canvas, const MenuPanel& panel, const MenuStyle& style) {
    const Rect rim = panel.rect.grown(style.padding);
    canvas.rect(rim.grown(2.0F), {.color = style.highlight, .fill = true});
    canvas.rect(rim, {.color = style.panel, .fill = true});
    TextStyle heading = letters_of(style, style.accent, 0.5F);
    heading.scale *= 1.5F;
    canvas.text(panel.title_center, panel.title, heading);
}

void draw_plain_row(Canvas& canvas, const MenuRow& row, const MenuStyle& style) {
    constexpr int steps = 10;
    if (row.selected) {
        canvas.rect(row.rect.grown(-1.0F), {.color = style.highlight, .fill = true});
    }
    const float y = row.rect.center().y + 1.0F;
    const Color resting = row.enabled ? style.text : style.disabled_text;
    canvas.text({row.rect.min.x + style.indent, y}, row.label,
                letters_of(style, row.selected ? style.selected_text : resting, 0.0F));
    canvas.text({row.rect.max.x - style.value_indent, y}, row.note,
                letters_of(style, row.enabled ? style.accent : resting, 1.0F));
    const Vec2 cell = row.gauge_rect.size() / Vec2{steps, 1};
    for (int step = 0; row.gauge && step < steps; ++step) {
        const Color color = step < std::lround(*row.gauge * steps) ? style.accent : style.disabled_text;
        canvas.rect(Rect::at(row.gauge_rect.min + Vec2{cell.x * static_cast<float>(step) + 2.0F, 0}, cell - Vec2{2, 0}),
                    {.color = color, .fill = true});
    }
}

void draw_scroll_bar(Canvas& canvas, const MenuLayout& layout, std::size_t rows, const MenuStyle& style) {
    if (const std::optional<Rect> bar = layout.scroll_bar()) {
        const auto y_of = [&](std::size_t row) {
            return std::round(glm::mix(bar->min.y, bar->max.y, static_cast<float>(row) / static_cast<float>(rows)));
        };
        canvas.rect(*bar, {.color = style.highlight, .fill = true});
        canvas.rect({{bar->min.x, y_of(layout.first())}, {bar->max.x, y_of(layout.first() + layout.count())}},
                    {.color = style.accent, .fill = true});
    }
}

// On a strip of its own, since a style may have no panel.
void draw_hint(Canvas& canvas, const MenuLayout& layout, std::string_view hint, const MenuStyle& style) {
    TextStyle letters = letters_of(style, style.text, 0.5F);
    letters.scale = layout.hint_scale();
    const std::string text = cut_to_fit(hint, layout.page().size().x, letters, false);
    const Vec2 size = measure_text(text, letters);
    const Vec2 center{layout.page().center().x, layout.page().max.y - size.y / 2.0F};
    canvas.rect(Rect::around(center, size + Vec2{12.0F, 2.0F}), {.color = style.panel, .fill = true});
    canvas.text(center, text, letters);
}

} // namespace

void MenuStack::draw(Canvas& screen) const {
    if (pages_.empty()) {
        return;
    }
    const MenuStyle& style = def_.style;
    const MenuPage& page = top().page;
    const MenuLayout laid = shown_layout();
    View zoomed = screen.view(); // which a scene may have shifted, to slide the menu in
    zoomed.pose.position /= laid.zoom();
    zoomed.pose.zoom *= laid.zoom();
    Canvas canvas = screen.through(zoomed);

    const MenuPanel panel{laid.page(),
                          style.title_height > 0.0F ? translated(page.title) : "",
                          {laid.page().center().x, laid.page().min.y + std::round(0.4F * style.title_height)}};
    style.draw_panel ? style.draw_panel(canvas, panel) : draw_plain_panel(canvas, panel, style);
    for (std::size_t index = laid.first(); index < laid.first() + laid.count(); ++index) {
        draw_row(canvas, laid, index);
    }
    draw_scroll_bar(canvas, laid, menu().items().size(), style);
    if (page.hint) {
        draw_hint(canvas, laid, translated(page.hint()), style);
    }
}

void MenuStack::draw_row(Canvas& canvas, const MenuLayout& laid, std::size_t index) const {
    constexpr float gap = 8.0F;
    const MenuStyle& style = def_.style;
    const Menu::Item& item = menu().items()[index];
    MenuRow row{.scene = *scene_,
                .rect = laid.row(index),
                .label = translated(item.label),
                .gauge_rect = laid.gauge(index),
                .selected = index == menu().cursor(),
                .enabled = item.is_live()};
    std::string note;
    if (item.gauge) {
        row.gauge = item.gauge();
    } else if (item.note) {
        const TextStyle letters = letters_of(style, {}, 0.0F);
        const float taken = style.indent + measure_text(row.label, letters).x + gap + style.value_indent;
        note = cut_to_fit(translated(item.note()), row.rect.size().x - taken, letters, row.selected && prompting());
        row.note = note;
    }
    style.draw_row ? style.draw_row(canvas, row) : draw_plain_row(canvas, row, style);
}

} // namespace hooke
