#pragma once

#include <hooke/level/level.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// A map of a Tiled world or a level of an LDtk project, where it lies in its world. `bounds()` is its rectangle.
struct Room : Level {
    std::string name;  ///< The map's file name without its extension, or LDtk's identifier.
    std::string uid;   ///< Lasts across edits: the map's path from its world without its extension, or LDtk's iid.
    std::string world; ///< Which of an LDtk project's worlds it is in. Empty unless the project has a list of them.
    int depth = 0;     ///< LDtk's.
    /// From where the editor has it. Each further depth and world is laid apart, to the right of those before.
    Vec2 shift{};
};

/// Rooms in one space, as plain data. They share one `Tileset`, and no two of their objects have the same id.
struct WorldMap {
    std::filesystem::path file;
    std::vector<Room> rooms;                  ///< In the editor's order. Never empty.
    std::vector<std::filesystem::path> files; ///< `file`, and then each other that was read or is an image.
    std::vector<std::string> warnings;        ///< Those of its rooms, and its own.

    /// Whether it is one Tiled map, and no world.
    bool is_lone_map() const { return !rooms.front().area; }
    /// The smallest rectangle that holds every room.
    Rect bounds() const;

    /// The room with this name or uid. Throws `Error`, with the nearest name.
    const Room& room(std::string_view name) const;
    /// The room that this object id belongs to, in constant time. Throws `Error` if there is none.
    const Room& room_of(int object_id) const;
    /// The object with this id, in whichever room. Throws `Error` if there is none.
    const Object& object(int id) const { return room_of(id).object(id); }
    /// The objects of a class, room by room.
    std::vector<const Object*> objects(std::string_view kind) const;
    /// As `Level::find`, in all the rooms.
    const Object* find(std::string_view name) const;

    /// One level with the layers of every room, and the first room's properties.
    Level merged() const;

    /// A digest of what can affect play. That of a lone map is its `Level::hash`.
    std::uint64_t hash() const;
};

/// Reads a Tiled world, an LDtk project, or a Tiled map as a world of one room. Throws `Error`.
WorldMap load_world(const std::filesystem::path& file, const LoadOptions& options = {});

} // namespace hooke
