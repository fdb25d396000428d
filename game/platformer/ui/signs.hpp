#pragma once

#include <hooke/scene/scene.hpp>

#include <optional>
#include <string>
#include <vector>

namespace coil {

/// The hints of a level's `sign` rectangles, each shown while the hero is in it.
class Signs {
public:
    /// An action in braces, such as `{jump}`, is shown as the key and the button that work it now.
    Signs(const hooke::Level& level, const hooke::Context& context);

    void update(const hooke::Rect& reader, float dt);
    void draw(hooke::Canvas& screen) const;
    /// The hint in sight; empty if there is none.
    std::string_view text() const { return shown_ > 0.0F ? current_->text : std::string_view{}; }

private:
    struct Sign {
        hooke::Rect area;
        std::string wording; // with its actions in braces
        std::string text;
    };

    const hooke::Context* context_;
    std::optional<unsigned> revision_; // of the settings that the texts were made from
    std::vector<Sign> signs_;
    const Sign* current_ = nullptr;
    float linger_ = 0.0F; // seconds
    float shown_ = 0.0F;  // 0 to 1
};

} // namespace coil
