#pragma once

namespace hooke {

/// How a clip is played.
struct Playback {
    bool once = false;    ///< Stops on the last frame instead of looping.
    bool restart = false; ///< Starts again even if this clip is already playing.
    float speed = 1.0F;   ///< Multiplies the clip's own pace. It can change in mid-clip.
};

} // namespace hooke
