#include "app/panel/graph.hpp"

namespace hooke {

Graph::Graph(Vec2 size, const Rect& range, std::initializer_list<Word> caption, std::string_view remark)
    : range_{range} {
    const Rect whole = Rect::at(from_gui(ImGui::GetCursorScreenPos()), size);
    ImGui::Dummy(to_gui(size));
    continue_line(size.x);
    list_->PushClipRect(to_gui(whole.min), to_gui(whole.max), true);

    const auto put = [this](Vec2 corner, const Word& word) {
        const char* const end = word.text.data() + word.text.size();
        list_->AddText(to_gui(corner), packed(word.color), word.text.data(), end);
        return ImGui::CalcTextSize(word.text.data(), end).x;
    };
    Vec2 corner = whole.min;
    for (const Word& word : caption) {
        corner.x += put(corner, word);
    }
    const Vec2 line{0.0F, ImGui::GetTextLineHeightWithSpacing()};
    put({whole.min.x, whole.max.y - ImGui::GetTextLineHeight() - 1.0F}, {remark});

    const Rect box{whole.min + line, whole.max - line};
    list_->AddRectFilled(to_gui(box.min), to_gui(box.max), packed(palette::field), ImGui::GetStyle().FrameRounding);
    list_->PopClipRect();
    list_->PushClipRect(to_gui(box.min), to_gui(box.max), true);
    inside_ = box.grown(-4.0F);
}

Graph::~Graph() { list_->PopClipRect(); }

void Graph::rule(Vec2 from, Vec2 to, Color color) const { list_->AddLine(placed(from), placed(to), packed(color)); }

} // namespace hooke
