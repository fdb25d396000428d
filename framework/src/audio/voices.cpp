#include "audio/voices.hpp"

#include <algorithm>
#include <cmath>

namespace hooke {
namespace {

Vec2 level_of(const SoundOptions& options) {
    return options.volume * glm::min(Vec2{1.0F - options.pan, 1.0F + options.pan}, 1.0F);
}

// Copies that are in step would add up to many times as loud. They add as unlike sounds do, up to full volume.
Vec2 joint_level(Vec2 one, Vec2 other) { return glm::min(glm::sqrt(one * one + other * other), 1.0F); }

} // namespace

std::optional<std::size_t> Voices::start(const Sound& sound, const SoundOptions& options, bool looping) {
    if (sound.frames.empty()) {
        return std::nullopt;
    }
    const std::scoped_lock lock{mutex_};
    Voice* const twin = looping ? nullptr : twin_of(sound, options.pitch);
    Voice* const voice = twin ? twin : &spare_voice(looping);
    const Vec2 level = twin ? joint_level(twin->level, level_of(options)) : level_of(options);
    *voice = {.sound = &sound,
              .pitch = options.pitch,
              .level = level,
              .gain = looping ? Vec2{} : volume_ * level,
              .looping = looping};
    return static_cast<std::size_t>(voice - voices_.data());
}

void Voices::change(std::size_t voice, const SoundOptions& options) {
    const std::scoped_lock lock{mutex_};
    voices_.at(voice).pitch = options.pitch;
    voices_.at(voice).level = level_of(options);
}

void Voices::stop(std::size_t voice) {
    const std::scoped_lock lock{mutex_};
    voices_.at(voice).stopping = true;
}

void Voices::set_volume(float volume) {
    const std::scoped_lock lock{mutex_};
    volume_ = volume;
}

void Voices::mix(std::span<Vec2> output) {
    const std::scoped_lock lock{mutex_};
    for (Voice& voice : voices_) {
        voice.add_to(output, voice.stopping ? Vec2{} : volume_ * voice.level);
        if (voice.stopping) {
            voice = {};
        }
    }
}

Voices::Voice* Voices::twin_of(const Sound& sound, float pitch) {
    for (Voice& voice : voices_) {
        if (voice.sound == &sound && voice.pitch == pitch && voice.position == 0.0 && !voice.looping) {
            return &voice;
        }
    }
    return nullptr;
}

Voices::Voice& Voices::spare_voice(bool for_loop) {
    if (!for_loop && std::ranges::count_if(voices_, &Voice::is_one_shot) == most_one_shots) {
        return *std::ranges::max_element(voices_, {}, [](const Voice& voice) {
            return voice.is_one_shot() ? voice.position / voice.sound->rate : -1.0;
        });
    }
    const auto idle = std::ranges::find(voices_, nullptr, &Voice::sound);
    return idle != voices_.end() ? *idle : voices_.emplace_back();
}

// The gain glides across the stretch, since a step in it would click.
void Voices::Voice::add_to(std::span<Vec2> output, Vec2 final_gain) {
    if (looping && gain == Vec2{} && final_gain == Vec2{}) { // a world may have hundreds out of earshot
        return;
    }
    for (std::size_t at = 0; at < output.size() && sound; ++at) {
        const float progress = static_cast<float>(at) / static_cast<float>(output.size());
        output[at] += sound->at(position, looping) * glm::mix(gain, final_gain, progress);
        position += static_cast<double>(pitch) * sound->rate / output_rate;
        if (const auto length = static_cast<double>(sound->frames.size()); position >= length) {
            position = std::fmod(position, length);
            sound = looping ? sound : nullptr;
        }
    }
    gain = final_gain;
}

} // namespace hooke
