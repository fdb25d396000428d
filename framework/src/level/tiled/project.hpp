#pragma once

#include "level/tiled/node.hpp"

#include <hooke/level/tileset.hpp>

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace hooke::tiled {

/// The classes of a Tiled project, whose default values Tiled does not save in the maps.
class Project {
public:
    /// Reads the projects in the nearest folder that has any, from that of `file` upwards, and joins `state`.
    Project(const std::filesystem::path& file, ReadState& state, std::vector<std::filesystem::path>& files);
    Project(const Project&) = delete;
    Project& operator=(const Project&) = delete;

    /// The members of a class, and of the classes in it. There are none for an unknown class.
    const Properties& defaults(std::string_view kind);
    /// Gives `properties` the defaults of a class.
    void complete(Properties& properties, std::string_view kind);
    /// Gives tiles and their shapes the defaults of their classes.
    void complete(Tileset& tileset);

private:
    struct Class {
        Node node;
        std::optional<Properties> defaults;
    };

    std::deque<Document> documents_;
    std::map<std::string_view, Class> classes_;
    Properties none_;
    int nesting_ = 0;
};

} // namespace hooke::tiled
