#include <hooke/input/rebinding.hpp>
#include <hooke/scene/pause_menu.hpp>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <memory>
#include <utility>

namespace hooke {
namespace {

constexpr float seconds_to_choose = 5.0F; // so that a player with nothing to cancel by is not stuck

std::string label_for(std::string name) {
    std::ranges::replace(name, '_', ' ');
    name[0] = name[0] >= 'a' ? static_cast<char>(name[0] - 'a' + 'A') : name[0];
    return name;
}

// `pause` is always there, since the others must keep off its keys.
std::vector<ListedAction> listed_actions(const MenuStack& menus) {
    std::vector<ListedAction> actions = menus.def().actions;
    if (actions.empty()) {
        actions = {{"left"}, {"right"}, {"up"}, {"down"}};
        for (const Action& own : menus.scene().input().bindings().own_actions()) {
            actions.push_back({own.name});
        }
    }
    if (std::ranges::count(actions, "pause", &ListedAction::name) == 0) {
        actions.push_back({"pause"});
    }
    for (ListedAction& action : actions) {
        action.label = action.label.empty() ? label_for(action.name) : action.label;
    }
    return actions;
}

// What the page's rows share. A device is one player's keys or, after those, the pad.
//
// Only words depend on the bindings, never the cursor or the prompt, so a replay repeats with any player's options.
class ControlsEditor {
public:
    explicit ControlsEditor(MenuStack& menus)
        : menus_{&menus}, config_{&menus.scene().context().config}, actions_{listed_actions(menus)},
          players_{menus.scene().input().bindings().players()} {}

    const std::vector<ListedAction>& actions() const { return actions_; }

    void change_device(int way) {
        device_ = (device_ + way + players_ + 1) % (players_ + 1);
        message_.clear();
    }

    std::string device_name() const {
        return on_pad() ? "Pad"
                        : (players_ == 1 ? "Keyboard" : worded("Player {} keys", {std::to_string(device_ + 1)}));
    }

    std::string note(const ListedAction& action) const {
        if (asked_ == &action) {
            return on_pad() ? "Press a button" : "Press a key";
        }
        return binding_label(config_->values(), binding(device_, action.name));
    }

    std::string hint() const {
        if (asked_) {
            const auto seconds = static_cast<int>(std::ceil(seconds_left_));
            return worded("{} cancels, or wait {}", {on_pad() ? "Start" : "Esc", std::to_string(seconds)});
        }
        return message_.empty() ? "Choose an action to change it" : message_;
    }

    void ask(const ListedAction& action) {
        asked_ = &action;
        seconds_left_ = seconds_to_choose;
        message_.clear();
    }

    // Returns whether it is still waiting. A press on another kind of device cancels.
    bool wait(float dt) {
        const Input& input = menus_->scene().input();
        seconds_left_ -= dt;
        if (input.events().empty() && seconds_left_ > 0.0F) {
            input.capture(Capture::control);
            return true;
        }
        const InputEvent::Kind wanted = on_pad() ? InputEvent::Kind::pad : InputEvent::Kind::key;
        if (!input.events().empty() && input.events()[0].kind == wanted && !is_reserved(input.events()[0])) {
            bind(binding(device_, asked_->name), input.events()[0].text);
        }
        asked_ = nullptr;
        return false;
    }

    // Players share the keyboard, so one's keys alone could come back to those that another has taken.
    void reset() {
        config_->reset_options(rivals());
        message_ = on_pad() ? "The pad is as it was at first" : "All keys are as they were at first";
    }

private:
    bool on_pad() const { return device_ == players_; }

    std::string binding(int device, std::string_view action) const {
        const std::string keys = device == 0 ? "keys" : fmt::format("keys_{}", device + 1);
        return fmt::format("{}.{}", device == players_ ? "pad" : keys, action);
    }

    // The listed bindings on this kind of device, by device and then by action.
    std::vector<std::string> rivals() const {
        std::vector<std::string> names;
        for (int device = on_pad() ? players_ : 0; device < players_ + (on_pad() ? 1 : 0); ++device) {
            for (const ListedAction& action : actions_) {
                names.push_back(binding(device, action.name));
            }
        }
        return names;
    }

    void bind(const std::string& name, std::string_view control) {
        const std::vector<std::string> others = rivals();
        const Overrides changes = rebind(name, control, others, config_->values(), config_->schema().defaults());
        if (changes.empty()) {
            message_ = "Another action has only that, and needs it";
            return;
        }
        config_->set_options(changes);
        for (std::size_t index = 0; index < others.size(); ++index) {
            if (others[index] != name && changes.contains(others[index])) {
                const std::string_view label = menus_->translated(actions_[index % actions_.size()].label);
                const std::string now = binding_label(changes, others[index]);
                message_ = others.size() == actions_.size()
                               ? worded("{} had that, and now has {}", {label, now})
                               : worded("Player {}: {} had that, and now has {}",
                                        {std::to_string(index / actions_.size() + 1), label, now});
            }
        }
    }

    // The translation of `pattern`, with a value for each {} in it.
    std::string worded(std::string_view pattern, std::initializer_list<std::string_view> values) const {
        std::string text;
        pattern = menus_->translated(pattern);
        for (const std::string_view value : values) {
            if (const std::size_t gap = pattern.find("{}"); gap != std::string_view::npos) {
                text.append(pattern.substr(0, gap)).append(value);
                pattern.remove_prefix(gap + 2);
            }
        }
        return text.append(pattern);
    }

    MenuStack* menus_;
    Config* config_;
    std::vector<ListedAction> actions_;
    int players_;
    int device_ = 0;
    const ListedAction* asked_ = nullptr;
    float seconds_left_ = 0.0F;
    std::string message_;
};

} // namespace

MenuPage controls_page(MenuStack& menus) {
    const auto editor = std::make_shared<ControlsEditor>(menus);
    MenuPage page{
        .title = "Controls",
        .items = {{.label = "Device",
                   .pick = [editor] { editor->change_device(1); },
                   .adjust = [editor](int way) { editor->change_device(way); },
                   .note = [editor,
                            &menus] { return fmt::format("< {} >", menus.translated(editor->device_name())); }}},
        .hint = [editor] { return editor->hint(); },
        .value_width = 260.0F};
    for (const ListedAction& action : editor->actions()) {
        const auto ask = [editor, &menus, &action] {
            editor->ask(action);
            menus.prompt([editor](float dt) { return editor->wait(dt); });
        };
        page.items.push_back(
            {.label = action.label, .pick = ask, .note = [editor, &action] { return editor->note(action); }});
    }
    page.items.push_back({"Reset", [editor] { editor->reset(); }});
    page.items.push_back(menus.back_item());
    if (menus.def().edit_controls) {
        menus.def().edit_controls(page, menus);
    }
    return page;
}

} // namespace hooke
