#include <hooke/input/input.hpp>

#include <hooke/core/error.hpp>

#include <utility>

namespace hooke {
namespace {

// To an eighth of a pixel, which keeps a replay's text short. Adding zero turns -0 into 0.
Vec2 snapped_pointer(Vec2 place) {
    const Vec2 snapped = glm::round(place * 8.0F) / 8.0F + 0.0F;
    if (!is_finite(snapped)) {
        throw Error{"the pointer cannot be at ({}, {}); give finite numbers", place.x, place.y};
    }
    return snapped;
}

} // namespace

FrameComposer& FrameComposer::player(int player) {
    player_ = bindings_->index_of_player(player);
    return *this;
}

FrameComposer& FrameComposer::hold(std::string_view action, float value) {
    frame_.levels[player_][bindings_->index_of(action)] = InputFrame::level_of(value);
    return *this;
}

FrameComposer& FrameComposer::tilt(std::string_view stick, Vec2 direction) {
    const auto [left, right, up, down] = bindings_->indices_of_stick(stick);
    auto& levels = frame_.levels[player_];
    direction = limited(direction, 1.0F);
    levels[left] = InputFrame::level_of(-direction.x);
    levels[right] = InputFrame::level_of(direction.x);
    levels[up] = InputFrame::level_of(-direction.y);
    levels[down] = InputFrame::level_of(direction.y);
    return *this;
}

FrameComposer& FrameComposer::point_at(Vec2 place) {
    frame_.pointer = place;
    return *this;
}

FrameComposer& FrameComposer::point_at_screen(Vec2 place) {
    frame_.screen_pointer = place;
    return *this;
}

FrameComposer& FrameComposer::event(InputEvent::Kind kind, std::string_view text) {
    frame_.events.push_back({kind, std::string{text}});
    return *this;
}

void Input::Edges::add(const Edges& other) {
    for (std::size_t player = 0; player < InputFrame::max_players; ++player) {
        pressed[player] |= other.pressed[player];
        released[player] |= other.released[player];
    }
    events.insert(events.end(), other.events.begin(), other.events.end());
}

void Input::keep_edges(Edges& kept) const {
    kept.add(edges_);
    capture(capture_);
}

void Input::replay_edges(Edges& kept) {
    kept.add(edges_);
    edges_ = std::exchange(kept, {});
}

bool Input::pressed(std::string_view action, int player) const { return is_in(edges_.pressed, action, player); }

bool Input::pressed_by_anyone(std::string_view action) const {
    for (int player = 0; player < bindings_.players(); ++player) {
        if (pressed(action, player)) {
            return true;
        }
    }
    return false;
}

bool Input::held(std::string_view action, int player) const { return is_in(held_, action, player); }

bool Input::released(std::string_view action, int player) const { return is_in(edges_.released, action, player); }

float Input::value(std::string_view action, int player) const { return value_at(bindings_.index_of(action), player); }

float Input::axis(std::string_view negative, std::string_view positive, int player) const {
    return value(positive, player) - value(negative, player);
}

Vec2 Input::stick(std::string_view name, int player) const {
    const auto [left, right, up, down] = bindings_.indices_of_stick(name);
    return limited({value_at(right, player) - value_at(left, player), value_at(down, player) - value_at(up, player)},
                   1.0F);
}

Vec2 Input::pointer() const {
    pointer_used_ = true;
    return frame_.pointer;
}

Vec2 Input::screen_pointer() const {
    screen_pointer_used_ = true;
    return frame_.screen_pointer;
}

Vec2 Input::screen_size() const {
    screen_pointer_used_ = true;
    return frame_.screen_size;
}

void Input::feed(const InputFrame& frame) {
    frame_ = {frame.levels, snapped_pointer(frame.pointer), snapped_pointer(frame.screen_pointer), frame.events,
              frame.screen_size};
    edges_.events = frame.events;
    capture_ = std::exchange(next_capture_, Capture::none);
    const auto players = static_cast<std::size_t>(bindings_.players());
    const std::size_t actions = bindings_.actions().size();
    for (std::size_t player = 0; player < players; ++player) {
        const auto before = held_[player];
        for (std::size_t action = 0; action < actions; ++action) {
            held_[player][action] = InputFrame::is_down(frame.levels[player][action], before[action]);
        }
        edges_.pressed[player] = held_[player] & ~before;
        edges_.released[player] = before & ~held_[player];
    }
}

InputFrame Input::frame_as_used() const {
    return {frame_.levels, pointer_used_ ? frame_.pointer : Vec2{},
            screen_pointer_used_ ? frame_.screen_pointer : Vec2{}, frame_.events,
            screen_pointer_used_ ? frame_.screen_size : Vec2{}};
}

bool Input::is_in(const Held& held, std::string_view action, int player) const {
    return held[bindings_.index_of_player(player)][bindings_.index_of(action)];
}

float Input::value_at(std::size_t action, int player) const {
    return static_cast<float>(frame_.levels[bindings_.index_of_player(player)][action]) / InputFrame::full;
}

} // namespace hooke
