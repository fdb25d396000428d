#pragma once

#include "audio/voices.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// Gives sounds to the voices as the listeners hear them. It belongs to the game's thread.
///
/// A placed sound waits for the next `listen`, since the cameras move after the game has asked for it.
class Soundscape {
public:
    /// `voices` must outlive it.
    explicit Soundscape(Voices& voices);

    /// Plays `sound` once. One that is out of earshot takes no voice.
    void play(const Sound& sound, const SoundOptions& options);
    /// Starts a loop, and returns its voice; or nothing, if the sound is empty.
    std::optional<std::size_t> start_loop(const Sound& sound, const SoundOptions& options);
    /// Changes a loop.
    void change_loop(std::size_t voice, const SoundOptions& options);
    /// Ends a loop.
    void stop_loop(std::size_t voice);

    /// See `Audio::listen`.
    void listen(std::span<const Listener> listeners, std::size_t world);
    /// The last that were given.
    std::span<const Listener> listeners() const { return listeners_; }

private:
    struct Waiting {
        const Sound* sound;
        SoundOptions options;
    };
    struct PlacedLoop {
        SoundOptions options;
        std::optional<std::size_t> world;
    };

    Voices* voices_;
    std::vector<Listener> listeners_;
    std::vector<Waiting> waiting_;
    std::map<std::size_t, PlacedLoop> loops_; // by voice
};

} // namespace hooke
