#pragma once

#include "audio/sound.hpp"
#include "core/api/owned.hpp"

#include <SDL_mixer.h>

#include <filesystem>

namespace hooke {

/// Music that SDL2_mixer decodes as it plays. It must not outlive the device.
using MusicStream = Owned<Mix_Music, Mix_FreeMusic>;

/// Decodes the whole of a file. Throws `Error`.
Sound load_sound(const std::filesystem::path& file);

/// Opens a file, while an `AudioDevice` is open. Throws `Error`.
MusicStream open_music(const std::filesystem::path& file);

} // namespace hooke
