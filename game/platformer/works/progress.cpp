#include "platformer/works/progress.hpp"

#include <hooke/core/clock.hpp>

#include <array>
#include <utility>

namespace coil::works {
namespace {

// Each name of a set is a key of its own, after the set's prefix.
constexpr std::array<std::pair<std::string_view, Progress::Names Progress::*>, 4> name_sets{
    {{"done.", &Progress::done},
     {"gift.", &Progress::gifts},
     {"seen.", &Progress::seen},
     {"broken.", &Progress::broken}}};

} // namespace

Progress Progress::load(const hooke::SaveSlot& slot) {
    Progress progress{.station = slot.get("station", ""),
                      .place = slot.get("place", ""),
                      .seconds = slot.get("seconds", 0.0),
                      .deaths = slot.get("deaths", 0)};
    for (const auto& [prefix, names] : name_sets) {
        for (const std::string& key : slot.keys(prefix)) {
            (progress.*names).insert(key.substr(prefix.size()));
        }
    }
    return progress;
}

void Progress::save(hooke::SaveSlot slot) const {
    slot.erase_all();
    slot.set("station", station);
    slot.set("place", place);
    slot.set("seconds", seconds);
    slot.set("deaths", deaths);
    for (const auto& [prefix, names] : name_sets) {
        for (const std::string& name : this->*names) {
            slot.set(std::string{prefix} + name, true);
        }
    }
    slot.save();
}

std::string Progress::summary() const { return fmt::format("{}  {}", place, hooke::clock_text(seconds)); }

hooke::SaveSlot save_slot(hooke::SavedData& saved, int number) { return {saved, fmt::format("works {}", number)}; }

} // namespace coil::works
