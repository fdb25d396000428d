#include "render/api/sprites.hpp"
#include "render/sprite_store.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {

void Sprites::play(SpriteId id, std::string_view clip, const Playback& playback) {
    Store::Record& record = store_->records[store_->slot_of(id)];
    const auto tile = static_cast<std::uint32_t>(record.sheet->clip(clip));
    if (!std::isfinite(playback.speed) || playback.speed < 0.0F) {
        throw Error{"the clip \"{}\" cannot play at a speed of {}; give 0 or more", clip, playback.speed};
    }
    const Store::Play play = playback.once ? Store::Play::once : Store::Play::loop;
    const bool goes_on = !playback.restart && record.tile == tile && record.play == play;
    record.clock = {(goes_on ? record.clock.read(store_->now) : 0.0) - playback.speed * store_->now, playback.speed};
    record.starts += goes_on ? 0U : 1U;
    record.tile = tile;
    record.play = play;
    store_->bake(id.slot);
}

void Sprites::show_frame(SpriteId id, int frame) {
    Store::Record& record = store_->records[store_->slot_of(id)];
    const Atlas& atlas = record.sheet->atlas();
    record.tile = static_cast<std::uint32_t>(&atlas.at(frame) - atlas.packed.frames.data());
    record.play = Store::Play::still;
    store_->bake(id.slot);
}

int Sprites::frame(SpriteId id) const {
    return static_cast<int>(store_->frame_of(store_->records[store_->slot_of(id)]));
}

bool Sprites::finished(SpriteId id) const {
    const Store::Record& record = store_->records[store_->slot_of(id)];
    const bool once = record.play == Store::Play::once;
    const Animation* const animation = record.animation();
    return animation ? animation->has_stopped(animation->steps_over(record.clock.read(store_->now), once), once) : once;
}

ClipCursor Sprites::clip_cursor(SpriteId id) const {
    constexpr double just_begun = 1.0e-6; // seconds
    const Store::Record& record = store_->records[store_->slot_of(id)];
    const double seconds = record.clock.read(store_->now);
    const Animation* const animation = record.animation();
    const std::int64_t over = animation ? animation->steps_over(seconds, record.play == Store::Play::once) : 0;
    return {.starts = record.starts, .next = seconds < just_begun ? 0 : over + 1};
}

std::optional<ClipEvent> Sprites::next_event(SpriteId id, ClipCursor& cursor) const {
    constexpr std::int64_t most_at_once = 10'000;
    const Store::Record& record = store_->records[store_->slot_of(id)];
    const bool was_reading = std::exchange(cursor.reading, false);
    if (cursor.starts != record.starts) {
        cursor = {.starts = record.starts};
        if (was_reading) { // or a handler that restarts its clip on the first frame would never return
            return std::nullopt;
        }
    }
    const bool once = record.play == Store::Play::once;
    const Animation* const animation = record.animation();
    const std::int64_t over = animation ? animation->steps_over(record.clock.read(store_->now), once) : 0;
    cursor.next = std::clamp(cursor.next, over - most_at_once, over + 1); // a reload can move it either way
    if (record.play == Store::Play::still || cursor.next > over) {
        return std::nullopt;
    }
    cursor.reading = true;
    const std::int64_t step = cursor.next++;
    const auto clip = static_cast<int>(record.tile);
    if (!animation) {
        return ClipEvent{clip, once, 0};
    }
    return ClipEvent{clip, animation->ends_at(step, once),
                     animation->has_stopped(step, once) ? std::nullopt : std::optional{animation->place(step)}};
}

std::optional<Rect> Sprites::slice(SpriteId id, std::string_view name) const {
    const Store::Record& record = store_->records[store_->slot_of(id)];
    return record.sheet->slice(name, frame(id), record.style);
}

std::optional<Rect> Sprites::world_slice(SpriteId id, std::string_view name) const {
    const std::optional<Rect> box = slice(id, name);
    if (!box) {
        return std::nullopt;
    }
    const Vec2 axis = glm::abs(direction(angle(id)));
    const Vec2 size = box->size();
    return Rect::around(position(id) + rotated(box->center(), angle(id)),
                        {glm::dot(size, axis), glm::dot(size, Vec2{axis.y, axis.x})});
}

} // namespace hooke
