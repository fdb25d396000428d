#pragma once

#include <hooke/scene/menu_style.hpp>

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

class MenuLayout;
class MenuStack;
struct OpenPage;

/// One screen of a menu.
struct MenuPage {
    std::string title;                 ///< Empty for none.
    std::vector<Menu::Item> items;     ///< The rows, from the top.
    std::function<void()> back;        ///< Answers `back`. Empty returns to the page beneath, if there is one.
    std::function<std::string()> hint; ///< A line of small print under the rows.
    float width = 0.0F;                ///< Zero fits the labels, and `value_width` beside them.
    float value_width = 110.0F;        ///< The room for a gauge or a note, in the style's pixels.

    /// Adds a row above the last, which is the way out.
    void add(Menu::Item row);
    /// The row with this label. Throws `Error`, suggesting the nearest.
    Menu::Item& item(std::string_view label);
    /// Takes away the row with this label. Throws the same.
    void remove(std::string_view label);
};

/// An action that the player may rebind.
struct ListedAction {
    std::string name;  ///< As in `Controls`.
    std::string label; ///< Empty makes "Double jump" of `double_jump`.
};

/// What a game's menus have in common. All of it is optional.
struct MenuDef {
    /// Changes a ready-made page just before it opens.
    using Edit = std::function<void(MenuPage&, MenuStack&)>;

    MenuStyle style;                   ///< Their look and sounds.
    std::vector<ListedAction> actions; ///< Those to rebind. Empty lists the four directions and the game's own.
    Edit edit_pause;                   ///< For the first page of a `PauseMenu`.
    Edit edit_options;                 ///< For `options_page`.
    Edit edit_controls;                ///< For `controls_page`.
    std::map<std::string, std::string, std::less<>> translations; ///< Words to show in the place of others.
};

/// Where pages are on the screen. The default is its middle.
struct MenuPlacement {
    Vec2 anchor{0.5F, 0.5F}; ///< A point of the screen, in shares from 0 to 1.
    Vec2 offset{};           ///< From there, in the style's pixels.
    Vec2 align{0.5F, 0.5F};  ///< The point of the page that is put there: {0, 0} is its top left.
};

/// Pages of menus in a scene, laid out, drawn, and worked by keys, pad and mouse. A page that is too long scrolls.
///
///     menus_.push({.items = {{"Play", [this] { play(); }}, menus_.link("Options", hooke::options_page)}});
class MenuStack {
public:
    /// No pages yet. `scene` must outlive it.
    explicit MenuStack(Scene& scene, MenuDef def = {}, MenuPlacement placement = {});
    MenuStack(const MenuStack&) = delete;
    MenuStack& operator=(const MenuStack&) = delete;
    ~MenuStack();

    /// Opens a page in the place of the one that is shown. Throws `Error` if it has nothing to choose.
    void push(MenuPage page);
    /// Closes the page that is shown.
    void pop();
    /// Obeys this tick's input. Call it from the scene's `update`.
    Menu::Event update(float dt);
    /// Draws the top page. Call it from the scene's `draw_hud`.
    void draw(Canvas& screen) const;

    /// A row that opens the page which `make` gives then.
    Menu::Item link(std::string label, std::function<MenuPage(MenuStack&)> make);
    /// A row that closes its page.
    Menu::Item back_item(std::string label = "Back");
    /// A row whose value is typed. `on_enter` is given each new value.
    Menu::Item text_item(std::string label, std::string text, std::function<void(const std::string&)> on_enter,
                         std::size_t max_length = 12);
    /// Calls `step(dt)` each tick in the place of the page, from this tick until it returns false.
    void prompt(std::function<bool(float)> step) { prompt_ = std::move(step); }
    /// Whether a prompt has the input.
    bool prompting() const { return prompt_ != nullptr; }

    /// The number of pages that are open.
    std::size_t size() const;
    /// The top page's rows and cursor. Throws `Error` if there is no page.
    const Menu& menu() const;
    /// Where the top page's row with this label is on the screen, if it is in sight: for a test to point at.
    std::optional<Rect> row_rect(std::string_view label) const;
    /// `text`, or its translation.
    std::string_view translated(std::string_view text) const;
    /// The scene that it is in.
    Scene& scene() const { return *scene_; }
    /// What it was made with.
    const MenuDef& def() const { return def_; }

private:
    const OpenPage& top() const;
    float width_of(const MenuPage& page) const;
    MenuLayout layout(Vec2 screen) const;
    MenuLayout shown_layout() const;
    void draw_row(Canvas& canvas, const MenuLayout& laid, std::size_t index) const;

    Scene* scene_;
    MenuDef def_;
    MenuPlacement placement_;
    std::vector<OpenPage> pages_;
    std::function<bool(float)> prompt_;
    std::optional<Vec2> pointer_; // as it was in the last tick
};

} // namespace hooke
