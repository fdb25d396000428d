#pragma once

#include <hooke/core/error.hpp>
#include <hooke/core/fields.hpp>
#include <hooke/core/rect.hpp>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace hooke {

class Mixer;

/// The settings in [audio].
struct AudioSettings {
    float volume = 1.0F; ///< Multiplies the other two.
    float sounds = 1.0F; ///< Of sounds and loops, from 0 to 1.
    float music = 0.7F;  ///< Of music, from 0 to 1.

    /// Declares each field.
    void declare(Fields& fields);
};

/// How a sound is played.
struct SoundOptions {
    float volume = 1.0F;        ///< 0 to 1.
    float pitch = 1.0F;         ///< The speed: 2 is an octave up. 0.1 to 10.
    float pan = 0.0F;           ///< From -1, left, to 1, right.
    std::optional<Vec2> at;     ///< Its place in the world, which the cameras hear it from. Empty is everywhere.
    std::optional<float> range; ///< World pixels from the middle of a view to silence. Empty is the view's diagonal.
};

/// A camera, as far as hearing goes.
struct Listener {
    Vec2 position{};               ///< The world point in the middle of its view.
    float angle = 0.0F;            ///< Degrees clockwise.
    Vec2 size{640.0F, 360.0F};     ///< Of its view, in world pixels.
    Rect viewport{{0, 0}, {1, 1}}; ///< Its part of the screen, in shares.
};

/// A sound that repeats for as long as this handle lives, such as an engine.
class SoundLoop {
public:
    /// A handle that plays nothing.
    SoundLoop() = default;

    /// Changes all of its options, without a click.
    void set(const SoundOptions& options);
    /// Changes only its place in the world.
    void move_to(Vec2 place);
    /// Ends the sound.
    void stop() { voice_.reset(); }

private:
    friend class Audio;
    struct Voice;
    std::shared_ptr<Voice> voice_;
};

/// Sounds and music, from WAV, Ogg, MP3 or FLAC files. A bad file throws `Error`, even in silence; no device is no
/// error.
class Audio {
public:
    /// Whether anything is to be heard.
    enum class Output { device, silent };

    /// Files are named relative to `folder`. The device is opened when the first sound needs it.
    explicit Audio(std::filesystem::path folder = {}, Output output = Output::silent);

    /// Applies the volumes, to what is playing too.
    void set_settings(const AudioSettings& settings);

    /// Loads a sound now, so that its first `play` does not have to.
    void preload(std::string_view file);
    /// Plays a sound once.
    void play(std::string_view file, const SoundOptions& options = {});
    /// Plays a sound over and over, until the handle is stopped or destroyed.
    [[nodiscard]] SoundLoop loop(std::string_view file, const SoundOptions& options = {});

    /// Fades out the music that is playing, then fades this in and repeats it. If it is playing already, it goes on.
    void music(std::string_view file, float fade_seconds = 0.5F);
    /// Fades the music out.
    void stop_music(float fade_seconds = 0.5F);

    /// Is told of a file that will not load.
    using BadFileHandler = std::function<void(const std::filesystem::path&, const Error&)>;
    /// Has such files go to `handler`, and stay silent, instead of throwing. A game in a window does.
    void on_bad_file(BadFileHandler handler) { on_bad_file_ = std::move(handler); }

    /// The volume, pitch and pan that such a sound would be heard with now.
    SoundOptions heard(const SoundOptions& options) const;
    /// Starts the placed sounds that were asked for since the last call, and moves the loops. Scenes call it each tick.
    ///
    /// A loop belongs to the first `world` that hears it, and is silent while another is listened to.
    void listen(std::span<const Listener> listeners, std::size_t world = 0);
    /// Starts music that was waiting for a fade to end. The game loop calls it each frame.
    void update();

private:
    template <class Step>
    void using_file(std::string_view file, const Step& step);

    std::shared_ptr<Mixer> mixer_;
    BadFileHandler on_bad_file_;
};

} // namespace hooke
