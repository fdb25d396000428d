#include <hooke/hooke.hpp>

#include <gmock/gmock.h>

namespace {

// Holds the fragment of docs/saves.md.
struct SavePoint : hooke::Scene {
    explicit SavePoint(hooke::Context& context) : Scene{context} {
        hooke::SaveSlot slot{saved(), 2}; // or a name, such as "auto"
        slot.set("room", "cellar");
        slot.set("seen.cellar", true);
        slot.save();
    }
};

TEST(FilesGuide, ASlotKeepsItsKeys) {
    hooke::Game game{{}, hooke::scene_factory<SavePoint>()};
    EXPECT_THAT(game.context().saved.to_text(), testing::HasSubstr("\n\"[slot 2] room\" \"cellar\"\n"));
}

} // namespace
