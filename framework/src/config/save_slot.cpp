#include <hooke/config/save_slot.hpp>

#include "config/slot_keys.hpp"

namespace hooke {

SaveSlot::SaveSlot(SavedData& data, std::string_view name)
    : data_{&data}, prefix_{fmt::format("{}{}{}", slot_opening, name, slot_closing)} {
    if (name.empty() || name.find(']') != std::string_view::npos) {
        throw Error{"\"{}\" cannot name a save slot; give it a number, or a name without ]", name};
    }
}

std::vector<std::string> SaveSlot::keys(std::string_view prefix) const {
    std::vector<std::string> found = data_->keys(full(prefix));
    for (std::string& key : found) {
        key.erase(0, prefix_.size());
    }
    return found;
}

void SaveSlot::copy_from(const SaveSlot& other) {
    if (other.data_ == data_ && other.prefix_ == prefix_) {
        return;
    }
    erase_all();
    for (const std::string& key : other.keys()) {
        data_->store(full(key), other.data_->values_.at(other.full(key)));
    }
}

} // namespace hooke
