#include <hooke/core/error.hpp>
#include <hooke/scene/menu_stack.hpp>

#include <algorithm>
#include <utility>

namespace hooke {

void MenuPage::add(Menu::Item row) { items.insert(items.empty() ? items.end() : items.end() - 1, std::move(row)); }

Menu::Item& MenuPage::item(std::string_view label) {
    const auto found = std::ranges::find(items, label, &Menu::Item::label);
    if (found == items.end()) {
        std::vector<std::string> labels(items.size());
        std::ranges::transform(items, labels.begin(), &Menu::Item::label);
        throw Error{R"(the page "{}" has no row "{}"; {})", title, label, suggest(label, labels)};
    }
    return *found;
}

void MenuPage::remove(std::string_view label) { items.erase(items.begin() + (&item(label) - items.data())); }

} // namespace hooke
