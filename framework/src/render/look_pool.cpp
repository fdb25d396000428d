#include "render/look_pool.hpp"

#include <functional>
#include <string_view>

namespace hooke {
namespace {

std::string_view bytes_of(const SpriteInstance& instance) {
    static_assert(sizeof(SpriteInstance) == 48, "it has no padding");
    return {reinterpret_cast<const char*>(&instance), sizeof instance};
}

} // namespace

void LookPool::reserve(std::size_t count) {
    looks_.reserve(count + 1);
    free_.reserve(count);
}

std::uint32_t LookPool::acquire(const SpriteInstance& instance, const Page* page) {
    std::uint32_t& index = latest_[std::hash<std::string_view>{}(bytes_of(instance)) % latest_.size()];
    if (const Look& look = looks_[index];
        look.users == 0 || look.page != page || bytes_of(look.instance) != bytes_of(instance)) {
        if (free_.empty()) {
            free_.push_back(static_cast<std::uint32_t>(looks_.size()));
            looks_.emplace_back();
        }
        index = free_.back();
        free_.pop_back();
        looks_[index] = {instance, page};
    }
    ++looks_[index].users;
    return index;
}

void LookPool::release(std::uint32_t index) {
    if (index != blank && --looks_[index].users == 0) {
        free_.push_back(index);
    }
}

} // namespace hooke
