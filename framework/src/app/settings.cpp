#include <hooke/app/settings.hpp>

#include <hooke/audio/audio.hpp>
#include <hooke/camera/camera_settings.hpp>

namespace hooke {

Schema framework_schema() { return Schema::of<CameraSettings, AudioSettings>(); }

} // namespace hooke
