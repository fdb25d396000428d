#include "support/matchers.hpp"
#include "support/scratch_folder.hpp"

#include <hooke/level/world_map.hpp>

namespace {

// Works in a folder that holds caves.tmx and keep.ldtk.
class LevelsPage : public testing::Test {
protected:
    void SetUp() override {
        folder_.write("caves.tmx", R"(<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
            <objectgroup>
              <object id="1" name="start" x="20" y="40"><point/></object>
              <object id="2" type="spikes" x="0" y="100" width="32" height="8"/>
              <object id="3" name="gate" x="100" y="0" width="8" height="32"/>
              <object id="4" name="red lever" type="lever" x="60" y="60">
                <properties><property name="opens" type="object" value="3"/></properties>
              </object>
            </objectgroup></map>)");
        std::filesystem::copy(HOOKE_SOURCE_DIR "/tests/level/maps", folder_.path());
        std::filesystem::current_path(folder_.path());
    }
    void TearDown() override { std::filesystem::current_path(before_); }

private:
    hooke::test::ScratchFolder folder_;
    std::filesystem::path before_ = std::filesystem::current_path();
};

TEST_F(LevelsPage, ReadsPointsShapesAndLinks) {
    std::string links;
    const auto connect = [&](const hooke::Object& from, const hooke::Object& to, float seconds) {
        links += fmt::format("{} opens {} in {}", from.name, to.name, seconds);
    };

    const hooke::Level level = hooke::load_level("caves.tmx", {.scale = 0.5F});

    const hooke::Vec2 start = level.point("start");                    // by name or class
    const std::vector<hooke::Outline> spikes = level.shapes("spikes"); // from objects, tiles and layers

    for (const hooke::Object* lever : level.objects("lever")) {
        const float delay = lever->properties.number("delay", 0.5F);
        if (const std::optional<int> door = lever->properties.object("opens")) {
            connect(*lever, level.object(*door), delay);
        }
    }

    EXPECT_THAT(start, hooke::test::is_near({10, 20}));
    EXPECT_EQ(spikes.size(), 1);
    EXPECT_EQ(links, "red lever opens gate in 0.5");
}

TEST_F(LevelsPage, ReadsRoomsAndALinkBetweenThem) {
    std::string seen;
    const auto add_to_map = [&](const std::string& name, const hooke::Rect& area) {
        seen += fmt::format("{} {}, ", name, area.size().x);
    };
    const auto remember = [&](const std::string& object, const std::string& room) { seen += object + " in " + room; };

    const hooke::WorldMap world = hooke::load_world("keep.ldtk");

    for (const hooke::Room& room : world.rooms) {
        add_to_map(room.name, room.bounds());
    }
    const hooke::Object& lever = *world.find("lever");
    const hooke::Object& gate = world.object(*lever.properties.object("opens")); // in any room
    remember(gate.uid, world.room_of(gate.id).uid);

    EXPECT_EQ(seen, "Hall 64, Attic 40, gate-iid in attic-iid");
}

} // namespace
