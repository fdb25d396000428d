#include "level/ldtk/read.hpp"

#include "level/ldtk/layout.hpp"
#include "level/ldtk/room_reader.hpp"

#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>

namespace hooke::ldtk {
namespace {

void require_project(const Json& root) {
    if (root.is_object() && root["layerInstances"]) {
        root.fail("this is one level of an LDtk project; open the project's .ldtk file");
    }
    if (!root.is_object() || !root["defs"]) {
        root.fail(R"(this is no LDtk project, as it has no "defs")");
    }
    if (const Json version = root["jsonVersion"]; version.text("").starts_with("0.")) {
        version.fail("this project is from LDtk {:.20}; open it in LDtk 1.0 or later, and save it", version.text());
    }
}

} // namespace

bool is_ldtk(const std::filesystem::path& file) {
    const std::string extension = lower_case(file.extension().string());
    if (extension == ".json") {
        const std::string bytes = read_file(file, max_level_file_bytes);
        return bytes.find(R"("jsonVersion")") != std::string::npos && bytes.find(R"("defs")") != std::string::npos;
    }
    return extension == ".ldtk" || extension == ".ldtkl";
}

void read_project(WorldMap& world, const LoadOptions& options) {
    Budget budget{Budget::for_world};
    const JsonFile file{world.file, budget};
    const Json project{file};
    require_project(project);
    const std::vector<Json> levels = lay_out(project, options, world);
    if (levels.empty()) {
        project.fail("this project has no levels; add one in LDtk");
    }
    RoomReader reader{project, world};
    for (std::size_t index = 0; index < levels.size(); ++index) {
        Room& room = world.rooms[index];
        const Json own_file = levels[index]["externalRelPath"];
        const bool is_separate = own_file && !levels[index]["layerInstances"];
        room.file = is_separate ? own_file.file(world.file, "level") : world.file;
        room.files = {room.file};
        if (is_separate) {
            reader.read(Json{JsonFile{room.file, budget}}, room);
        } else {
            reader.read(levels[index], room);
        }
    }
}

} // namespace hooke::ldtk
