#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// A command-line flag of a game's own: `{.name = "level", .value = "FILE", .help = "The map to play."}`.
struct Flag {
    std::string name;     ///< Without the dashes.
    std::string value;    ///< What `--help` calls its value. Empty for a flag that takes none.
    std::string help;     ///< What `--help` says of it.
    bool repeats = false; ///< Whether it may be given more than once.
};

/// The values of the flags that were given, by name. A flag that takes no value has an empty list.
using GivenFlags = std::map<std::string, std::vector<std::string>, std::less<>>;

/// What the player asked for with a game's own flags. A name that the game has not declared throws `Error`.
class Flags {
public:
    /// No flags.
    Flags() = default;
    /// Throws `Error` if one that is given is not declared.
    Flags(std::span<const Flag> declared, GivenFlags given);

    /// Whether the flag was given.
    bool has(std::string_view name) const;
    /// The flag's last value, if it was given.
    std::optional<std::string> value(std::string_view name) const;
    /// All the flag's values, in order.
    std::vector<std::string> values(std::string_view name) const;

private:
    void require_declared(std::string_view name) const;

    std::vector<std::string> declared_;
    GivenFlags given_;
};

} // namespace hooke
