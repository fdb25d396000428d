#pragma once

#include <hooke/scene/scene.hpp>
#include <hooke/scene/typewriter.hpp>

#include <string>

namespace coil::works {

/// Who a line belongs to.
struct Speaker {
    std::string name;     ///< Empty for the game itself.
    float pitch = 1.0F;   ///< Of the voice.
    hooke::Color color{}; ///< Of the name.
};

/// The box that lines appear in, letter by letter, and the black bars of a cut-scene.
class Dialogue {
public:
    explicit Dialogue(hooke::Scene& scene) : scene_{scene} {}

    /// Slides the bars in or out.
    void set_bars(bool shown);
    /// Shows a line until the player has read it. One press finishes the writing, and the next puts it away.
    void say(const Speaker& speaker, std::string line);

    void update(float dt);
    void draw(hooke::Canvas& screen) const;

    /// Whether a line is up.
    bool speaking() const { return !line_.text().empty(); }
    const hooke::Typewriter& line() const { return line_; }
    /// How far the bars are in, from 0 to 1.
    float bars() const { return bars_; }

private:
    hooke::Scene& scene_;
    Speaker speaker_;
    hooke::Typewriter line_;
    hooke::TimerId slide_{};
    float bars_ = 0.0F;
};

} // namespace coil::works
