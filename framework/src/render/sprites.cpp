#include "render/api/sprites.hpp"

#include "render/draw_context.hpp"
#include "render/sprite_store.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace hooke {
namespace {

constexpr std::uint32_t settling_ticks = 32;
constexpr float undrawn = -std::numeric_limits<float>::infinity(); // as a radius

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

void Sprites::Store::refuse_id() {
    throw Error{"this sprite has been removed, or was never added; ask Sprites::contains first"};
}

std::uint32_t Sprites::Store::take_slot() {
    if (!free_slots.empty()) {
        const std::uint32_t slot = free_slots.back();
        free_slots.pop_back();
        return slot;
    }
    motions.emplace_back();
    placed.emplace_back();
    sortings.push_back({.radius = undrawn});
    records.emplace_back();
    for (auto* const slots : {&moving, &free_slots, &near, &flashing}) {
        slots->reserve(motions.capacity());
    }
    found.reserve(motions.capacity());
    look_pool.reserve(motions.capacity());
    return static_cast<std::uint32_t>(motions.size() - 1);
}

void Sprites::Store::bake(std::uint32_t slot) {
    const Record& record = records[slot];
    const SpriteStyle& style = record.style;
    const Atlas& atlas = record.sheet->atlas();
    const Frame* const frame = atlas.frame(record.tile);
    const Vec2 size = frame ? frame->size : Vec2{};
    const bool animated = record.animation() != nullptr;
    const bool plain = frame != nullptr && frame->next == nullptr && style.blend == Blend::normal && !style.shader;
    SpriteLook look = look_of(style, frame ? *frame : Frame{});
    look.flash = record.flash_end > 0.0 ? record.flash : look.flash;
    look_pool.release(placed[slot].look);
    placed[slot].look = look_pool.acquire({.piece = frame ? frame->piece : Piece{}, .look = look},
                                          record.visible && plain && !animated ? frame->page : nullptr);
    bake_depth(slot);

    const Vec2 farthest = glm::max(style.origin, 1.0F - style.origin) * (animated ? atlas.largest : size);
    const float radius = record.visible ? glm::length((farthest + atlas.pivot_reach) * style.scale) : undrawn;
    if (std::exchange(sortings[slot].radius, radius) != radius) {
        file(slot);
    }
}

void Sprites::Store::bake_depth(std::uint32_t slot) {
    const Record& record = records[slot];
    Sorting& sorting = sortings[slot];
    sorting.rank = std::uint64_t{key_for(record.depth.layer)} << 32U | record.age << 1U;
    sorting.order = key_for(record.depth.order);
    if (std::ranges::find(foot_layers, record.depth.layer) != foot_layers.end()) {
        const Frame* const frame = record.sheet->atlas().frame(record.tile);
        const SpriteLook& look = look_in(slot).instance.look;
        const float height = frame ? frame->size.y : 0.0F;
        const float foot = std::max(-look.pivot.y * look.scale.y, (height - look.pivot.y) * look.scale.y);
        sorting.rank |= Sorting::by_foot;
        sorting.order = std::bit_cast<std::uint32_t>(record.depth.order + foot);
    }
}

void Sprites::Store::bake_all() {
    for (std::uint32_t slot = 0; slot < motions.size(); ++slot) {
        if (motions[slot].in_use()) {
            bake(slot);
        }
    }
}

void Sprites::Store::file(std::uint32_t slot) {
    if (motions[slot].moved_in == 0 && sortings[slot].radius != undrawn) {
        grid.put(slot, motions[slot].to, sortings[slot].radius);
    } else {
        grid.erase(slot);
    }
}

void Sprites::Store::unsettle(std::uint32_t slot) {
    grid.erase(slot);
    moving.push_back(slot);
}

void Sprites::Store::settle() {
    std::erase_if(moving, [this](std::uint32_t slot) {
        Motion& motion = motions[slot];
        if (tick - motion.moved_in < settling_ticks) {
            return false;
        }
        motion.moved_in = 0;
        file(slot);
        return true;
    });
}

void Sprites::Store::end_flashes() {
    std::erase_if(flashing, [this](std::uint32_t slot) {
        if (now < records[slot].flash_end) {
            return false;
        }
        records[slot].flash_end = 0.0;
        bake(slot);
        return true;
    });
}

Sprites::Sprites() : store_{std::make_unique<Store>()} {}

Sprites::~Sprites() = default;

SpriteId Sprites::add(const SpriteDef& def) {
    if (!def.sheet) {
        throw Error{"a sprite needs a sheet; get one from GraphicsCache::sheet"};
    }
    def.sheet->atlas().at(def.tile);
    check_place(def.position, def.angle);
    check_style(def.style);
    check_depth(def.depth);
    def.light.check();

    Store& store = *store_;
    ++store.sheets.try_emplace(def.sheet.get(), Store::SheetUse{def.sheet, 0, *def.sheet}).first->second.users;
    const std::uint32_t slot = store.take_slot();
    Store::Motion& motion = store.motions[slot];
    motion = {def.position, def.position, def.angle, def.angle, motion.moved_in, motion.generation + 1};
    store.records[slot] = {.sheet = def.sheet.get(),
                           .tile = static_cast<std::uint32_t>(def.tile),
                           .visible = def.visible,
                           .clock = {.at_zero = -store.now},
                           .style = def.style,
                           .depth = def.depth,
                           .age = store.added++};
    store.bake(slot);
    const SpriteId id{slot, motion.generation};
    set_light(id, def.light);
    return id;
}

void Sprites::remove(SpriteId id) {
    set_light(id, {});
    Store& store = *store_;
    if (store.records[id.slot].flash_end > 0.0) {
        std::erase(store.flashing, id.slot);
    }
    --store.sheets.at(store.records[id.slot].sheet).users;
    ++store.motions[id.slot].generation;
    store.records[id.slot] = {};
    store.look_pool.release(std::exchange(store.placed[id.slot], {}).look);
    store.sortings[id.slot].radius = undrawn;
    store.grid.erase(id.slot);
    store.free_slots.push_back(id.slot);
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
    store_->end_flashes();
    std::erase_if(store_->sheets,
                  [](const auto& use) { return use.second.users == 0 && use.second.sheet.use_count() == 1; });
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

const SpriteSheet& Sprites::sheet(SpriteId id) const { return *store_->records[store_->slot_of(id)].sheet; }

SpriteStyle Sprites::style(SpriteId id) const { return store_->records[store_->slot_of(id)].style; }

void Sprites::set_style(SpriteId id, const SpriteStyle& style) {
    check_style(style);
    store_->records[store_->slot_of(id)].style = style;
    store_->bake(id.slot);
}

void Sprites::flash(SpriteId id, Color color, float seconds) {
    Store::Record& record = store_->records[store_->slot_of(id)];
    if (!std::isfinite(seconds) || seconds <= 0.0F) {
        throw Error{"a flash cannot last {} seconds", seconds};
    }
    if (std::exchange(record.flash_end, store_->now + seconds) == 0.0) {
        store_->flashing.push_back(id.slot);
    }
    record.flash = color;
    store_->bake(id.slot);
}

Light Sprites::light(SpriteId id) const { return store_->records[store_->slot_of(id)].light; }

void Sprites::set_light(SpriteId id, const Light& light) {
    light.check();
    const bool shone = std::exchange(store_->records[store_->slot_of(id)].light, light).radius > 0.0F;
    if (shone && light.radius == 0.0F) {
        std::erase(store_->lit, id.slot);
    } else if (!shone && light.radius > 0.0F) {
        store_->lit.push_back(id.slot);
    }
}

Depth Sprites::depth(SpriteId id) const { return store_->records[store_->slot_of(id)].depth; }

void Sprites::set_depth(SpriteId id, Depth depth) {
    check_depth(depth);
    store_->records[store_->slot_of(id)].depth = depth;
    store_->bake_depth(id.slot);
}

void Sprites::sort_by_foot(int layer) {
    if (std::ranges::find(store_->foot_layers, layer) == store_->foot_layers.end()) {
        store_->foot_layers.push_back(layer);
        store_->bake_all();
    }
}

bool Sprites::visible(SpriteId id) const { return store_->records[store_->slot_of(id)].visible; }

void Sprites::set_visible(SpriteId id, bool visible) {
    store_->records[store_->slot_of(id)].visible = visible;
    store_->bake(id.slot);
}

} // namespace hooke
