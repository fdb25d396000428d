#include "scene/attachments.hpp"

#include "scene/entities.hpp"

#include <hooke/core/error.hpp>

#include <cmath>

namespace hooke {
namespace {

bool is_elsewhere(Vec2 position, float angle, Vec2 goal, float goal_angle) {
    constexpr float least_turn = 0.001F; // degrees; a body's angle comes back rounded
    return position != goal || std::abs(shorter_arc(angle, goal_angle)) > least_turn;
}

} // namespace

template <class Visit>
void Attachments::each_child(std::uint32_t parent, Visit visit) {
    for (auto entry = links_.lower_bound({parent, 0}); entry != links_.end() && entry->first.first == parent; ++entry) {
        visit(*entry);
    }
}

void Attachments::attach(const Entity& child, const Entity& parent, const Attachment& how) {
    if (!entities_->holds(parent)) {
        throw Error{"an entity cannot be attached to one that has gone, or is another scene's"};
    }
    if (!is_finite(how.offset + how.angle)) {
        throw Error{"an attachment's offset and angle must be finite"};
    }
    for (Entity above = parent; above != Entity{}; above = above.parent()) {
        if (above == child) {
            throw Error{"an entity cannot be attached to itself, or to one that is attached to it"};
        }
    }
    const BodyId body = entities_->body_of(child);
    if (body != BodyId{} && entities_->world.type(body) == Body::dynamic) {
        throw Error{"a dynamic body cannot be attached; make it kinematic, or join it with a WeldJoint"};
    }

    const auto key = std::pair{Entities::tag_of(parent), Entities::tag_of(child)};
    if (child.parent() != parent) {
        detach(key.second);
    }
    auto& entry = *links_.try_emplace(key).first;
    entry.second.how = how;
    entities_->records_[key.second].parent = key.first;
    place(entry);
    if (!parent.alive()) {
        child.destroy();
    }
}

void Attachments::detach(std::uint32_t child) {
    Entities::Record& record = entities_->records_[child];
    if (const auto parent = std::exchange(record.parent, std::nullopt)) {
        links_.erase({*parent, child});
        if (record.body != BodyId{}) {
            entities_->world.set_whole(record.body, std::nullopt);
        }
    }
}

void Attachments::destroy_children(std::uint32_t parent) {
    each_child(parent, [this](const Links::value_type& entry) { entities_->tagged(entry.first.second).destroy(); });
}

void Attachments::follow() {
    for (Links::value_type& entry : links_) {
        if (!entities_->records_[entry.first.first].parent) {
            place(entry);
        }
    }
}

std::uint32_t Attachments::root_of(std::uint32_t tag) const {
    const std::optional<std::uint32_t> parent = entities_->records_[tag].parent;
    return parent ? root_of(*parent) : tag;
}

// The sprite goes by the parent's sprite, which in pixel art may be a little off its body.
void Attachments::place(Links::value_type& entry) {
    auto& [tags, link] = entry;
    Sprites& sprites = entities_->sprites;
    const Entity parent = entities_->tagged(tags.first);
    const Entity child = entities_->tagged(tags.second);
    const Entities::Record& above = entities_->records_[tags.first];
    const Entities::Record& own = entities_->records_[tags.second];
    if (own.body != BodyId{}) {
        entities_->world.set_whole(own.body, root_of(tags.first));
    }

    const SpriteStyle facing = link.how.flips ? parent.style() : SpriteStyle{};
    const Vec2 flip{facing.flip_x ? -1.0F : 1.0F, facing.flip_y ? -1.0F : 1.0F};
    const auto offset_at = [offset = link.how.offset * flip](float angle) { return rotated(offset, angle); };
    const float turn = link.how.angle * flip.x * flip.y;
    const float angle = parent.angle() + turn;
    const Vec2 position = parent.position() + offset_at(parent.angle());
    const Vec2 shown = sprites.position(above.sprite) + offset_at(parent.angle());

    if (SpriteStyle style = child.style();
        link.how.flips && (style.flip_x != facing.flip_x || style.flip_y != facing.flip_y)) {
        style.flip_x = facing.flip_x;
        style.flip_y = facing.flip_y;
        child.set_style(style);
    }
    const bool cut = link.flip == Vec2{} || link.teleports != above.teleports;
    if (cut) {
        child.teleport(position);
    }
    if (cut || link.flip != flip) { // it is not to be seen, or to push, on its way to the other side
        if (own.body != BodyId{}) {
            entities_->world.teleport(own.body, position, angle);
        }
        const float angle_before = sprites.angle(above.sprite, 0.0F);
        sprites.jump(own.sprite, sprites.position(above.sprite, 0.0F) + offset_at(angle_before), angle_before + turn);
    } else if (own.body != BodyId{} && is_elsewhere(child.position(), child.angle(), position, angle)) {
        child.move_to(position, angle);
    }
    if (is_elsewhere(sprites.position(own.sprite), sprites.angle(own.sprite), shown, angle)) {
        sprites.move(own.sprite, shown, angle);
    }
    link.flip = flip;
    link.teleports = above.teleports;
    each_child(tags.second, [this](Links::value_type& below) { place(below); });
}

} // namespace hooke
