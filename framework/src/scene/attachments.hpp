#pragma once

#include <hooke/scene/entity.hpp>

#include <cstdint>
#include <map>
#include <utility>

namespace hooke {

/// Keeps attached entities in their places on their parents.
class Attachments {
public:
    explicit Attachments(Entities& entities) : entities_{&entities} {}

    /// Attaches `child`, or changes how. Throws `Error` if it could not follow `parent`.
    void attach(const Entity& child, const Entity& parent, const Attachment& how);
    /// Frees the entity with this tag, if it is attached.
    void detach(std::uint32_t child);
    /// Destroys what is attached to the entity with this tag.
    void destroy_children(std::uint32_t parent);
    /// Takes each to its place, parents first.
    void follow();

private:
    struct Link {
        Attachment how;
        Vec2 flip{};            // as it was last placed: 1 or -1, or zero before that
        unsigned teleports = 0; // the parent's, likewise
    };
    using Links = std::map<std::pair<std::uint32_t, std::uint32_t>, Link>; // by the tags of parent and child

    template <class Visit>
    void each_child(std::uint32_t parent, Visit visit);
    std::uint32_t root_of(std::uint32_t tag) const;
    void place(Links::value_type& entry);

    Entities* entities_;
    Links links_;
};

} // namespace hooke
