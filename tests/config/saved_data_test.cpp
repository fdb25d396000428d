#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/config/saved_data.hpp>

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>

namespace hooke::test {
namespace {

using testing::HasSubstr;

struct SavedDataFile : testing::Test {
    void save_score(int score, int version = 1) const {
        SavedData data = SavedData::open(file, version);
        data.set("score", score);
        data.save();
    }

    ScratchFolder folder;
    std::filesystem::path file = folder.path() / "game" / "save.txt";
};

TEST_F(SavedDataFile, EveryKindComesBackExactly) {
    SavedData data = SavedData::open(file);
    data.set("won", true);
    data.set("coins", 2'000'000'001);
    data.set("best time", 61.37F);
    data.set("name\n", " Zoë \"\\\r\nend\n");
    data.set("gone", 1);
    data.erase("gone");
    data.save();

    const SavedData again = SavedData::open(file);
    EXPECT_EQ(again.problem(), "");
    EXPECT_TRUE(again.get("won", false));
    EXPECT_EQ(again.get("coins", 0), 2'000'000'001);
    EXPECT_EQ(again.get("best time", 0.0F), 61.37F);
    EXPECT_EQ(again.get("name\n", ""), " Zoë \"\\\r\nend\n");
    EXPECT_EQ(again.get("gone", 7), 7);
}

TEST_F(SavedDataFile, AFileCutAnywhereIsSetAsideWhole) {
    save_score(1234);
    const std::string whole = read_file(file);
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        write_file(file, whole.substr(0, size));
        const SavedData data = SavedData::open(file);
        const std::string aside = fmt::format("{}.damaged-{}", file.string(), size + 1);
        EXPECT_FALSE(data.contains("score"));
        EXPECT_THAT(data.problem(), HasSubstr("it is kept as " + aside));
        EXPECT_EQ(read_file(aside), whole.substr(0, size));
    }
}

TEST_F(SavedDataFile, ANewerFileIsNeverOverwritten) {
    for (const char* newer : {"hooke-save 2\nwho knows", "hooke-save 1\nversion 2\nend\n"}) {
        write_file(file, newer);
        EXPECT_THAT(SavedData::open(file).problem(), HasSubstr("newer version"));
        save_score(5);
        EXPECT_EQ(read_file(file), newer);
    }
}

TEST_F(SavedDataFile, AnOlderVersionIsToldAndThenRaised) {
    save_score(5);
    EXPECT_EQ(SavedData::parse(SavedData::open(file, 2).to_text(), 2).stored_version(), 1);
    save_score(6, 2);
    EXPECT_EQ(SavedData::open(file, 2).stored_version(), 2);
}

TEST_F(SavedDataFile, AFailedSaveSaysWhy) {
    save_score(5);
    std::filesystem::permissions(file, std::filesystem::perms::owner_read);
    SavedData data = SavedData::open(file);
    data.set("score", 6);
    data.save();
    EXPECT_THAT(data.problem(), HasSubstr("read-only"));
    EXPECT_EQ(SavedData::open(file).get("score", 0), 5);
}

TEST(SavedData, MisuseIsAnError) {
    SavedData data;
    data.set("score", 300);
    EXPECT_THAT(error_of([&] { data.get("score", "none"); }), HasSubstr("is a number, but was asked for as text"));
    EXPECT_THAT(error_of([&] { data.get("score", std::uint8_t{}); }), HasSubstr("does not fit"));
    EXPECT_THAT(error_of([&] { data.set("time", std::nan("")); }), HasSubstr("finite"));
    EXPECT_THAT(error_of([&] { data.set("id", UINT64_MAX); }), HasSubstr("save it as text"));
}

TEST(SavedData, AWholeFallbackDoesNotCutOffAFraction) {
    SavedData data;
    data.set("time", 61.5F);
    EXPECT_THAT(error_of([&] { data.get("time", 999); }), HasSubstr("does not fit"));
}

} // namespace
} // namespace hooke::test
