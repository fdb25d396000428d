#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/config/save_slot.hpp>

#include <gtest/gtest.h>

namespace hooke::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Slots : testing::Test {
    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "saved.txt";
    SavedData data = SavedData::open(file);
    SaveSlot first{data, 1};
    SaveSlot tenth{data, 10};
};

TEST_F(Slots, KeysAreListedAndRemovedByPrefix) {
    for (const char* key : {"seen.hall", "seen.cave", "seen", "score"}) {
        data.set(key, true);
    }
    data.save();
    EXPECT_THAT(data.keys("seen."), ElementsAre("seen.cave", "seen.hall"));
    data.erase_all("seen.");
    data.save();
    EXPECT_THAT(SavedData::open(file).keys(), ElementsAre("score", "seen"));
}

TEST_F(Slots, EachHasKeysOfItsOwn) {
    data.set("room", "title");
    first.set("room", "cave");
    tenth.set("room", 7);
    first.save();

    SavedData again = SavedData::open(file);
    EXPECT_THAT(again.slots(), ElementsAre("1", "10"));
    EXPECT_THAT(again.keys(), ElementsAre("room"));
    EXPECT_THAT((SaveSlot{again, 1}.keys()), ElementsAre("room"));
    EXPECT_EQ((SaveSlot{again, 1}.get("room", "")), "cave");
    EXPECT_EQ((SaveSlot{again, "10"}.get("room", 0)), 7);
    EXPECT_TRUE((SaveSlot{again, 0}.empty()));
}

TEST_F(Slots, ErasingEverythingInOnePlaceLeavesTheOthers) {
    data.set("best", 1);
    first.set("coins", 2);
    tenth.set("coins", 3);
    data.erase_all();
    first.erase_all();
    EXPECT_THAT(data.keys(), IsEmpty());
    EXPECT_THAT(data.slots(), ElementsAre("10"));
}

TEST_F(Slots, ACopyReplacesAllThatWasThere) {
    first.set("coins", 2);
    tenth.set("sword", true);
    tenth.copy_from(first);
    tenth.copy_from(tenth);
    EXPECT_THAT(tenth.keys(), ElementsAre("coins"));
    EXPECT_EQ(tenth.get("coins", 0), 2);
}

TEST_F(Slots, TwoRunningCopiesKeepEachOthersSlotsAndNeverBlendOne) {
    SavedData other = SavedData::open(file);
    SaveSlot{other, 1}.set("sword", true);
    SaveSlot{other, 2}.set("room", "tower");
    other.save();
    first.set("room", "cave");
    first.save();

    SavedData both = SavedData::open(file);
    EXPECT_THAT(both.slots(), ElementsAre("1", "2"));
    EXPECT_THAT((SaveSlot{both, 1}.keys()), ElementsAre("room"));
}

TEST_F(Slots, AnyNameAndKeyComeBackButAnEmptyNameIsRefused) {
    SaveSlot{data, "Zoë \"2\"\n"}.set("[slot 1] x", 1);
    const SavedData again = SavedData::parse(data.to_text());
    EXPECT_THAT(again.slots(), ElementsAre("Zoë \"2\"\n"));
    EXPECT_THAT(error_of([&] { return SaveSlot{data, ""}; }), testing::HasSubstr("cannot name a save slot"));
}

} // namespace
} // namespace hooke::test
