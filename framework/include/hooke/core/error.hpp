#pragma once

#include <fmt/format.h>

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace hooke {

/// All that Hooke throws. The message gives the file and line where there is one, the cause and the mend.
class Error : public std::runtime_error {
public:
    /// Formats the message as `fmt::format` does.
    template <class... Args>
    explicit Error(fmt::format_string<Args...> message, Args&&... args)
        : std::runtime_error{fmt::format(message, std::forward<Args>(args)...)} {}
};

/// Whether `typed` is `name`, or near enough to be a slip of the fingers.
bool resembles(std::string_view typed, std::string_view name);

/// The mend for an unknown name, to end a message with: `did you mean "x"?`, or else a list of the known names.
std::string suggest(std::string_view unknown, std::span<const std::string> known);

} // namespace hooke
