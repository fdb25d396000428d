#pragma once

#include "render/atlas.hpp"
#include "render/draw_order.hpp"
#include "render/gl/draw_call.hpp"
#include "render/loose_grid.hpp"

#include <hooke/render/sprites.hpp>

#include <cmath>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace hooke {

class DrawContext;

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

    /// All else that drawing a plain sprite touches. It is worked out from the `Record`.
    struct Baked {
        const Frame* frame = nullptr; ///< Null if it is animated, in pieces, or has a blend mode or a shader.
        SpriteLook look;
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
        SpriteStyle style;
        float order = 0.0F;
        Color flash{0, 0, 0, 0}; ///< Takes the place of the style's until `flash_end`.
        double flash_end = 0.0;  ///< Zero if there is no such flash.
        Light light;
    };

    /// A sheet that is kept alive for its sprites.
    struct SheetUse {
        Sheet sheet;
        std::size_t users = 0;
        SpriteSheet frames; ///< As they were when its sprites were baked. It may have been reloaded since.
    };

    std::vector<Motion> motions;
    std::vector<Baked> baked;
    std::vector<SortKey> sort_keys;
    std::vector<float> radii; ///< With room to turn and to animate. Minus infinity for what is not drawn.
    std::vector<float> feet;  ///< In a layer that sorts by foot, what is added to a sprite's y to give its order.
    std::vector<Record> records;

    std::vector<std::uint32_t> free_slots;
    std::vector<std::uint32_t> moving; ///< The slots that have not settled, whether in use or not.
    std::vector<std::uint32_t> flashing;
    std::vector<std::uint32_t> lit;
    std::vector<int> foot_layers;
    std::unordered_map<const SpriteSheet*, SheetUse> sheets;
    LooseGrid grid;
    DrawOrder order;
    std::uint32_t added = 0;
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
    std::size_t frame_of(const Record& record) const {
        return record.play == Play::still
                   ? record.tile
                   : record.sheet->atlas().shown(record.tile, record.clock.read(now), record.play == Play::once);
    }

    /// Whether `id` names a slot that is in use.
    bool holds(SpriteId id) const {
        return id.slot < motions.size() && motions[id.slot].generation == id.generation && motions[id.slot].in_use();
    }

    /// The slot that `id` names. Throws `Error` if it is stale.
    std::uint32_t slot_of(SpriteId id) const;
    /// A slot that is not in use.
    std::uint32_t take_slot();
    /// Works out anew all that follows from a sprite's record.
    void bake(std::uint32_t slot);
    /// Does that for every sprite.
    void bake_all();
    /// Files a sprite in the grid, if it has settled and is drawn.
    void file(std::uint32_t slot);
    /// Moves a sprite from the grid to the list of those that move.
    void unsettle(std::uint32_t slot);
    /// Files the moving sprites that have stood still for a while.
    void settle();
    /// Ends the flashes whose time is up.
    void end_flashes();

    /// Bakes all sprites again if a sheet has been reloaded.
    void take_up_reloads();
    /// Fills `found` with the sprites in view, in no order.
    void gather(const View& view);
    /// Draws sprites, and says how many.
    int draw(const Canvas& canvas, std::span<const std::uint32_t> slots) const;
    /// Draws one that is not plain, and says whether it showed.
    bool draw_special(const DrawContext& context, std::uint32_t slot, Vec2 position, float angle) const;
};

} // namespace hooke
