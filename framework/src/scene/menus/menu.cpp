#include <hooke/scene/menu.hpp>

#include <hooke/config/config.hpp>
#include <hooke/core/error.hpp>
#include <hooke/input/input.hpp>

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

template <class T>
std::function<T()> option_reader(const Config& config, std::string setting, std::string_view mend) {
    if (!std::holds_alternative<T>(config.value(setting))) {
        throw Error{"{} does not suit this kind of menu item; give it {}", setting, mend};
    }
    return [&config, setting = std::move(setting)] { return std::get<T>(config.value(setting)); };
}

} // namespace

Menu::Item Menu::slider(Config& config, std::string label, std::string setting) {
    const auto value = option_reader<float>(config, setting, "a number from 0 to 1");
    const auto adjust = [&config, setting, value](int way) {
        const float tenths = std::round(value() * 10.0F) + static_cast<float>(way);
        config.set_option(setting, std::clamp(tenths / 10.0F, 0.0F, std::max(value(), 1.0F)));
    };
    const auto slide = [&config, setting = std::move(setting)](float share) { config.set_option(setting, share); };
    return {.label = std::move(label), .adjust = adjust, .gauge = value, .slide = slide};
}

Menu::Item Menu::toggle(Config& config, std::string label, std::string setting) {
    const auto is_on = option_reader<bool>(config, setting, "a switch");
    const auto flip = [&config, setting = std::move(setting), is_on](auto... /*way*/) {
        config.set_option(setting, !is_on());
    };
    return {
        .label = std::move(label), .pick = flip, .adjust = flip, .note = [is_on] { return is_on() ? "On" : "Off"; }};
}

Menu::Menu(std::vector<Item> items, std::function<void()> back)
    : items_{std::move(items)}, back_{std::move(back)},
      cursor_{static_cast<std::size_t>(std::ranges::find_if(items_, &Item::is_live) - items_.begin())} {
    if (cursor_ == items_.size()) {
        throw Error{"a menu has nothing to choose; give one of its items a .pick or an .adjust"};
    }
}

void Menu::select(std::size_t index) {
    if (index < items_.size() && items_[index].is_live()) {
        cursor_ = index;
    }
}

Menu::Event Menu::update(const Input& input) {
    const auto pressed = [&](std::string_view action) { return input.pressed_by_anyone(action); };
    const auto call = [](auto copy, auto... arguments) { copy(arguments...); }; // the copy outlives a replaced menu
    const Item& item = items_[cursor_];
    if (pressed("up") != pressed("down")) {
        const std::size_t step = pressed("down") ? 1 : items_.size() - 1;
        do {
            cursor_ = (cursor_ + step) % items_.size();
        } while (!items_[cursor_].is_live());
        return Event::moved;
    }
    if (pressed("left") != pressed("right") && item.adjust) {
        call(item.adjust, pressed("right") ? 1 : -1);
        return Event::adjusted;
    }
    if (pressed("confirm") && item.pick) {
        call(item.pick);
        return Event::picked;
    }
    if (pressed("back") && back_) {
        call(back_);
        return Event::went_back;
    }
    return Event::none;
}

} // namespace hooke
