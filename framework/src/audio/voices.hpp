#pragma once

#include <hooke/audio/audio.hpp>
#include <hooke/core/math.hpp>

#include <array>
#include <cstddef>
#include <mutex>
#include <optional>
#include <span>

namespace hooke {

/// The sounds that are playing. SDL2_mixer's own channels cannot change pitch. Any thread may call any function.
class Voices {
public:
    /// The most sounds at once. One more takes the place of the one-shot sound that has played longest.
    static constexpr std::size_t count = 48;

    /// Starts `samples`, which are left and right by turns and must outlive the sound.
    /// Returns its voice; or nothing, if there are no samples or every voice has a loop.
    std::optional<std::size_t> start(std::span<const float> samples, Tone tone, bool looping);
    /// Changes a loop's tone.
    void change(std::size_t voice, Tone tone);
    /// Fades a loop out over the next `mix`, and frees its voice.
    void stop(std::size_t voice);
    /// Scales every sound.
    void set_volume(float volume);
    /// Adds the next stretch of every sound to `output`, and clips the sum.
    void mix(std::span<float> output);

private:
    struct Voice {
        std::span<const float> samples; // empty while the voice is free
        Tone tone;
        Vec2 gain{};           // left and right, as the last mix ended
        double position = 0.0; // in pairs of samples
        bool looping = false;
        bool stopping = false;

        void add_to(std::span<float> output, Vec2 final_gain);
    };

    Vec2 gain_of(Tone tone) const;

    std::mutex mutex_;
    std::array<Voice, count> voices_;
    float volume_ = 1.0F;
};

} // namespace hooke
