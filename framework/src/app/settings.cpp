#include "app/api/settings.hpp"

#include <hooke/audio/audio.hpp>
#include <hooke/camera/camera_settings.hpp>
#include <hooke/render/window.hpp>
#include <hooke/scene/room_settings.hpp>

namespace hooke {

Schema framework_schema() { return Schema::of<CameraSettings, RoomSettings, WindowSettings, AudioSettings>(); }

} // namespace hooke
