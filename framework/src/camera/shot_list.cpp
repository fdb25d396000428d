#include "camera/shot_list.hpp"

#include "camera/require.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <utility>

namespace hooke {

void ShotList::add(Shot shot) {
    if (shot.id.empty()) {
        throw Error{"a shot has no id; give it one, by which to switch it off again"};
    }
    require::amount("a shot's blend_time", shot.blend_time);
    require::pose("a shot", shot.pose.value_or(Pose{}));
    std::erase_if(entries_, [&shot](const Entry& entry) { return entry.shot.id == shot.id; });
    ++counter_;
    entries_.push_back({std::move(shot), counter_, counter_});
}

void ShotList::set_active(std::string_view id, bool active) {
    Entry& entry = *find(id);
    if (std::exchange(entry.shot.active, active) != active) {
        entry.activated = ++counter_;
    }
}

void ShotList::remove(std::string_view id) { entries_.erase(find(id)); }

const Shot* ShotList::live() const {
    const Entry* entry = live_entry();
    return entry ? &entry->shot : nullptr;
}

std::optional<Transition> ShotList::update() {
    const Entry* entry = live_entry();
    const unsigned serial = entry ? entry->serial : 0;
    if (std::exchange(live_serial_, serial) == serial) {
        return std::nullopt;
    }
    if (!entry) {
        return std::exchange(way_back_, {});
    }
    const bool was_off_target = way_back_.off_target;
    way_back_ = {
        .seconds = entry->shot.blend_time, .curve = entry->shot.curve, .off_target = entry->shot.pose.has_value()};
    Transition way_in = way_back_;
    way_in.off_target = way_in.off_target || was_off_target;
    return way_in;
}

const ShotList::Entry* ShotList::live_entry() const {
    const auto rank = [](const Entry& entry) { return std::pair{entry.shot.priority, entry.activated}; };
    const Entry* best = nullptr;
    for (const Entry& entry : entries_) {
        if (entry.shot.active && (best == nullptr || rank(entry) > rank(*best))) {
            best = &entry;
        }
    }
    return best;
}

std::vector<ShotList::Entry>::iterator ShotList::find(std::string_view id) {
    const auto found = std::ranges::find_if(entries_, [id](const Entry& entry) { return entry.shot.id == id; });
    if (found == entries_.end()) {
        std::vector<std::string> known;
        known.reserve(entries_.size());
        for (const Entry& entry : entries_) {
            known.push_back(entry.shot.id);
        }
        throw Error{"the camera has no shot \"{}\"; {}", id, known.empty() ? "add it first" : suggest(id, known)};
    }
    return found;
}

} // namespace hooke
