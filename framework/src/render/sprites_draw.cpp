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
int Sprites::Store::draw_run(const Brush& brush, std::span<const std::uint32_t> waiting) const {
    const auto slots = waiting.first(std::min(run_length, waiting.size()));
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
        if (index + run_length < waiting.size()) { // the next run comes from memory while this one is drawn
            __builtin_prefetch(&motions[waiting[index + run_length]]);
            __builtin_prefetch(&looks[waiting[index + run_length]]);
        }
        const Look& look = looks[slots[index]];
        if (const Frame* const frame = look.visible ? look.sheet->atlas().frame(frame_of(slots[index])) : nullptr) {
            drawn += static_cast<int>(brush.sprite(*frame, positions[index], headings[index], look.style.origin,
                                                   stretch_of(look.style), look.style.tint));
        }
    }
    return drawn;
}

bool Sprites::Store::gather(const View& view) {
    const std::size_t too_many = (motions.size() - free_slots.size()) / 4;
    const Lens lens{view};
    if (!grid.gather(lens, too_many, found)) {
        return false;
    }
    for (const std::uint32_t slot : restless) {
        const Motion& motion = motions[slot];
        if (lens.sees(motion.position(way_left(motion, alpha)), radii[slot]) && motion.in_use()) {
            found.push_back(slot);
            if (found.size() > too_many) {
                break;
            }
        }
    }
    return found.size() <= too_many;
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
    store.alpha = alpha;
    if (store.gather(canvas.view())) {
        store.order.sort(store.found);
    } else {
        store.order.list(store.found);
    }
    store.next_to_draw = 0;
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
        counts.sprites_drawn += store.draw_run(brush, slots.subspan(first));
    }
}

} // namespace hooke
