#pragma once

#include "render/atlas.hpp"
#include "render/draw_order.hpp"
#include "render/loose_grid.hpp"

#include <hooke/render/sprites.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace hooke {

class Brush;

/// The data behind `Sprites`: an array for each thing that is done to many sprites at once, indexed by slot.
struct Sprites::Store {
    /// All that moving a sprite touches.
    struct Motion {
        Vec2 from{};
        Vec2 to{};
        float from_angle = 0.0F;
        float to_angle = 0.0F;
        Vec2 filed_at{};              ///< Where the grid has it.
        std::uint32_t moved_in = 0;   ///< The tick that `from` belongs to. In any other, it stands at `to`.
        std::uint32_t generation = 0; ///< Odd while the slot is in use.

        /// Where it is drawn, with `left` of its way still to go.
        Vec2 position(float left) const { return to + (from - to) * left; }
        /// The angle that it is drawn at, likewise.
        float angle(float left) const {
            const float back = from_angle - to_angle;
            return to_angle + (std::abs(back) <= 180.0F ? back : shorter_arc(to_angle, from_angle)) * left;
        }
    };

    /// How a sprite goes through its tile's animation.
    enum class Play : std::uint8_t { still, loop, once };

    /// All else that drawing a sprite touches.
    struct Look {
        const SpriteSheet* sheet = nullptr;
        SpriteStyle style;
        Play play = Play::loop;
        bool visible = false;
        std::uint32_t tile = 0;
        int layer = 0;
    };

    /// How far a sprite's clip has got.
    struct Clock {
        double at_zero = 0.0;
        double speed = 1.0;

        /// The seconds into the clip.
        double read(double time) const { return at_zero + speed * time; }
    };

    /// A sheet that is kept alive for its sprites.
    struct Loan {
        Sheet sheet;
        std::size_t users = 0;
        Vec2 largest{}; ///< The frame size that its sprites were filed with.
    };

    std::vector<Motion> motions;
    std::vector<Look> looks;
    std::vector<Clock> clocks;
    std::vector<std::uint32_t> free_slots;
    std::unordered_map<const SpriteSheet*, Loan> loans;
    LooseGrid grid;
    DrawOrder order;
    std::uint32_t tick = 1;
    double now = 0.0; ///< Seconds.

    std::vector<std::uint32_t> found; ///< By `begin_draw`, in painting order.
    std::size_t next_to_draw = 0;
    float alpha = 1.0F;

    /// The share of its way that a sprite has still to go, `through` this tick.
    float way_left(const Motion& motion, float through) const {
        return motion.moved_in == tick ? 1.0F - through : 0.0F;
    }

    /// The number of the frame that a sprite shows now.
    std::size_t frame_of(std::uint32_t slot) const {
        const Look& look = looks[slot];
        const Atlas& atlas = look.sheet->atlas();
        return look.play == Play::still || !atlas.animates(look.tile)
                   ? look.tile
                   : atlas.shown(look.tile, clocks[slot].read(now), look.play == Play::once);
    }

    /// Whether `id` names a slot that is in use.
    bool holds(SpriteId id) const {
        return id.slot < motions.size() && motions[id.slot].generation == id.generation && id.generation % 2 == 1;
    }

    /// The slot that `id` names. Throws `Error` if it is stale.
    std::uint32_t slot_of(SpriteId id) const;
    /// A slot that is not in use.
    std::uint32_t take_slot();
    /// Files a sprite in the grid, with room for it to turn, to animate and to stray a little.
    void file(std::uint32_t slot);
    /// Draws a few sprites, and says how many showed.
    int draw_run(const Brush& brush, std::span<const std::uint32_t> slots) const;
};

} // namespace hooke
