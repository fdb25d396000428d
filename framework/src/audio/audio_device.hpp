#pragma once

#include <memory>

namespace hooke {

/// Keeps SDL2_mixer's one device open, for stereo floats at `output_rate`, for as long as it lives.
class AudioDevice {
public:
    /// Opens the system's default device; or gives nothing, if there is none.
    static std::unique_ptr<AudioDevice> open_default();
    /// Shares the open device, or opens one that plays nowhere: SDL2_mixer decodes only while it has a device.
    static std::unique_ptr<AudioDevice> open_for_decoding();
    /// Whether any is open.
    static bool is_open();

    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

private:
    AudioDevice() = default;
    static std::unique_ptr<AudioDevice> open(int buffer_frames);
};

} // namespace hooke
