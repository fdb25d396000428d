#include "render/sprite_store.hpp"

#include <hooke/core/error.hpp>
#include <hooke/render/sprites.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {
namespace {

constexpr std::uint32_t settling_ticks = 32;

[[noreturn]] void refuse_id() {
    throw Error{"this sprite has been removed, or was never added; ask Sprites::contains first"};
}

[[noreturn]] void refuse_number(std::string_view what) { throw Error{"a sprite's {} must be finite", what}; }

void check_place(Vec2 position, float angle) {
    if (!std::isfinite(position.x + position.y + angle)) {
        refuse_number("position and angle");
    }
}

void check_style(const SpriteStyle& style) {
    if (!is_finite(style.origin + style.scale)) {
        refuse_number("origin and scale");
    }
}

void check_depth(Depth depth) {
    if (!std::isfinite(depth.order)) {
        refuse_number("order");
    }
}

} // namespace

std::uint32_t Sprites::Store::slot_of(SpriteId id) const {
    if (!holds(id)) {
        refuse_id();
    }
    return id.slot;
}

std::uint32_t Sprites::Store::take_slot() {
    if (!free_slots.empty()) {
        const std::uint32_t slot = free_slots.back();
        free_slots.pop_back();
        return slot;
    }
    motions.emplace_back();
    looks.emplace_back();
    clocks.emplace_back();
    radii.emplace_back();
    restless.reserve(motions.capacity());
    free_slots.reserve(motions.capacity());
    found.reserve(motions.capacity());
    return static_cast<std::uint32_t>(motions.size() - 1);
}

void Sprites::Store::file(std::uint32_t slot) {
    const Look& look = looks[slot];
    const Vec2 farthest = glm::max(look.style.origin, 1.0F - look.style.origin);
    radii[slot] = glm::length(farthest * look.style.scale * look.sheet->atlas().largest);
    if (motions[slot].moved_in == 0) {
        grid.put(slot, motions[slot].to, radii[slot]);
    }
}

void Sprites::Store::unsettle(std::uint32_t slot) {
    grid.erase(slot);
    restless.push_back(slot);
}

void Sprites::Store::settle() {
    std::erase_if(restless, [this](std::uint32_t slot) {
        Motion& motion = motions[slot];
        if (tick - motion.moved_in < settling_ticks) {
            return false;
        }
        motion.moved_in = 0;
        if (motion.in_use()) {
            file(slot);
        }
        return true;
    });
}

Sprites::Sprites() : store_{std::make_unique<Store>()} {}

Sprites::~Sprites() = default;

SpriteId Sprites::add(const SpriteDef& def) {
    if (!def.sheet) {
        throw Error{"a sprite needs a sheet; get one from Gallery::sheet"};
    }
    const Atlas& atlas = def.sheet->atlas();
    atlas.at(def.tile);
    check_place(def.position, def.angle);
    check_style(def.style);
    check_depth(def.depth);

    Store& store = *store_;
    ++store.loans.try_emplace(def.sheet.get(), Store::Loan{def.sheet, 0, atlas.largest}).first->second.users;
    const std::uint32_t slot = store.take_slot();
    Store::Motion& motion = store.motions[slot];
    motion = {def.position, def.position, def.angle, def.angle, motion.moved_in, motion.generation + 1};
    store.looks[slot] = {.sheet = def.sheet.get(),
                         .style = def.style,
                         .visible = def.visible,
                         .tile = static_cast<std::uint32_t>(def.tile),
                         .layer = def.depth.layer};
    store.clocks[slot] = {.at_zero = -store.now};
    store.order.add(slot, def.depth);
    store.file(slot);
    return {slot, motion.generation};
}

void Sprites::remove(SpriteId id) {
    Store& store = *store_;
    const std::uint32_t slot = store.slot_of(id);
    --store.loans.at(store.looks[slot].sheet).users;
    ++store.motions[slot].generation;
    store.looks[slot].visible = false;
    store.grid.erase(slot);
    store.order.erase(slot);
    store.free_slots.push_back(slot);
}

bool Sprites::contains(SpriteId id) const { return store_->holds(id); }

std::size_t Sprites::size() const { return store_->motions.size() - store_->free_slots.size(); }

void Sprites::begin_tick(float dt) {
    if (!std::isfinite(dt) || dt < 0.0F) {
        throw Error{"a tick cannot last {} seconds", dt};
    }
    if (++store_->tick % settling_ticks == 0) {
        store_->settle();
    }
    store_->now += dt;
    std::erase_if(store_->loans,
                  [](const auto& loan) { return loan.second.users == 0 && loan.second.sheet.use_count() == 1; });
}

void Sprites::move(SpriteId id, Vec2 position, float angle) {
    Store& store = *store_;
    Store::Motion& motion = store.motions[store.slot_of(id)];
    check_place(position, angle);
    const std::uint32_t moved_before = std::exchange(motion.moved_in, store.tick);
    if (moved_before != store.tick) {
        motion.from = motion.to;
        motion.from_angle = motion.to_angle;
    }
    motion.to = position;
    motion.to_angle = angle;
    if (moved_before == 0) {
        store.unsettle(id.slot);
    }
}

void Sprites::jump(SpriteId id, Vec2 position, float angle) {
    Store::Motion& motion = store_->motions[store_->slot_of(id)];
    check_place(position, angle);
    motion.from = motion.to = position;
    motion.from_angle = motion.to_angle = angle;
    store_->file(id.slot);
}

Vec2 Sprites::position(SpriteId id, float alpha) const {
    const Store::Motion& motion = store_->motions[store_->slot_of(id)];
    return motion.position(store_->way_left(motion, alpha));
}

float Sprites::angle(SpriteId id, float alpha) const {
    const Store::Motion& motion = store_->motions[store_->slot_of(id)];
    return motion.angle(store_->way_left(motion, alpha));
}

void Sprites::play(SpriteId id, std::string_view clip, const Playback& playback) {
    Store::Look& look = store_->looks[store_->slot_of(id)];
    const auto tile = static_cast<std::uint32_t>(look.sheet->clip(clip));
    if (!std::isfinite(playback.speed) || playback.speed < 0.0F) {
        throw Error{"the clip \"{}\" cannot play at a speed of {}; give 0 or more", clip, playback.speed};
    }
    const Store::Play play = playback.once ? Store::Play::once : Store::Play::loop;
    const bool goes_on = !playback.restart && look.tile == tile && look.play == play;
    Store::Clock& clock = store_->clocks[id.slot];
    clock = {(goes_on ? clock.read(store_->now) : 0.0) - playback.speed * store_->now, playback.speed};
    look.tile = tile;
    look.play = play;
}

void Sprites::show_frame(SpriteId id, int frame) {
    Store::Look& look = store_->looks[store_->slot_of(id)];
    look.sheet->atlas().at(frame);
    look.tile = static_cast<std::uint32_t>(frame);
    look.play = Store::Play::still;
}

int Sprites::frame(SpriteId id) const { return static_cast<int>(store_->frame_of(store_->slot_of(id))); }

bool Sprites::finished(SpriteId id) const {
    const Store::Look& look = store_->looks[store_->slot_of(id)];
    return look.play == Store::Play::once &&
           look.sheet->atlas().has_ended(look.tile, store_->clocks[id.slot].read(store_->now));
}

const SpriteSheet& Sprites::sheet(SpriteId id) const { return *store_->looks[store_->slot_of(id)].sheet; }

SpriteStyle Sprites::style(SpriteId id) const { return store_->looks[store_->slot_of(id)].style; }

void Sprites::set_style(SpriteId id, const SpriteStyle& style) {
    SpriteStyle& kept = store_->looks[store_->slot_of(id)].style;
    check_style(style);
    const bool resized = style.origin != kept.origin || style.scale != kept.scale;
    kept = style;
    if (resized) {
        store_->file(id.slot);
    }
}

Depth Sprites::depth(SpriteId id) const { return store_->order.depth(store_->slot_of(id)); }

void Sprites::set_depth(SpriteId id, Depth depth) {
    check_depth(depth);
    store_->looks[store_->slot_of(id)].layer = depth.layer;
    store_->order.change(id.slot, depth);
}

bool Sprites::visible(SpriteId id) const { return store_->looks[store_->slot_of(id)].visible; }

void Sprites::set_visible(SpriteId id, bool visible) { store_->looks[store_->slot_of(id)].visible = visible; }

} // namespace hooke
