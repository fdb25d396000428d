#pragma once

#include <hooke/app/game_def.hpp>
#include <hooke/app/replay.hpp>
#include <hooke/scene/scene.hpp>

#include <cstdint>
#include <exception>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace hooke {

class Replayer;
class Recorder;

/// What one run of a game is given. The defaults touch none of the player's files and make no sound, as suits a test.
struct GameSetup {
    ConfigSources config;                        ///< Where the settings come from.
    std::filesystem::path save_file;             ///< Empty keeps saved data in memory, as a replay always does.
    GivenFlags flags;                            ///< A replay fills in the others that it was recorded with.
    std::uint32_t seed = 0;                      ///< Of the random numbers. A replay has its own.
    Audio::Output sound = Audio::Output::silent; ///< Whether to open the audio device.
    std::optional<Replay> replay;                ///< To be played in the place of the players.
    bool record = false;                         ///< Whether to keep a `Game::recording`.
};

/// A game without a window or a clock: `run` drives one, and so can a test.
///
///     hooke::Game game{{.assets = folder}, hooke::scene_factory<Meadow>()};
///     game.tick(game.compose().hold("right"));
class Game {
public:
    /// Reads the settings and makes the first scene. `def.assets` is used as it is. Throws `Error`.
    Game(const GameDef& def, const SceneFactory& first_scene, GameSetup setup = {});
    /// A stand-in for `original` as it was at `origin`, with these settings pinned. It is silent, and writes no file.
    Game(const Game& original, const SceneStack::Origin& origin, const Overrides& settings);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    /// Runs one tick with this input, or with the replay's. Throws `Error` once the game no longer matches the replay.
    void tick(const InputFrame& frame = {});
    /// Draws the scenes `alpha` of the way through the last tick. It is for the caller to present the frame.
    void draw(Window& window, float alpha = 1.0F);
    /// False once the last scene or the replay has ended.
    bool running() const;

    /// Lets `excuse` see what a tick or a drawing throws. If it returns true, the game halts and nothing is thrown.
    void on_fault(std::function<bool(const std::exception&)> excuse) { excuse_ = std::move(excuse); }
    /// Whether it has halted, and so neither ticks nor draws its scenes.
    bool halted() const { return halted_; }
    /// Makes the scene of a halted game afresh, and goes on. If that throws, it stays halted.
    void resume();

    /// An empty input frame to fill by name.
    FrameComposer compose() const { return context_.input.compose(); }
    /// The topmost scene of type `T`, or null.
    template <class T>
    T* find() const {
        return context_.scenes.find<T>();
    }
    /// What its scenes share.
    Context& context() { return context_; }
    /// Ticks a second.
    int tick_rate() const { return replay_.tick_rate; }
    /// Whether it is recording or replaying, during which its own settings and its levels must not change.
    bool on_tape() const { return recorder_ || replayer_; }
    /// Whether a replay is playing in the place of the players.
    bool replaying() const { return replayer_ != nullptr; }
    /// The values in effect for the game's own settings, on which gameplay may depend.
    Overrides gameplay_settings() const;
    /// The replay being played, or all that was played so far if the setup asked to record.
    const Replay& recording() const { return replay_; }
    /// What keeps the recording; null unless the setup asked to record.
    Recorder* recorder() const { return recorder_.get(); }

private:
    Game(const GameDef& def, const SceneFactory& first_scene, GameSetup& setup, const Bindings& bindings);

    void run_tick(InputFrame frame);
    void admit(const WorldMap& level);
    void take_up_settings();
    template <class Step>
    void unless_halted(const Step& step);

    Replay replay_;
    std::unique_ptr<Replayer> replayer_;
    std::unique_ptr<Recorder> recorder_;
    std::uint64_t history_ = 0; // the exact hash of every tick and level so far
    std::function<bool(const std::exception&)> excuse_;
    bool halted_ = false;
    Overrides gameplay_defaults_;
    Context context_;
    std::optional<unsigned> settings_revision_;
    ViewSettings view_;
};

} // namespace hooke
