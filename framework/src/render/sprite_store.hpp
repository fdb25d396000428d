#pragma once

#include "render/api/sprites.hpp"
#include "render/atlas.hpp"
#include "render/draw_order.hpp"
#include "render/look_pool.hpp"
#include "render/loose_grid.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace hooke {

class Batcher;
class DrawContext;

/// The data behind `Sprites`: an array for each thing that is done to many sprites at once, indexed by slot.
///
/// Sprites that have settled are filed in a grid. Those that lately moved are only listed, and each is tested against
/// the view, which costs less than filing them anew as they go.
struct Sprites::Store {
    /// All that moving a sprite touches.
    struct alignas(32) Motion {
        Vec2 from{};
        Vec2 to{};
        float from_angle = 0.0F;
        float to_angle = 0.0F;
        std::uint32_t moved_in = 0;   ///< The tick that `from` belongs to; in any other it is at `to`. Zero if settled.
        std::uint32_t generation = 0; ///< Odd while the slot is in use.

        /// Whether the slot is in use.
        bool in_use() const { return generation % 2 == 1; }
        /// The share of its way that it has still to go, when `this_tick` has `share` of itself to go.
        float way_left(std::uint32_t this_tick, float share) const { return moved_in == this_tick ? share : 0.0F; }
        /// Where it is drawn, with `left` of its way still to go.
        Vec2 position(float left) const { return to + (from - to) * left; }
        /// The angle that it is drawn at, likewise.
        float angle(float left) const {
            constexpr float rounding = 0x1.8p23F; // adding it leaves no fraction, where `std::round` would be a call
            const float back = from_angle - to_angle;
            const float whole_turns = (back * (1.0F / 360.0F) + rounding) - rounding;
            return to_angle + (back - 360.0F * whole_turns) * left;
        }
    };

    /// All else that finding and sorting a sprite touches.
    struct Sorting {
        float radius = 0.0F; ///< With room to turn and to animate. Minus infinity for what is not drawn.
        /// As `key_for` gives it, or for one that sorts by foot, the bits of what is added to its y.
        std::uint32_t order = 0;
        std::uint64_t rank = 0; ///< From the top: the `key_for` its layer, its age, and whether it sorts by foot.

        static constexpr std::uint64_t by_foot = 1;

        /// What it is sorted by first.
        std::uint32_t layer_key() const { return static_cast<std::uint32_t>(rank >> 32U); }
        /// What it is sorted by last.
        std::uint32_t age_key() const { return static_cast<std::uint32_t>(rank) >> 1U; }

        /// What it is sorted by within its layer, when it is drawn at this y.
        std::uint32_t key(float y) const {
            constexpr float coarsening = 0x1.8p17F; // rounds to 64ths of a pixel, and keys of fewer bits sort faster
            return (rank & by_foot) == 0 ? order : key_for(y + std::bit_cast<float>(order) + coarsening);
        }
    };

    /// All that drawing a plain sprite touches.
    struct Placed {
        Vec2 position{}; ///< Set when it is found in view, as is the angle.
        float angle = 0.0F;
        std::uint32_t look = LookPool::blank;
    };

    /// How a sprite goes through its tile's animation.
    enum class Play : std::uint8_t { still, loop, once };

    /// How far a sprite's clip has got.
    struct Clock {
        double at_zero = 0.0;
        double speed = 1.0;

        /// The seconds into the clip.
        double read(double time) const { return at_zero + speed * time; }
    };

    /// What the game has said about a sprite.
    struct Record {
        const SpriteSheet* sheet = nullptr;
        std::uint32_t tile = 0;
        Play play = Play::loop;
        bool visible = false;
        Clock clock;
        std::uint32_t starts = 0; ///< How often a clip has been begun anew.
        SpriteStyle style;
        Depth depth;
        std::uint32_t age = 0;   ///< Higher is younger.
        Color flash{0, 0, 0, 0}; ///< Takes the place of the style's until `flash_end`.
        double flash_end = 0.0;  ///< Zero if there is no such flash.
        Light light;

        /// What it plays; null if it stands still.
        const Animation* animation() const { return play == Play::still ? nullptr : sheet->atlas().animation(tile); }
    };

    /// A sheet that is kept alive for its sprites.
    struct SheetUse {
        Sheet sheet;
        std::size_t users = 0;
        SpriteSheet frames; ///< As they were when its sprites were baked. It may have been reloaded since.
    };

    struct Listing;

    std::vector<Motion> motions;
    std::vector<Placed> placed;
    std::vector<Sorting> sortings;
    std::vector<Record> records;

    std::vector<std::uint32_t> free_slots;
    std::vector<std::uint32_t> moving; ///< The slots that have not settled, whether in use or not.
    std::vector<std::uint32_t> flashing;
    std::vector<std::uint32_t> lit;
    std::vector<int> foot_layers;
    std::unordered_map<const SpriteSheet*, SheetUse> sheets;
    LookPool look_pool;
    LooseGrid grid;
    std::uint32_t added = 0;
    std::uint32_t tick = 1;
    double now = 0.0; ///< Seconds.

    std::vector<std::uint32_t> near; ///< The settled sprites that the grid found.
    DrawOrder found;                 ///< By `begin_draw`.
    std::size_t next_to_draw = 0;
    float alpha = 1.0F;

    /// The share of its way that a sprite has still to go, `through` this tick.
    float way_left(const Motion& motion, float through) const { return motion.way_left(tick, 1.0F - through); }

    /// The number of the frame that a sprite shows now.
    std::size_t frame_of(const Record& record) const {
        return record.play == Play::still
                   ? record.tile
                   : record.sheet->atlas().shown(record.tile, record.clock.read(now), record.play == Play::once);
    }

    /// How the sprite in a slot looks.
    const LookPool::Look& look_in(std::uint32_t slot) const { return look_pool.looks()[placed[slot].look]; }

    /// Whether `id` names a slot that is in use.
    bool holds(SpriteId id) const { return id.slot < motions.size() && motions[id.slot].generation == id.generation; }

    /// The slot that `id` names. Throws `Error` if it is stale.
    std::uint32_t slot_of(SpriteId id) const {
        if (!holds(id)) {
            refuse_id();
        }
        return id.slot;
    }

    /// Throws that `Error`.
    [[noreturn]] static void refuse_id();
    /// A slot that is not in use.
    std::uint32_t take_slot();
    /// Works out anew all that follows from a sprite's record.
    void bake(std::uint32_t slot);
    /// Does that only for what its depth decides.
    void bake_depth(std::uint32_t slot);
    /// Does all of it for every sprite.
    void bake_all();
    /// Files a sprite in the grid, if it has settled and is drawn.
    void file(std::uint32_t slot);
    /// Moves a sprite from the grid to the list of those that move.
    [[gnu::noinline]] void unsettle(std::uint32_t slot);
    /// Files the moving sprites that have stood still for a while.
    void settle();
    /// Ends the flashes whose time is up.
    void end_flashes();

    /// Bakes all sprites again if a sheet has been reloaded.
    void take_up_reloads();
    /// Places those of `slots` that are in view, and adds them to a listing.
    template <class Slots>
    void list_visible(const Slots& slots, Culler culler, Listing& listing);
    /// Fills `found` with the sprites in view, in painting order.
    void cull_and_sort(const View& view);
    /// Draws sprites, and says how many.
    int draw(const Canvas& canvas, std::span<const DrawOrder::Entry> entries) const;
    /// Draws the first of `entries` for as long as they are plain, on `page` and fit in a batch, and says how many.
    std::size_t draw_plain(Batcher& batcher, const Page* page, std::span<const DrawOrder::Entry> entries) const;
    /// Draws one that is not plain, and says whether it showed.
    bool draw_special(const DrawContext& context, std::uint32_t slot) const;
};

} // namespace hooke
