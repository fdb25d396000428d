#include "render/draw_context.hpp"
#include "render/sprite_store.hpp"

#include <hooke/render/lighting.hpp>
#include <hooke/render/sprites.hpp>

#include <algorithm>
#include <ranges>
#include <span>

namespace hooke {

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

void Sprites::Store::gather(const View& view) {
    const Culler culler{view};
    const auto keep_seen = [&](const auto& slots) {
        const std::size_t before = found.size();
        found.resize(before + slots.size());
        std::uint32_t* end = found.data() + before;
        for (const std::uint32_t slot : slots) { // without a branch, which would be hard to predict
            const Motion& motion = motions[slot];
            *end = slot;
            end += static_cast<int>(culler.sees(motion.position(way_left(motion, alpha)), radii[slot]));
        }
        found.resize(static_cast<std::size_t>(end - found.data()));
    };
    if (grid.gather(culler, motions.size() / 4, found)) {
        keep_seen(moving);
    } else {
        found.clear();
        keep_seen(std::views::iota(0U, static_cast<std::uint32_t>(motions.size())));
    }
}

int Sprites::Store::draw(const Canvas& canvas, std::span<const std::uint32_t> slots) const {
    const DrawContext context{canvas};
    Batcher& batcher = context.batcher();
    int drawn = static_cast<int>(slots.size());
    for (const std::uint32_t slot : slots) {
        const Motion& motion = motions[slot];
        const float left = way_left(motion, alpha);
        const Vec2 position = context.snapped(motion.position(left));
        const float angle = motion.angle(left);
        if (const auto& [frame, look] = baked[slot]; frame) {
            batcher.add_sprite(frame->page) = {position, angle, frame->piece, look};
        } else if (!draw_special(context, slot, position, angle)) {
            --drawn;
        }
    }
    return drawn;
}

bool Sprites::Store::draw_special(const DrawContext& context, std::uint32_t slot, Vec2 position, float angle) const {
    const Record& record = records[slot];
    const Frame* const frame = record.visible ? record.sheet->atlas().frame(frame_of(record)) : nullptr;
    if (!frame) {
        return false;
    }
    SpriteLook look = baked[slot].look;
    look.pivot = record.style.origin * frame->size;
    return context.sprite(*frame, position, angle, look, record.style.blend, record.style.shader);
}

void Sprites::begin_draw(const Canvas& canvas, float alpha) {
    Store& store = *store_;
    store.take_up_reloads();
    store.alpha = alpha;
    store.gather(canvas.view());
    for (const int layer : store.foot_layers) {
        for (const std::uint32_t slot : store.found) {
            if (SortKey& sort_key = store.sort_keys[slot]; sort_key.layer == layer) {
                const Store::Motion& motion = store.motions[slot];
                sort_key.order = motion.position(store.way_left(motion, alpha)).y + store.feet[slot];
            }
        }
    }
    store.order.sort(store.found, store.sort_keys);
    store.next_to_draw = 0;
}

void Sprites::draw_through(Canvas& canvas, int layer) {
    Store& store = *store_;
    const auto waiting = std::span{store.found}.subspan(store.next_to_draw);
    const auto due = [&](std::uint32_t slot) { return store.sort_keys[slot].layer <= layer; };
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
