#include "level/tiled/project.hpp"

#include <algorithm>
#include <utility>

namespace hooke::tiled {
namespace {

std::vector<std::filesystem::path> nearest_projects(const std::filesystem::path& file) {
    std::vector<std::filesystem::path> found;
    std::error_code fault; // a folder that cannot be listed holds no project
    auto folder = std::filesystem::absolute(file, fault).lexically_normal();
    while (found.empty() && folder.has_relative_path()) {
        folder = folder.parent_path();
        for (std::filesystem::directory_iterator entry{folder, fault}; entry != std::filesystem::directory_iterator{};
             entry.increment(fault)) {
            if (entry->path().extension() == ".tiled-project" && is_listed_by_tiled(*entry)) {
                found.push_back(entry->path());
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

/// Hooke's own project gives these a value only because Tiled needs one. Unless they are set, they follow the map's
/// `camera_mask` and the ellipse's size.
bool is_placeholder(std::string_view kind, const Property& member) {
    if (kind == "camera_bounds" || kind == "camera_wall") {
        return member.name == "mask" && member.value == "true";
    }
    return kind == "camera_attractor" && member.name == "radius" && member.value == "200";
}

} // namespace

Project::Project(const std::filesystem::path& file, ReadState& state, std::vector<std::filesystem::path>& files) {
    state.project = this;
    for (const std::filesystem::path& found : nearest_projects(file)) {
        files.push_back(found);
        for (const Node& type : documents_.emplace_back(found, state).root().children("propertytype")) {
            if (type.text("type") == "class" && !type.text("name").empty()) {
                classes_.try_emplace(type.text("name"), Class{type});
            }
        }
    }
}

const Properties& Project::defaults(std::string_view kind) {
    const auto found = classes_.find(kind);
    if (found == classes_.end()) {
        return none_;
    }
    Class& type = found->second;
    if (!type.defaults) {
        if (++nesting_ > max_nesting) {
            type.node.fail(R"(the class "{:.80}" holds itself, or classes nest deeper than {})", kind, max_nesting);
        }
        std::vector<Property> members;
        for (Property member : type.node.properties()) {
            if (!is_placeholder(kind, member)) {
                member.is_default = true;
                members.push_back(std::move(member));
            }
        }
        type.defaults.emplace(std::move(members));
        --nesting_;
    }
    return *type.defaults;
}

void Project::complete(Properties& properties, std::string_view kind) {
    if (const auto found = classes_.find(kind); found != classes_.end()) {
        found->second.node.spend(weight(defaults(kind)));
        properties.inherit(defaults(kind));
    }
}

void Project::complete(Tileset& tileset) {
    for (Tile& tile : tileset.tiles) {
        complete(tile.properties, tile.kind);
        for (Object& shape : tile.shapes) {
            complete(shape.properties, shape.kind);
        }
    }
}

} // namespace hooke::tiled
