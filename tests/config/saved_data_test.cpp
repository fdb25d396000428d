#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/config/saved_data.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <thread>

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

TEST_F(SavedDataFile, AFileCutAnywhereKeepsItsWholeLinesAndIsSetAside) {
    save_score(1234);
    const std::string whole = read_file(file);
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        write_file(file, whole.substr(0, size));
        const SavedData data = SavedData::open(file);
        const std::string aside = fmt::format("save.txt.damaged-{}", size + 1);
        const int score = size >= whole.rfind("end") ? 1234 : -1;
        EXPECT_EQ(data.get("score", -1), score) << size;
        EXPECT_THAT(data.problem(), testing::AllOf(HasSubstr(file.string()), HasSubstr("is kept as " + aside)));
        EXPECT_EQ(read_file(file.parent_path() / aside), whole.substr(0, size));

        const SavedData next_run = SavedData::open(file);
        EXPECT_EQ(next_run.get("score", -1), score);
        EXPECT_EQ(next_run.problem(), "");
    }
}

TEST_F(SavedDataFile, TheLinesAroundADamagedOneAreKept) {
    for (const char* text : {"hooke-save 1\nversion 1\n\"a\" 1\n\"b\" oops\n\x01\n\"c\" 3\nend\n",
                             "h#!ke-save 1\nversion 1\n\"a\" 1\n\"c\" 3\nend\n", "\"a\" 1\n\"c\" 3\nend\n",
                             "hooke-save 1\nversion 1\n\"a\" 1\n\"a\" 2\n\"c\" 3\nend\n"}) {
        write_file(file, text);
        const SavedData data = SavedData::open(file);
        EXPECT_EQ(data.to_text(), "hooke-save 1\nversion 1\n\"a\" 1\n\"c\" 3\nend\n") << text;
        EXPECT_THAT(data.problem(), HasSubstr("save.txt.damaged-"));
    }
}

TEST_F(SavedDataFile, KeysOfAnUnknownVersionAreNotTrusted) {
    write_file(file, "hooke-save 1\nvers\n\"score\" 5\nend\n");
    EXPECT_FALSE(SavedData::open(file, 3).contains("score"));
}

TEST_F(SavedDataFile, AFileAsAnEditorSavesItIsNotDamaged) {
    for (const char* text : {"\xEF\xBB\xBFhooke-save 1\r\nversion 1\r\n\r\n  \"score\"\t5 \r\nend\r\n\r\n",
                             "hooke-save 1\rversion 1\r\"score\" 5\rend"}) {
        write_file(file, text);
        const SavedData data = SavedData::open(file);
        EXPECT_EQ(data.get("score", 0), 5);
        EXPECT_EQ(data.problem(), "");
    }
}

TEST_F(SavedDataFile, AHugeFileIsSetAsideUnread) {
    write_file(file, std::string(5'000'000, 'x'));
    EXPECT_THAT(SavedData::open(file).problem(), HasSubstr("is kept as save.txt.damaged-1"));
    save_score(5);
    EXPECT_EQ(SavedData::open(file).get("score", 0), 5);
}

TEST_F(SavedDataFile, AStoredValueOfTheWrongTypeGivesTheFallbackAndIsSetAsideWhenReplaced) {
    const std::string text = "hooke-save 1\nversion 1\n\"coins\" \"many\"\n\"lives\" 2.5\n\"won\" true\nend\n";
    write_file(file, text);
    SavedData data = SavedData::open(file);
    EXPECT_EQ(data.get("coins", 7), 7);
    EXPECT_EQ(data.get("lives", 3), 3);
    EXPECT_TRUE(data.get("won", false));
    EXPECT_THAT(data.problem(),
                testing::AllOf(HasSubstr("save.txt: \"coins\" is text"), HasSubstr("\"lives\" is 2.5")));

    for (const int coins : {8, 9}) {
        data.set("coins", coins);
        data.save();
    }
    EXPECT_EQ(SavedData::open(file).get("coins", 0), 9);
    EXPECT_EQ(read_file(file.string() + ".damaged-1"), text);
    EXPECT_FALSE(std::filesystem::exists(file.string() + ".damaged-2"));
}

TEST_F(SavedDataFile, TwoCopiesKeepEachOthersChanges) {
    write_file(file, "hooke-save 1\nversion 1\n\"old\" 1\n\"score\" 1\nend\n");
    SavedData first = SavedData::open(file);
    SavedData second = SavedData::open(file);
    first.set("cave", true);
    first.set("score", 2);
    first.erase("old");
    first.save();
    second.set("tower", true);
    second.save();
    EXPECT_EQ(read_file(file), "hooke-save 1\nversion 1\n\"cave\" true\n\"score\" 2\n\"tower\" true\nend\n");
    EXPECT_FALSE(second.contains("cave"));
}

TEST_F(SavedDataFile, CopiesThatSaveAtTheSameMomentLoseNothing) {
    const auto play = [this](char name) {
        SavedData data = SavedData::open(file);
        for (int key = 0; key < 20; ++key) {
            data.set(fmt::format("{}{}", name, key), true);
            data.save();
        }
    };
    std::thread other{play, 'a'};
    play('b');
    other.join();
    EXPECT_EQ(std::ranges::count(read_file(file), '"'), 2 * 40);
}

TEST_F(SavedDataFile, AFileThatIsLostDuringPlayIsWrittenWholeAgain) {
    for (const bool removed : {true, false}) {
        save_score(5);
        SavedData data = SavedData::open(file);
        removed ? static_cast<void>(std::filesystem::remove(file)) : write_file(file, "");
        data.set("removed", removed);
        data.save();
        EXPECT_EQ(SavedData::open(file).to_text(), data.to_text());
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
    EXPECT_TRUE(data.unsaved());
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
