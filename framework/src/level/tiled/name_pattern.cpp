#include "level/tiled/name_pattern.hpp"

#include <hooke/core/text.hpp>

#include <algorithm>
#include <iterator>
#include <regex>

namespace hooke::tiled {
namespace {

constexpr std::size_t max_pattern_bytes = 200;
constexpr double max_repeats = 100.0; // the product of all counts such as {3}; each repeat takes room on the stack
constexpr int max_steps_a_name = 50'000;

struct TooSlow {};

/// Counts the matcher's steps through a name, which some expressions make astronomical.
struct CountingIterator {
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at = nullptr;
    int* steps_left = nullptr;

    const char& operator*() const { return *at; }
    CountingIterator& operator++() { return *this = {at + 1, steps_left}; }
    CountingIterator& operator--() { return *this = {at - 1, steps_left}; }
    CountingIterator operator++(int) { return {at++, steps_left}; }
    CountingIterator operator--(int) { return {at--, steps_left}; }

    bool operator==(const CountingIterator& other) const {
        if (steps_left && --*steps_left < 0) {
            throw TooSlow{};
        }
        return at == other.at;
    }
};

double repeats_in(std::string_view expression) {
    double product = 1.0;
    for (std::size_t open = expression.find('{'); open != std::string_view::npos;
         open = expression.find('{', open + 1)) {
        double most = 1.0;
        for (const std::string_view count :
             split(expression.substr(open + 1, expression.find('}', open) - open - 1), ',')) {
            most = std::max(most, parse_number(count).value_or(1.0));
        }
        product *= most;
    }
    return product;
}

} // namespace

std::vector<NameMatch> match_names(const Node& pattern, std::span<const std::string> names) {
    const std::string_view text = pattern.text("regexp");
    if (text.size() > max_pattern_bytes || repeats_in(text) > max_repeats) {
        pattern.fail(R"(this pattern's "regexp" passes the limit of {} bytes, or of {} repeats)", max_pattern_bytes,
                     max_repeats);
    }
    std::vector<NameMatch> matches;
    try {
        const std::regex expression{text.begin(), text.end()};
        if (expression.mark_count() != 2) {
            pattern.fail(R"(the pattern "{}" must capture two numbers, x and y, as "room_(\\d+)_(\\d+)\\.tmx" does)",
                         text);
        }
        for (const std::string& name : names) {
            int steps_left = max_steps_a_name;
            const CountingIterator first{name.data(), &steps_left};
            const CountingIterator last{name.data() + name.size(), &steps_left};
            if (std::match_results<CountingIterator> found; std::regex_search(first, last, found, expression)) {
                const auto number = [&](std::size_t group) { return parse_number(found.str(group)).value_or(0.0); };
                matches.push_back({name, glm::clamp(glm::dvec2{number(1), number(2)}, -1.0e9, 1.0e9)});
            }
        }
    } catch (const std::regex_error&) {
        pattern.fail(R"(the pattern "{}" is no regular expression in ECMAScript's syntax)", text);
    } catch (const TooSlow&) {
        pattern.fail(R"(the pattern "{}" takes over {} steps to match a name; simplify it)", text, max_steps_a_name);
    }
    return matches;
}

} // namespace hooke::tiled
