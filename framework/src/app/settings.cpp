#include <hooke/app/settings.hpp>

#include <hooke/audio/audio.hpp>
#include <hooke/camera/camera_settings.hpp>
#include <hooke/render/window.hpp>

namespace hooke {

Schema framework_schema() { return Schema::of<CameraSettings, WindowSettings, AudioSettings>(); }

} // namespace hooke
