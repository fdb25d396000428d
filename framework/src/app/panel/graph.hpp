#pragma once

#include "app/panel/look.hpp"

#include <hooke/core/rect.hpp>

#include <initializer_list>

namespace hooke {

/// A box to draw curves in, with a caption above and a remark below.
class Graph {
public:
    /// One word of a caption.
    struct Word {
        std::string_view text;
        Color color = palette::faint;
    };

    /// Takes up `size` in the current window. `range.min` is the value at its top left, and `range.max` the opposite.
    Graph(Vec2 size, const Rect& range, std::initializer_list<Word> caption, std::string_view remark);
    Graph(const Graph&) = delete;
    Graph& operator=(const Graph&) = delete;
    ~Graph();

    /// Draws a straight line between two values.
    void rule(Vec2 from, Vec2 to, Color color) const;

    /// Draws a curve through the value that `value_of` gives for each item.
    template <class Items, class ValueOf>
    void curve(const Items& items, Color color, ValueOf value_of) const {
        for (const auto& item : items) {
            list_->PathLineToMergeDuplicate(placed(value_of(item)));
        }
        list_->PathStroke(packed(color), ImDrawFlags_None, 1.5F);
    }

private:
    ImVec2 placed(Vec2 value) const {
        return to_gui(inside_.min + (value - range_.min) / range_.size() * inside_.size());
    }

    ImDrawList* list_ = ImGui::GetWindowDrawList();
    Rect range_;
    Rect inside_;
};

} // namespace hooke
