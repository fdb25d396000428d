#include "core/api/prefetch.hpp"
#include "render/api/lighting.hpp"
#include "render/api/sprites.hpp"
#include "render/draw_context.hpp"
#include "render/sprite_store.hpp"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <span>
#include <utility>

namespace hooke {

// A list of sprites as it is being made.
struct Sprites::Store::Listing {
    DrawOrder::Entry* end = nullptr;
    std::uint64_t last_rank = 0;
    std::size_t out_of_rank = 0; // how many have a lower rank than the one before

    void add(DrawOrder::Entry entry, std::uint64_t rank) {
        out_of_rank += static_cast<std::size_t>(rank < std::exchange(last_rank, rank));
        *end++ = entry;
    }
};

void Sprites::Store::take_up_reloads() {
    const auto reloaded = [](const auto& use) { return &use.second.frames.atlas() != &use.first->atlas(); };
    if (std::ranges::none_of(sheets, reloaded)) {
        return;
    }
    for (auto& [sheet, use] : sheets) {
        use.frames = *sheet;
    }
    bake_all();
}

// The loops over sprites work on local copies, which no store can alias.
template <class Slots>
void Sprites::Store::list_visible(const Slots& slots, Culler culler, Listing& listing) {
    Listing list = listing;
    const Motion* const all_motions = motions.data();
    const Sorting* const all_sortings = sortings.data();
    Placed* const all_placed = placed.data();
    const std::uint32_t this_tick = tick;
    const float share_left = 1.0F - alpha;
    for (const std::uint32_t slot : slots) {
        const Motion& motion = all_motions[slot];
        const float left = motion.way_left(this_tick, share_left);
        const Vec2 position = motion.position(left);
        if (const Sorting& sorting = all_sortings[slot]; culler.sees(position, sorting.radius)) {
            list.add({sorting.key(position.y), slot}, sorting.rank);
            all_placed[slot].position = position;
            all_placed[slot].angle = motion.angle(left);
        }
    }
    listing = list;
}

void Sprites::Store::cull_and_sort(const View& view) {
    const Culler culler{view};
    Listing listing{found.room()};
    if (grid.gather(culler, motions.size() / 4, near)) {
        for (const std::uint32_t slot : near) { // they lie far apart
            prefetch(&motions[slot]);
            prefetch(&sortings[slot]);
            prefetch(&placed[slot]);
        }
        list_visible(near, culler, listing);
        list_visible(moving, culler, listing);
    } else {
        list_visible(std::views::iota(0U, static_cast<std::uint32_t>(motions.size())), culler, listing);
    }
    found.end_at(listing.end);
    if (found.entries().empty()) {
        return;
    }

    // Stable sorts by age, order and layer in turn. The first and the last are skipped where they would change nothing.
    const auto layer_of = [this](DrawOrder::Entry entry) { return sortings[entry.item].layer_key(); };
    const bool one_layer =
        listing.out_of_rank == 0 && layer_of(found.entries().front()) == layer_of(found.entries().back());

    if (listing.out_of_rank > 0) {
        found.set_keys([this](std::uint32_t slot) { return sortings[slot].age_key(); });
        found.sort();
        found.set_keys([this](std::uint32_t slot) { return sortings[slot].key(placed[slot].position.y); });
    }
    found.sort();
    if (!one_layer) {
        found.set_keys([this](std::uint32_t slot) { return sortings[slot].layer_key(); });
        found.sort();
    }
}

int Sprites::Store::draw(const Canvas& canvas, std::span<const DrawOrder::Entry> entries) const {
    const DrawContext context{canvas};
    int drawn = static_cast<int>(entries.size());
    while (!entries.empty()) {
        const std::uint32_t slot = entries.front().item;
        std::size_t count = 1;
        if (const Page* const page = look_in(slot).page) {
            count = draw_plain(context.batcher(), page, entries);
        } else if (!draw_special(context, slot)) {
            --drawn;
        }
        entries = entries.subspan(count);
    }
    return drawn;
}

std::size_t Sprites::Store::draw_plain(Batcher& batcher, const Page* page,
                                       std::span<const DrawOrder::Entry> entries) const {
    const std::span<SpriteInstance> room = batcher.reserve_sprites(page);
    const Placed* const all_placed = placed.data();
    const LookPool::Look* const looks = look_pool.looks();
    SpriteInstance* next = room.data();
    for (const DrawOrder::Entry& entry : entries.first(std::min(entries.size(), room.size()))) {
        const Placed sprite = all_placed[entry.item];
        const LookPool::Look& look = looks[sprite.look];
        if (look.page != page) {
            break;
        }
        std::memcpy(next, &look.instance, sizeof(SpriteInstance)); // whole, where assigning copies each field
        next->position = sprite.position;
        next++->angle = sprite.angle;
    }
    const std::span filled{room.data(), next};
    if (batcher.pixel_art()) {
        for (SpriteInstance& sprite : filled) {
            sprite.position = on_grid(sprite.position);
        }
    }
    batcher.commit_sprites(filled.size());
    return filled.size();
}

bool Sprites::Store::draw_special(const DrawContext& context, std::uint32_t slot) const {
    const Record& record = records[slot];
    const Frame* const frame = record.visible ? record.sheet->atlas().frame(frame_of(record)) : nullptr;
    if (!frame) {
        return false;
    }
    SpriteLook look = look_in(slot).instance.look;
    look.pivot = origin_in(*frame, record.style);
    return context.sprite(*frame, context.snapped(placed[slot].position), placed[slot].angle, look, record.style.blend,
                          record.style.shader);
}

void Sprites::begin_draw(const Canvas& canvas, float alpha) {
    Store& store = *store_;
    store.take_up_reloads();
    store.alpha = alpha;
    store.cull_and_sort(canvas.view());
    store.next_to_draw = 0;
}

void Sprites::draw_through(Canvas& canvas, int layer) {
    Store& store = *store_;
    const auto waiting = store.found.entries().subspan(store.next_to_draw);
    const auto due = [&](DrawOrder::Entry entry) { return store.sortings[entry.item].layer_key() <= key_for(layer); };
    const std::span slots{waiting.begin(), std::ranges::partition_point(waiting, due)};
    store.next_to_draw += slots.size();
    if (!slots.empty()) {
        const int drawn = store.draw(canvas, slots);
        DrawCounts& counts = DrawContext{canvas}.batcher().counts();
        counts.sprites_visited += static_cast<int>(slots.size());
        counts.sprites_drawn += drawn;
    }
}

void Sprites::add_lights(Lighting& lighting, float alpha) const {
    for (const std::uint32_t slot : store_->lit) {
        const Store::Motion& motion = store_->motions[slot];
        const float left = store_->way_left(motion, alpha);
        Light light = store_->records[slot].light;
        light.offset = rotated(light.offset, motion.angle(left));
        lighting.add_light(motion.position(left), light);
    }
}

} // namespace hooke
