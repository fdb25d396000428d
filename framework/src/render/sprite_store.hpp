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
///
/// Sprites that have settled are filed in a grid. Those that lately moved are only listed, and each is tested against
/// the view, which costs less than filing them anew as they go.
struct Sprites::Store {
    /// All that moving a sprite touches.
    struct Motion {
        Vec2 from{};
        Vec2 to{};
        float from_angle = 0.0F;
        float to_angle = 0.0F;
        std::uint32_t moved_in = 0;   ///< The tick that `from` belongs to; in any other it is at `to`. Zero if settled.
        std::uint32_t generation = 0; ///< Odd while the slot is in use.

        /// Whether the slot is in use.
        bool in_use() const { return generation % 2 == 1; }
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
    std::vector<float> radii; ///< With room to turn and to animate.
    std::vector<std::uint32_t> free_slots;
    std::vector<std::uint32_t> restless; ///< The slots that have not settled, whether in use or not.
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
        return id.slot < motions.size() && motions[id.slot].generation == id.generation && motions[id.slot].in_use();
    }

    /// The slot that `id` names. Throws `Error` if it is stale.
    std::uint32_t slot_of(SpriteId id) const;
    /// A slot that is not in use.
    std::uint32_t take_slot();
    /// Measures a sprite anew and, if it has settled, files it in the grid.
    void file(std::uint32_t slot);
    /// Moves a sprite from the grid to the restless.
    void unsettle(std::uint32_t slot);
    /// Files the restless sprites that have stood still for a while.
    void settle();
    /// Fills `found` with the sprites in view, in no order. False if they are so many that it is quicker to take all.
    bool gather(const View& view);
    /// Draws the first few of the sprites that are waiting, and says how many showed.
    int draw_run(const Brush& brush, std::span<const std::uint32_t> waiting) const;
};

} // namespace hooke
