#include <hooke/core/error.hpp>
#include <hooke/scene/flags.hpp>

#include <algorithm>

namespace hooke {

Flags::Flags(std::span<const Flag> declared, GivenFlags given) : given_{std::move(given)} {
    for (const Flag& flag : declared) {
        declared_.push_back(flag.name);
    }
    for (const auto& [name, values] : given_) {
        require_declared(name);
    }
}

bool Flags::has(std::string_view name) const {
    require_declared(name);
    return given_.contains(name);
}

std::optional<std::string> Flags::value(std::string_view name) const {
    const std::vector<std::string> all = values(name);
    return all.empty() ? std::nullopt : std::optional{all.back()};
}

std::vector<std::string> Flags::values(std::string_view name) const {
    return has(name) ? given_.find(name)->second : std::vector<std::string>{};
}

void Flags::require_declared(std::string_view name) const {
    if (std::ranges::find(declared_, name) == declared_.end()) {
        throw Error{"the game declares no flag \"{}\"; {}", name, suggest(name, declared_)};
    }
}

} // namespace hooke
