#include <hooke/audio/audio.hpp>

namespace hooke {

void AudioSettings::declare(Fields& fields) {
    fields.add("audio.volume", volume, {0, 1}, "The loudness of everything.");
    fields.add("audio.sounds", sounds, {0, 1}, "The loudness of sound effects.");
    fields.add("audio.music", music, {0, 1}, "The loudness of music.");
}

} // namespace hooke
