#pragma once

#include "audio/sound.hpp"

#include <hooke/audio/audio.hpp>

#include <cstddef>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace hooke {

/// The sounds that are playing. SDL2_mixer's own channels cannot change pitch. Any thread may call any function.
class Voices {
public:
    /// The most one-shot sounds at once. One more takes the place of the oldest. Loops have no limit.
    static constexpr std::size_t most_one_shots = 48;

    /// Starts `sound`, which must outlive its voice. Copies that start together share a voice.
    /// Returns the voice; or nothing, if the sound is empty.
    std::optional<std::size_t> start(const Sound& sound, const SoundOptions& options, bool looping);
    /// Changes a loop's volume, pitch and pan.
    void change(std::size_t voice, const SoundOptions& options);
    /// Fades a loop out over the next `mix`, and frees its voice.
    void stop(std::size_t voice);
    /// Scales every sound.
    void set_volume(float volume);
    /// Adds the next stretch of every sound to `output`.
    void mix(std::span<Vec2> output);

private:
    struct Voice {
        const Sound* sound = nullptr; // none while the voice is free
        float pitch = 1.0F;
        Vec2 level{};          // left and right, from the options
        Vec2 gain{};           // the same with the volume, as the last mix ended
        double position = 0.0; // in the sound's frames
        bool looping = false;
        bool stopping = false;

        bool is_one_shot() const { return sound != nullptr && !looping; }
        void add_to(std::span<Vec2> output, Vec2 final_gain);
    };

    Voice* twin_of(const Sound& sound, float pitch);
    Voice& spare_voice(bool for_loop);

    std::mutex mutex_;
    std::vector<Voice> voices_ = std::vector<Voice>(most_one_shots);
    float volume_ = 1.0F;
};

} // namespace hooke
