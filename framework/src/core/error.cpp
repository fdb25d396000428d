#include <hooke/core/error.hpp>
#include <hooke/core/text.hpp>

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <vector>

namespace hooke {
namespace {

constexpr std::size_t longest_list = 16;
constexpr std::size_t longest_compared = 64; // letters; keeps an absurd name from taking long

// The fewest letters added, dropped, replaced, or swapped with a neighbour.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t line = 1; line <= from.size(); ++line) {
        two_above.swap(above);
        above.swap(row);
        row[0] = line;
        for (std::size_t column = 1; column <= to.size(); ++column) {
            const std::size_t replaced = above[column - 1] + (from[line - 1] == to[column - 1] ? 0 : 1);
            row[column] = std::min({replaced, above[column] + 1, row[column - 1] + 1});
            if (line > 1 && column > 1 && from[line - 1] == to[column - 2] && from[line - 2] == to[column - 1]) {
                row[column] = std::min(row[column], two_above[column - 2] + 1);
            }
        }
    }
    return row.back();
}

std::size_t slips(std::string_view typed, std::string_view name) {
    return edit_distance(lower_case(typed.substr(0, longest_compared)), lower_case(name.substr(0, longest_compared)));
}

} // namespace

bool resembles(std::string_view typed, std::string_view name) {
    return slips(typed, name) <= std::max<std::size_t>(1, (std::min(typed.size(), longest_compared) + 1) / 3);
}

std::string suggest(std::string_view unknown, std::span<const std::string> known) {
    if (known.empty()) {
        return "there are none";
    }
    const auto distance = [&](const std::string& name) { return slips(unknown, name); };
    if (const std::string& nearest = *std::ranges::min_element(known, {}, distance); resembles(unknown, nearest)) {
        return fmt::format("did you mean \"{}\"?", nearest);
    }
    const auto listed = known.first(std::min(known.size(), longest_list));
    return fmt::format("choose from \"{}\"{}", fmt::join(listed, "\", \""),
                       listed.size() < known.size() ? ", ..." : "");
}

} // namespace hooke
