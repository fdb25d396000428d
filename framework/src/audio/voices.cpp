#include "audio/voices.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace hooke {

std::optional<std::size_t> Voices::start(std::span<const float> samples, Tone tone, bool looping) {
    const std::scoped_lock lock{mutex_};
    Voice& spare = *std::ranges::max_element(voices_, {}, [](const Voice& voice) {
        return std::tuple{voice.samples.empty(), !voice.looping, voice.position};
    });
    if (samples.size() < 2 || spare.looping) {
        return std::nullopt;
    }
    spare = {.samples = samples, .tone = tone, .gain = looping ? Vec2{} : gain_of(tone), .looping = looping};
    return static_cast<std::size_t>(&spare - voices_.data());
}

void Voices::change(std::size_t voice, Tone tone) {
    const std::scoped_lock lock{mutex_};
    voices_.at(voice).tone = tone;
}

void Voices::stop(std::size_t voice) {
    const std::scoped_lock lock{mutex_};
    voices_.at(voice).stopping = true;
}

void Voices::set_volume(float volume) {
    const std::scoped_lock lock{mutex_};
    volume_ = volume;
}

void Voices::mix(std::span<float> output) {
    const std::scoped_lock lock{mutex_};
    for (Voice& voice : voices_) {
        voice.add_to(output, voice.stopping ? Vec2{} : gain_of(voice.tone));
        if (voice.stopping) {
            voice = {};
        }
    }
    for (float& sample : output) {
        sample = std::clamp(sample, -1.0F, 1.0F);
    }
}

Vec2 Voices::gain_of(Tone tone) const {
    return volume_ * tone.volume * glm::min(Vec2{1.0F - tone.pan, 1.0F + tone.pan}, 1.0F);
}

// The gain glides across the stretch, since a step in it would click.
void Voices::Voice::add_to(std::span<float> output, Vec2 final_gain) {
    const std::size_t length = samples.size() / 2;
    const auto pair_at = [&](std::size_t index) {
        index = index < length || looping ? index % length : length - 1;
        return Vec2{samples[2 * index], samples[2 * index + 1]};
    };
    for (std::size_t at = 0; at + 1 < output.size() && !samples.empty(); at += 2) {
        const auto index = static_cast<std::size_t>(position);
        const auto between = static_cast<float>(position - std::floor(position));
        const float progress = static_cast<float>(at) / static_cast<float>(output.size());
        const Vec2 pair = glm::mix(pair_at(index), pair_at(index + 1), between) * glm::mix(gain, final_gain, progress);
        output[at] += pair.x;
        output[at + 1] += pair.y;
        position += tone.pitch;
        if (position >= static_cast<double>(length)) {
            position = std::fmod(position, static_cast<double>(length));
            samples = looping ? samples : std::span<const float>{};
        }
    }
    gain = final_gain;
}

} // namespace hooke
