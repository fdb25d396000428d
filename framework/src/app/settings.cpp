#include <hooke/app/settings.hpp>

#include <hooke/audio/audio.hpp>
#include <hooke/camera/mount_settings.hpp>

namespace hooke {

Schema framework_schema() { return Schema::of<MountSettings, AudioSettings>(); }

} // namespace hooke
