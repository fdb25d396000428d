#include "scene/entities.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/picture.hpp>

#include <algorithm>

namespace hooke {

Entity Entities::add(std::string_view kind, SpriteDef sprite, BodyDef body, const Object* object) {
    if (!sprite.sheet) {
        blank_ = blank_ ? blank_ : std::make_shared<const SpriteSheet>(Picture{{1, 1}});
        sprite.sheet = blank_;
        sprite.visible = false;
    }
    if (free_.empty()) {
        free_.push_back(static_cast<std::uint32_t>(records_.size()));
        records_.emplace_back();
        bodiless_.emplace_back();
        for (auto* slots : {&doomed_, &removed_, &free_}) { // so that destroying never allocates
            slots->reserve(records_.capacity());
        }
    }
    const std::uint32_t slot = free_.back();
    body.tag = slot;

    Record record{.generation = records_[slot].generation,
                  .life = Record::Life::alive,
                  .sprite = sprites.add(sprite),
                  .kind = interned(kind),
                  .object = object};
    try {
        record.body = body.type == Body::none ? BodyId{} : world.create(std::move(body));
    } catch (const Error&) {
        sprites.remove(record.sprite);
        throw;
    }
    free_.pop_back();
    records_[slot] = record;
    bodiless_[slot] = {record.body == BodyId{} ? record.generation : 0, record.sprite};
    return tagged(slot);
}

Entity Entities::tagged(std::uint64_t tag) const {
    return {home_, static_cast<std::uint32_t>(tag), records_[tag].generation};
}

std::optional<RayHit> Entities::with_entity(const std::optional<Hit>& hit) const {
    if (!hit) {
        return std::nullopt;
    }
    return RayHit{tagged(hit->tag), hit->point, hit->normal, hit->distance};
}

std::vector<Entity> Entities::of_kind(std::string_view kind) const {
    std::vector<Entity> found;
    for (std::size_t slot = 0; slot < records_.size(); ++slot) {
        if (lives(slot) && is_of_kind(slot, kind)) {
            found.push_back(tagged(slot));
        }
    }
    return found;
}

bool Entities::has_loose_body(std::string_view kind) const {
    return std::ranges::any_of(of_kind(kind), [](const Entity& entity) {
        return entity.record().body != BodyId{} && entity.record().object == nullptr;
    });
}

std::vector<Entity> Entities::followed() const {
    std::vector<Entity> found;
    for (std::size_t slot = 0; slot < records_.size(); ++slot) {
        if (lives(slot) && records_[slot].followed) {
            found.push_back(tagged(slot));
        }
    }
    return found;
}

BodyId Entities::body_of(const Entity& entity) const {
    const Record* record = entity.home_ == home_ ? entity.find_record() : nullptr;
    return record ? record->body : BodyId{};
}

BodyId Entities::require_body(const Entity& entity, std::string_view call) const {
    if (entity == Entity{}) {
        throw Error{"{} was given an empty Entity; assign it the result of spawn() first", call};
    }
    if (!holds(entity)) {
        throw Error{"{} was given an entity that has gone, or is of another scene", call};
    }
    if (body_of(entity) == BodyId{}) {
        throw Error{"{} was given an entity{} without a body; spawn it with a .body", call,
                    entity.kind().empty() ? "" : fmt::format(" of kind \"{}\"", entity.kind())};
    }
    return body_of(entity);
}

void Entities::begin_tick(float dt) {
    dt_ = dt;
    sprites.begin_tick(dt);
}

void Entities::step(bool pixel_art) {
    constexpr int tallest_stack = 8;
    attachments.follow();
    world.step(dt_);
    for (World::Move move : world.moves()) {
        sprites.move(records_[move.tag].sprite, move.position, move.angle);
        move.carrier = pixel_art ? move.carrier : BodyId{};
        note_carrier(move);
    }
    for (const World::Move& move : world.moves()) {
        if (pixel_art && move.carrier != BodyId{}) {
            place_rider_sprite(records_[move.tag], tallest_stack);
        }
    }
}

void Entities::move_body(const Entity& entity, Vec2 position, float angle) {
    const Record& record = entity.record();
    Entities& home = entity.home();
    if (home.dt_ > 0.0F) {
        home.world.move_to(record.body, position, angle);
    } else { // the scene is being set up, or is paused
        home.world.teleport(record.body, position, angle);
    }
    home.sprites.move(record.sprite, position, angle);
}

void Entities::note_carrier(const World::Move& move) {
    constexpr float slack = 0.6F; // px; over a half, so that rounding errors change no offset
    Record::Riding& riding = records_[move.tag].riding;
    if (move.carrier != BodyId{}) {
        const Vec2 offset = move.position - world.position(move.carrier);
        const Vec2 kept = riding.carrier == move.carrier ? riding.offset : glm::round(offset);
        riding.offset = glm::mix(glm::round(offset), kept, glm::lessThan(glm::abs(offset - kept), Vec2{slack}));
    }
    riding.carrier = move.carrier;
}

// The lowest carrier is drawn on a fine grid, so that adding whole pixels to its place loses nothing.
Vec2 Entities::place_rider_sprite(const Record& record, int carriers_left) {
    constexpr float steps_per_pixel = 64.0F;
    const Record::Riding& riding = record.riding;
    const Vec2 place = carriers_left > 0 && world.contains(riding.carrier)
                           ? place_rider_sprite(records_[world.tag(riding.carrier)], carriers_left - 1) + riding.offset
                           : glm::round(world.position(record.body) * steps_per_pixel) / steps_per_pixel;
    sprites.move(record.sprite, place, sprites.angle(record.sprite));
    return place;
}

void Entities::sweep() {
    for (const std::uint32_t slot : removed_) {
        rules.cancel_all_of(slot);
    }
    rules.sweep();
    behaviours.sweep(); // the last of the game's code to run, so every doomed entity loses its own

    for (const std::uint32_t slot : removed_) {
        extra_kinds_.erase(extra_kinds_.lower_bound({slot, {}}), extra_kinds_.lower_bound({slot + 1, {}}));
        ++records_[slot].generation;
        free_.push_back(slot);
    }
    for (const std::uint32_t slot : doomed_) {
        attachments.detach(slot);
        records_[slot].life = Record::Life::removed;
        bodiless_[slot] = {};
        sprites.remove(records_[slot].sprite);
        world.destroy(records_[slot].body);
    }
    removed_.swap(doomed_);
    doomed_.clear();
}

bool Entities::is_of_kind(std::uint64_t tag, std::string_view kind) const {
    return *records_[tag].kind == kind || extra_kinds_.contains({tag, kind});
}

void Entities::add_kind(std::uint32_t slot, std::string_view kind) { extra_kinds_.insert({slot, *interned(kind)}); }

void Entities::remove_kind(std::uint32_t slot, std::string_view kind) {
    if (*records_[slot].kind == kind) {
        throw Error{"an entity cannot lose \"{}\", the kind that it was spawned with; make that an extra kind", kind};
    }
    extra_kinds_.erase({slot, kind});
}

const std::string* Entities::interned(std::string_view kind) {
    const auto found = std::ranges::find(kinds_, kind);
    return found != kinds_.end() ? &*found : &kinds_.emplace_back(kind);
}

} // namespace hooke
