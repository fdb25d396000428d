#include "render/brush.hpp"
#include "render/sprite_store.hpp"

#include <hooke/render/sprites.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace hooke {
namespace {

constexpr std::size_t run_length = 128; // sprites

} // namespace

// Placing the whole run before drawing any of it lets the CPU work on several sprites at once.
int Sprites::Store::draw_run(const Brush& brush, std::span<const std::uint32_t> slots) const {
    std::array<Vec2, run_length> positions;
    std::array<float, run_length> angles;
    std::array<Vec2, run_length> headings;
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const Motion& motion = motions[slots[index]];
        const float left = way_left(motion, alpha);
        positions[index] = brush.seat(motion.position(left));
        angles[index] = motion.angle(left);
    }
    for (std::size_t index = 0; index < slots.size(); ++index) {
        headings[index] = quick_direction(angles[index]);
    }
    int drawn = 0;
    for (std::size_t index = 0; index < slots.size(); ++index) {
        const Look& look = looks[slots[index]];
        if (const Frame* const frame = look.visible ? look.sheet->atlas().frame(frame_of(slots[index])) : nullptr) {
            drawn += static_cast<int>(brush.sprite(*frame, positions[index], headings[index], look.style.origin,
                                                   stretch_of(look.style), look.style.tint));
        }
    }
    return drawn;
}

void Sprites::begin_draw(const Canvas& canvas, float alpha) {
    Store& store = *store_;
    for (auto& [sheet, loan] : store.loans) {
        const Vec2 largest = sheet->atlas().largest;
        if (std::exchange(loan.largest, largest) != largest) { // it was reloaded
            store.order.list(store.found);
            std::ranges::for_each(store.found, [&](std::uint32_t slot) { store.file(slot); });
        }
    }
    if (store.grid.gather(canvas.view(), store.found)) {
        store.order.sort(store.found);
    } else {
        store.order.list(store.found);
    }
    store.next_to_draw = 0;
    store.alpha = alpha;
}

void Sprites::draw_through(Canvas& canvas, int layer) {
    Store& store = *store_;
    const auto waiting = std::span{store.found}.subspan(store.next_to_draw);
    const auto due = [&](std::uint32_t slot) { return store.looks[slot].layer <= layer; };
    const std::span slots{waiting.begin(), std::ranges::partition_point(waiting, due)};
    store.next_to_draw += slots.size();

    const Brush brush{canvas};
    DrawCounts& counts = brush.painter().counts();
    counts.sprites_visited += static_cast<int>(slots.size());
    for (std::size_t first = 0; first < slots.size(); first += run_length) {
        counts.sprites_drawn += store.draw_run(brush, slots.subspan(first, std::min(run_length, slots.size() - first)));
    }
}

} // namespace hooke
