#include "scene/menus/menu_layout.hpp"
#include "scene/menus/menu_mouse.hpp"

#include <hooke/scene/scene.hpp>
#include <hooke/scene/text_field.hpp>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace hooke {

MenuStack::MenuStack(Scene& scene, MenuDef def, MenuPlacement placement)
    : scene_{&scene}, def_{std::move(def)}, placement_{placement} {
    const MenuStyle& style = def_.style;
    for (const float size : {style.row_height, style.text_scale, style.gauge_width, style.zoom.value_or(1.0F)}) {
        if (!std::isfinite(size) || size <= 0.0F) {
            throw Error{"a menu's row_height, text_scale, gauge_width and zoom cannot be {}; give more than zero",
                        size};
        }
    }
    for (const ListedAction& action : def_.actions) {
        scene.input().bindings().index_of(action.name);
    }
}

MenuStack::~MenuStack() = default;

void MenuStack::push(MenuPage page) {
    page.width = page.width > 0.0F ? page.width : width_of(page);
    if (!page.back && !pages_.empty()) {
        page.back = [this] { pop(); };
    }
    Menu rows{std::exchange(page.items, {}), page.back};
    pages_.push_back({std::move(page), std::move(rows)});
}

void MenuStack::pop() {
    prompt_ = nullptr;
    if (!pages_.empty()) {
        pages_.pop_back();
    }
}

Menu::Event MenuStack::update(float dt) {
    if (pages_.empty()) {
        return Menu::Event::none;
    }
    const Input& input = scene_->input();
    input.capture(Capture::menu);
    const Vec2 pointer = input.screen_pointer();
    const bool pointer_moved = std::exchange(pointer_, pointer).value_or(pointer) != pointer;

    Menu::Event event = Menu::Event::none;
    if (!prompt_) {
        pages_.back().first_row = layout(input.screen_size()).first();
        event = pages_.back().menu.update(input);
        if (event == Menu::Event::none) {
            event = follow_mouse(pages_.back(), layout(input.screen_size()), input, pointer_moved);
        }
    }
    if (auto step = std::exchange(prompt_, nullptr)) {
        if (!step(dt)) {
            event = Menu::Event::picked;
        } else if (!prompt_) {
            prompt_ = std::move(step);
        }
    }
    if (event != Menu::Event::none && def_.style.play_sound) {
        def_.style.play_sound(scene_->audio(), event);
    }
    return event;
}

Menu::Item MenuStack::link(std::string label, std::function<MenuPage(MenuStack&)> make) {
    return {std::move(label), [this, page = std::move(make)] { push(page(*this)); }};
}

Menu::Item MenuStack::back_item(std::string label) {
    return {std::move(label), [this] { pop(); }};
}

Menu::Item MenuStack::text_item(std::string label, std::string text, std::function<void(const std::string&)> on_enter,
                                std::size_t max_length) {
    struct Value {
        std::string text;
        std::optional<TextField> field; // while it is typed
    };
    const auto value = std::make_shared<Value>(Value{std::move(text)});
    const auto type = [this, value, tell = std::move(on_enter)](float /*dt*/) {
        const Input& input = scene_->input();
        const bool clicked = input.captured() == Capture::text && input.pressed_by_anyone("click");
        const TextField::Event event = clicked ? TextField::Event::entered : value->field->update(input);
        if (event == TextField::Event::entered) {
            value->text = value->field->text();
            tell(value->text);
        } else if (event != TextField::Event::cancelled) {
            return true;
        }
        value->field.reset();
        return false;
    };
    const auto begin = [this, value, type, max_length] {
        value->field.emplace(value->text, max_length);
        prompt(type);
    };
    const auto note = [value] { // the blank keeps a player's word from being translated
        const std::optional<TextField>& field = value->field;
        return ' ' + (field ? std::string{field->text()}.insert(field->cursor(), "|") : value->text);
    };
    return {.label = std::move(label), .pick = begin, .note = note};
}

std::size_t MenuStack::size() const { return pages_.size(); }

const Menu& MenuStack::menu() const { return top().menu; }

std::optional<Rect> MenuStack::row_rect(std::string_view label) const {
    const MenuLayout laid = shown_layout();
    for (std::size_t index = laid.first(); index < laid.first() + laid.count(); ++index) {
        if (menu().items()[index].label == label) {
            return Rect{laid.row(index).min * laid.zoom(), laid.row(index).max * laid.zoom()};
        }
    }
    return std::nullopt;
}

std::string_view MenuStack::translated(std::string_view text) const {
    const auto found = def_.translations.find(text);
    return found == def_.translations.end() ? text : found->second;
}

const OpenPage& MenuStack::top() const {
    if (pages_.empty()) {
        throw Error{"no page of the menu is open; push one first"};
    }
    return pages_.back();
}

// Values do not count, since they differ from one player to the next, and a replay's mouse must find the same rows.
float MenuStack::width_of(const MenuPage& page) const {
    const MenuStyle& style = def_.style;
    const auto width = [&](std::string_view text) {
        return measure_text(translated(text), {.scale = style.text_scale, .font = style.font}).x;
    };
    float widest = style.title_height > 0.0F ? width(page.title) * 1.5F : 0.0F;
    for (const Menu::Item& item : page.items) {
        widest = std::max(widest, width(item.label) + (item.gauge || item.note ? page.value_width : 0.0F));
    }
    return std::max(2.0F * std::ceil((style.indent + widest + style.value_indent) / 2.0F), style.min_width);
}

MenuLayout MenuStack::layout(Vec2 screen) const { return {top(), def_.style, placement_, screen}; }

// A replay may be shown on another screen than the one that its mouse was on.
MenuLayout MenuStack::shown_layout() const { return layout(scene_->camera().settings().view.size()); }

} // namespace hooke
