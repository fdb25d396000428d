#pragma once

#include <hooke/level/level.hpp>

#include <algorithm>
#include <array>
#include <string_view>

namespace hooke {

/// Whether two names differ at most in the case of ASCII letters.
inline bool same_letters(std::string_view a, std::string_view b) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

/// Finds the first of the objects that answer best to a name: by name, else by uid, else by class.
class ObjectSearch {
public:
    explicit ObjectSearch(std::string_view name) : name_{name} {}

    void look_in(const Level& level) {
        for (const Layer& layer : level.layers) {
            for (const Object& object : layer.objects) {
                const std::array answers{object.name == name_, object.uid == name_, object.kind == name_,
                                         level.ignores_case && same_letters(object.kind, name_)};
                if (const auto rank = std::ranges::find(answers, true) - answers.begin(); rank < best_rank_) {
                    best_rank_ = rank;
                    best_ = &object;
                }
                if (best_rank_ == 0) {
                    return;
                }
            }
        }
    }

    const Object* best() const { return best_; }

private:
    std::string_view name_;
    const Object* best_ = nullptr;
    std::ptrdiff_t best_rank_ = 4;
};

} // namespace hooke
