#pragma once

#include <hooke/config/save_slot.hpp>

#include <set>
#include <string>

namespace coil::works {

/// How many games of the chapter can be kept. They are counted from 1.
inline constexpr int slot_count = 3;

/// All that lasts from one sitting to the next. It is kept apart from the saved data, which is also written at exit.
struct Progress {
    using Names = std::set<std::string, std::less<>>;

    Names done;          ///< The uids of objects that have been taken, lit, cut, met or beaten.
    Names gifts;         ///< `wrench`, `heels` and `heart`.
    Names seen;          ///< The uids of rooms.
    Names broken;        ///< Blocks, as `Blocks` names them.
    std::string station; ///< The uid of the one to start at. Empty for the chapter's start.
    std::string place;   ///< The title of its room.
    double seconds = 0.0;
    int deaths = 0;

    /// What a slot holds; a new game if it is empty.
    static Progress load(const hooke::SaveSlot& slot);
    /// Replaces what a slot holds, and writes the file.
    void save(hooke::SaveSlot slot) const;
    /// Its place and time, for the list of saved games.
    std::string summary() const;
};

/// One of the chapter's slots.
hooke::SaveSlot save_slot(hooke::SavedData& saved, int number);

} // namespace coil::works
