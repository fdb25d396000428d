#include <hooke/input/controls.hpp>

#include <hooke/core/error.hpp>

namespace hooke {

void check_control_name(std::string_view name) {
    constexpr std::size_t longest = 40;
    if (name.empty() || name.size() > longest ||
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
        throw Error{"\"{}\" cannot name an action or a stick; use up to {} lower-case letters, digits and _",
                    name.substr(0, longest), longest};
    }
}

} // namespace hooke
