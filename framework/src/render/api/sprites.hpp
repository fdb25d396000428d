#pragma once

#include <hooke/render/canvas.hpp>
#include <hooke/render/light.hpp>
#include <hooke/render/playback.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>

namespace hooke {

class Lighting;

/// Names a sprite. It goes stale when the sprite is removed, and never comes to name another.
struct SpriteId {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0; ///< Zero names nothing.

    bool operator==(const SpriteId&) const = default;
};

/// Where a sprite comes in the painting. Of two at the same depth, the one added later is on top.
struct Depth {
    int layer = 0;      ///< Higher layers are on top.
    float order = 0.0F; ///< Within a layer, higher is on top. A top-down game can use y.

    bool operator==(const Depth&) const = default;
};

/// What a sprite starts as.
struct SpriteDef {
    Sheet sheet;
    int tile = 0; ///< The tile to show, with its animation if it has one.
    Vec2 position{};
    float angle = 0.0F; ///< Degrees clockwise.
    SpriteStyle style;
    Depth depth;
    bool visible = true;
    Light light; ///< It shines even if the sprite is hidden.
};

/// A moment in a clip: one frame gives way to the next, or the first begins.
struct ClipEvent {
    int clip = 0;             ///< As `SpriteSheet::clip` gives it.
    bool ended = false;       ///< Whether the clip stops here or, if it loops, a round ends.
    std::optional<int> frame; ///< The one that begins, from 0 within the clip. Nothing if the clip stops.

    bool operator==(const ClipEvent&) const = default;
};

/// How far someone has read one sprite's events.
struct ClipCursor {
    std::uint32_t starts = 0;
    std::int64_t next = 0;
    bool reading = false;
};

/// Sprites that stay from frame to frame, drawn between their last two ticks' places.
///
/// A tick costs only what moves, and a frame only what is near the view. A stale id, or a number that is not finite,
/// throws `Error`.
class Sprites {
public:
    /// No sprites.
    Sprites();
    Sprites(const Sprites&) = delete;
    Sprites& operator=(const Sprites&) = delete;
    ~Sprites();

    /// Adds a sprite.
    SpriteId add(const SpriteDef& def);
    /// Removes a sprite.
    void remove(SpriteId id);
    /// Whether `id` names a sprite that is still there.
    bool contains(SpriteId id) const;
    /// The number of sprites.
    std::size_t size() const;

    /// Starts a tick: every sprite has arrived where it was moved to, and clips advance by `dt` seconds.
    void begin_tick(float dt);
    /// Says where a sprite is at this tick's end. Frames show it on its way there, turning by the shorter arc.
    void move(SpriteId id, Vec2 position, float angle = 0.0F);
    /// Puts a sprite somewhere at once, with no frames in between.
    void jump(SpriteId id, Vec2 position, float angle = 0.0F);
    /// Where a sprite is drawn `alpha` of the way through this tick.
    Vec2 position(SpriteId id, float alpha = 1.0F) const;
    /// The angle that a sprite is drawn at `alpha` of the way through this tick.
    float angle(SpriteId id, float alpha = 1.0F) const;

    /// Plays the named clip, or carries on with it. Throws `Error` for a name that the sheet lacks.
    void play(SpriteId id, std::string_view clip, const Playback& playback = {});
    /// Shows one frame, standing still. Throws `Error` for a frame that the sheet lacks.
    void show_frame(SpriteId id, int frame);
    /// The frame that a sprite shows now.
    int frame(SpriteId id) const;
    /// Whether a clip has stopped, because it was played once or its tag has a number of repeats.
    bool finished(SpriteId id) const;
    /// A cursor that reads a sprite's events from now on, with the first frame of a clip that has only just begun.
    ClipCursor clip_cursor(SpriteId id) const;
    /// The earliest event of the clip now playing that `cursor` has not read. Call it until it gives nothing, after
    /// each `begin_tick`. Starting a clip between two such calls ends the run, and the next run begins with that clip.
    std::optional<ClipEvent> next_event(SpriteId id, ClipCursor& cursor) const;
    /// A slice of the frame that a sprite shows now, about its position: flipped and scaled, but not turned.
    std::optional<Rect> slice(SpriteId id, std::string_view name) const;
    /// The upright box round that slice, where it is in the world at this tick's end.
    std::optional<Rect> world_slice(SpriteId id, std::string_view name) const;

    /// The sheet that a sprite shows.
    const SpriteSheet& sheet(SpriteId id) const;
    /// How a sprite is drawn.
    SpriteStyle style(SpriteId id) const;
    /// Changes how a sprite is drawn.
    void set_style(SpriteId id, const SpriteStyle& style);
    /// Shows `color` in the place of its style's flash, for this many seconds.
    void flash(SpriteId id, Color color, float seconds);
    /// The light that a sprite carries.
    Light light(SpriteId id) const;
    /// Changes the light that a sprite carries. One of radius 0 puts it out.
    void set_light(SpriteId id, const Light& light);
    /// Where a sprite comes in the painting.
    Depth depth(SpriteId id) const;
    /// Moves a sprite in front of or behind others.
    void set_depth(SpriteId id, Depth depth);
    /// From now on, adds the y of its bottom edge to the order of each sprite in `layer`, as a top-down game needs.
    void sort_by_foot(int layer);
    /// Whether a sprite is shown.
    bool visible(SpriteId id) const;
    /// Shows or hides a sprite.
    void set_visible(SpriteId id, bool visible);

    /// Finds the sprites that `canvas` shows `alpha` of the way through this tick, for `draw_through` to draw.
    void begin_draw(const Canvas& canvas, float alpha = 1.0F);
    /// Draws those found that are not yet drawn, up to and including `layer`. Draw other things between calls.
    void draw_through(Canvas& canvas, int layer = std::numeric_limits<int>::max());
    /// Adds the sprites' lights to `lighting`, where they are `alpha` of the way through this tick.
    void add_lights(Lighting& lighting, float alpha = 1.0F) const;

private:
    struct Store;

    std::unique_ptr<Store> store_;
};

} // namespace hooke
