#include "scene/entities.hpp"

#include <hooke/core/error.hpp>
#include <hooke/level/object.hpp>

namespace hooke {
namespace {

Error never_spawned() { return Error{"an empty Entity was used; assign it the result of spawn() first"}; }

[[noreturn]] void refuse_entity(Entities* const* home) {
    if (!home) {
        throw never_spawned();
    }
    throw Error{"an entity was used after {}; ask alive() first", *home ? "it was destroyed" : "its scene ended"};
}

// To begin a message with: `cave.tmx:12: the entity "boss" of kind "grunt" at (40, 8)`.
std::string described(const Entity& entity, const Object* object) {
    return fmt::format("{}the entity{}{} at ({:.0f}, {:.0f})", object ? object->source.text() + ": " : "",
                       object && !object->name.empty() ? fmt::format(" \"{}\"", object->name) : "",
                       entity.kind().empty() ? "" : fmt::format(" of kind \"{}\"", entity.kind()), entity.position().x,
                       entity.position().y);
}

[[noreturn]] void refuse(const Entity& entity, const Object* object, std::string_view cause) {
    throw Error{"{} {}", described(entity, object), cause};
}

} // namespace

Entity::Record* Entity::find_record() const {
    if (!home_ || *home_ == nullptr) {
        return nullptr;
    }
    Record& found = (*home_)->records_[slot_];
    return found.generation == generation_ && found.life != Record::Life::removed ? &found : nullptr;
}

Entity::Record& Entity::record() const {
    Record* const found = find_record();
    if (!found) {
        refuse_entity(home_.get());
    }
    return *found;
}

Entities& Entity::home() const {
    record();
    return **home_;
}

BodyId Entity::body() const {
    if (record().body == BodyId{}) {
        refuse(*this, record().object, "has no body; spawn it with .body = Body::dynamic or Body::kinematic");
    }
    return record().body;
}

bool Entity::alive() const {
    const Record* found = find_record();
    return found != nullptr && found->life == Record::Life::alive;
}

void Entity::destroy() const {
    if (alive()) {
        record().life = Record::Life::doomed;
        set_visible(false); // a paused scene removes it only when it runs again
        home().doomed_.push_back(slot_);
        home().behaviours.end_all(record().behaviour);
        home().attachments.destroy_children(slot_);
    }
}

std::string_view Entity::kind() const { return *record().kind; }

bool Entity::is(std::string_view kind) const { return home().is_of_kind(slot_, kind); }
void Entity::add_kind(std::string_view kind) const { home().add_kind(slot_, kind); }
void Entity::remove_kind(std::string_view kind) const { home().remove_kind(slot_, kind); }

const Object& Entity::object() const {
    if (!record().object) {
        refuse(*this, nullptr, "was not spawned from one of the level's objects");
    }
    return *record().object;
}

Behaviour& Entity::adopt(const std::function<std::unique_ptr<Behaviour>()>& make, bool updates, bool draws) const {
    return home().behaviours.adopt(make, updates, draws);
}

Behaviour* Entity::first_behaviour() const {
    const Record* const found = find_record();
    return found ? found->behaviour : nullptr;
}

void Entity::refuse_behaviour() const {
    refuse(*this, record().object, "has no behaviour of the class that get() was given; ask find() first");
}

void Entity::attach_to(const Entity& parent, const Attachment& how) const {
    home().attachments.attach(*this, parent, how);
    if (body_type() == Body::fixed) { // which would not notice what is fixed
        set_body_type(Body::kinematic);
    }
}

void Entity::detach() const { home().attachments.detach(slot_); }
Entity Entity::parent() const { return record().parent ? home().tagged(*record().parent) : Entity{}; }

Vec2 Entity::position() const {
    const Record& own = record();
    return own.body == BodyId{} ? (*home_)->sprites.position(own.sprite) : (*home_)->world.position(own.body);
}

float Entity::angle() const { return home().sprites.angle(record().sprite); }
Vec2 Entity::drawn_position() const { return home().sprites.position(record().sprite, home().alpha); }
float Entity::drawn_angle() const { return home().sprites.angle(record().sprite, home().alpha); }

void Entity::move_to(Vec2 position, float angle) const {
    if (Entities* const entities = home_ ? *home_ : nullptr;
        entities && entities->bodiless_[slot_].generation == generation_) {
        entities->sprites.move(entities->bodiless_[slot_].sprite, position, angle);
    } else {
        Entities::move_body(*this, position, angle);
    }
}

void Entity::teleport(Vec2 position) const {
    if (record().body != BodyId{}) {
        home().world.teleport(body(), position, angle());
    }
    home().sprites.jump(record().sprite, position, angle());
    ++record().teleports;
    if (record().body != BodyId{} && (velocity() != Vec2{} || spin() != 0.0F)) {
        set_velocity({});
        set_spin(0.0F);
    }
}

Vec2 Entity::velocity() const { return home().world.velocity(body()); }
void Entity::set_velocity(Vec2 velocity) const { home().world.set_velocity(body(), velocity); }
float Entity::spin() const { return home().world.spin(body()); }
void Entity::set_spin(float spin) const { home().world.set_spin(body(), spin); }
void Entity::apply_force(Vec2 force) const { home().world.apply_force(body(), force); }
void Entity::apply_impulse(Vec2 impulse) const { home().world.apply_impulse(body(), impulse); }
void Entity::set_gravity_scale(float scale) const { home().world.set_gravity_scale(body(), scale); }
void Entity::walk(float speed) const { home().world.walk(body(), speed); }
bool Entity::drop_through() const { return home().world.drop_through(body()); }

Body Entity::body_type() const { return record().body == BodyId{} ? Body::none : home().world.type(body()); }

void Entity::set_body_type(Body type) const {
    if (type == Body::dynamic && record().parent) {
        throw Error{"an attached entity cannot be dynamic; detach() it first"};
    }
    home().world.set_type(body(), type);
}

void Entity::set_shape(const Shape& shape) const { home().world.set_shape(body(), shape); }
Collision Entity::collision() const { return home().world.collision(body()); }
void Entity::set_collision(const Collision& collision) const { home().world.set_collision(body(), collision); }
bool Entity::body_enabled() const { return home().world.enabled(body()); }
void Entity::set_body_enabled(bool enabled) const { home().world.set_enabled(body(), enabled); }
bool Entity::shape_enabled() const { return home().world.shape_enabled(body()); }
void Entity::set_shape_enabled(bool enabled) const { home().world.set_shape_enabled(body(), enabled); }

Rect Entity::bounds() const { return home().world.bounds(body()); }
bool Entity::on_ground() const { return home().world.ground(body()).has_value(); }

std::optional<Footing> Entity::ground() const {
    const std::optional<Ground> ground = home().world.ground(body());
    if (!ground) {
        return std::nullopt;
    }
    return Footing{home().tagged(ground->tag), ground->normal, ground->velocity, ground->one_way};
}

std::optional<RayHit> Entity::sweep(Vec2 from, Vec2 to) const {
    return home().with_entity(home().world.sweep(body(), from, to));
}

bool Entity::touching(const Entity& other) const {
    return other.alive() && other.home_ == home_ && home().world.touching(body(), other.body());
}

void Entity::play(std::string_view clip, const Playback& playback) const {
    home().sprites.play(record().sprite, clip, playback);
}

bool Entity::finished() const { return home().sprites.finished(record().sprite); }
void Entity::show_frame(int frame) const { home().sprites.show_frame(record().sprite, frame); }
std::optional<Rect> Entity::slice(std::string_view name) const {
    return home().sprites.world_slice(record().sprite, name);
}
SpriteStyle Entity::style() const { return home().sprites.style(record().sprite); }
void Entity::set_style(const SpriteStyle& style) const { home().sprites.set_style(record().sprite, style); }
void Entity::flash(Color color, float seconds) const { home().sprites.flash(record().sprite, color, seconds); }
Light Entity::light() const { return home().sprites.light(record().sprite); }
void Entity::set_light(const Light& light) const { home().sprites.set_light(record().sprite, light); }
void Entity::set_visible(bool visible) const { home().sprites.set_visible(record().sprite, visible); }

void Entity::set_order(float order) const {
    Sprites& sprites = home().sprites;
    sprites.set_depth(record().sprite, {sprites.depth(record().sprite).layer, order});
}

void Entity::set_intent(Vec2 direction) const { record().intent = limited(direction, 1.0F); }

std::optional<Target> Entity::camera_target() const {
    if (!home_) {
        throw never_spawned(); // a camera was told to follow it too soon, and would wait for ever
    }
    if (!alive()) {
        return std::nullopt;
    }
    record().followed = true;
    Target target{.position = home().sprites.position(record().sprite),
                  .angle = angle(),
                  .input = record().intent,
                  .teleports = record().teleports};
    target.down = normalized(home().world.gravity());
    if (record().body != BodyId{}) {
        target.velocity = velocity();
        target.on_ground = on_ground();
        target.down = -home().world.up(record().body);
        target.to_middle = bounds().center() - target.position;
    } else if (home().dt_ > 0.0F) {
        target.velocity = (target.position - home().sprites.position(record().sprite, 0.0F)) / home().dt_;
    }
    return target;
}

} // namespace hooke
