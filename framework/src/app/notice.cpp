#include "app/notice.hpp"

#include "app/api/exit_status.hpp"
#include "app/debug_draw.hpp"
#include "app/recorder.hpp"

#include <hooke/core/text.hpp>

#include <limits>

namespace hooke {

void Notice::take_up(Game& game, double now) {
    constexpr std::string_view waiting = "The game waits here, and starts the scene again when a file is saved.";
    Context& context = game.context();
    update(Topic::config, context.config.problem(), now, now > 0.0); // at the start, only the player's can be at fault
    update(Topic::assets, context.assets.problems().text(), now, true);
    update(Topic::halt, game.halted() ? waiting : "", now, true);
    update(Topic::saves, context.saved.problem(), now, false);
    if (const Recorder* recorder = game.recorder()) {
        update(Topic::recording, recorder->problem(), now, true);
    }
    for (Message& message : messages_) {
        if (message.shown && now > message.until) {
            message.shown = false;
            compose();
        }
    }
}

void Notice::update(Topic topic, std::string_view text, double now, bool lasts) {
    constexpr double reading_time = 10.0; // s
    Message& message = messages_.at(static_cast<std::size_t>(topic));
    if (text == message.text) {
        return;
    }
    for (const std::string_view line : split(text, '\n')) {
        if (message.text.find(line) == std::string::npos) {
            print_message(line);
        }
    }
    message = {std::string{text}, lasts ? std::numeric_limits<double>::infinity() : now + reading_time, !text.empty()};
    compose();
}

void Notice::compose() {
    text_.clear();
    for (const Message& message : messages_) {
        if (message.shown) {
            text_ += text_.empty() ? message.text : '\n' + message.text;
        }
    }
}

void Notice::draw(Canvas screen) const {
    if (text_.empty()) {
        return;
    }
    const float scale = mark_scale(screen);
    const float padding = 6.0F * scale;
    const TextStyle style{.scale = scale, .wrap = screen.size().x - 2.0F * padding};
    const float height = measure_text(text_, style).y + 2.0F * padding;
    screen.rect({{}, {screen.size().x, height}}, {.color = Color::rgb(0x8C1C28).faded(0.94F), .fill = true});
    screen.text(Vec2{padding}, text_, style);
}

} // namespace hooke
