#pragma once

#include <hooke/app/game.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace hooke {

/// A stretch of play, with all that led up to it since its scenes were made.
struct Stretch {
    /// New values for some of the game's own settings.
    struct Edit {
        std::size_t tick = 0; ///< The first that ran with them.
        Overrides settings;
    };

    std::shared_ptr<const SceneStack::Origin> origin;
    Overrides settings; ///< The game's own, at the origin.
    std::vector<Edit> edits;
    Tape tape;                  ///< From the origin to the stretch's end.
    std::size_t first_tick = 0; ///< Where the stretch itself begins.
    std::optional<Vec2> ending; ///< Where the camera's target was at its end, if that is known.

    /// The ticks of the stretch itself.
    std::size_t length() const { return tape.ticks() - first_tick; }
};

/// Where the first camera's target is.
std::optional<Vec2> target_in(const SceneStack& scenes);

/// Keeps the input since a game's scenes were made, so that a recording can start at any moment.
///
/// It forgets all at each new start of the scenes, and stops growing when it is `full`.
class History {
public:
    /// The most play that it holds.
    static constexpr int most_minutes = 20;

    /// Starts with `game`, which must outlive it and not have ticked yet.
    explicit History(Game& game);

    /// Notes reloaded levels and changed settings. Call it before a frame's ticks.
    void note_changes();
    /// Notes the tick that the game has just run.
    void note_tick();
    /// Whether it has had to stop, until the scenes are made again.
    bool full() const;

    /// Marks the start of a stretch, which may then run on through changes of scene. A reload starts it again.
    void mark();
    /// The ticks since `mark`.
    std::size_t marked_ticks() const { return past_.length(); }
    /// The stretch from `mark` until now.
    Stretch cut();

private:
    void forget();

    Game* game_;
    Stretch past_;
    std::shared_ptr<const SceneStack::Origin> latest_origin_;
    Overrides latest_settings_;
    unsigned revision_ = 0;
    bool marked_ = false;
};

} // namespace hooke
