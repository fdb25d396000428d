#pragma once

#include "level/ldtk/entity_reader.hpp"

namespace hooke::ldtk {

/// Fills rooms from a project's levels.
class RoomReader {
public:
    /// Warnings go into `world`, whose `file` is the project.
    RoomReader(const Json& project, WorldMap& world);
    RoomReader(const RoomReader&) = delete;
    RoomReader& operator=(const RoomReader&) = delete;

    /// The room must have its `scale` and its `area` already.
    void read(const Json& level, Room& room);

private:
    void read_layer(const Json& instance, bool shows_values, Room& room);
    Layer blank_layer(const Json& instance, const Room& room) const;
    void read_values(const Json& instance, Room& room);
    void read_tiles(const Json& instance, const Layer& blank, Room& room);

    std::filesystem::path project_file_;
    int usual_grid_;
    Definitions layers_;
    TileCatalog tiles_;
    EntityReader entities_;
};

} // namespace hooke::ldtk
