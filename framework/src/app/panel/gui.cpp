#include "app/panel/gui.hpp"

#include "app/panel/look.hpp"
#include "render/api/display.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <utility>

namespace hooke {

Gui::Gui(Window& window, GuiInput::Region covers)
    : window_{&window}, context_{ImGui::CreateContext()},
      input_{[this](Int2 point) { return locate(point); }, std::move(covers)} {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    apply_look();

    unsigned char* pixels = nullptr;
    Int2 size{};
    io.Fonts->GetTexDataAsRGBA32(&pixels, &size.x, &size.y);
    Picture font{size};
    std::memcpy(static_cast<void*>(&font[{0, 0}]), pixels, font.pixels().size() * sizeof(Color));
    font_.emplace(font);
}

// Some systems tell of a dense display by coarser mouse points. On the others, only the window's size shows it.
int Gui::scale() const {
    const Int2 pixels = window_->display().pixel_size();
    const double density = static_cast<double>(pixels.x) / std::max(window_->display().point_size().x, 1);
    return std::max({1, static_cast<int>(std::lround(density)), std::min(pixels.x / 1200, pixels.y / 675)});
}

Vec2 Gui::size() const { return Vec2{window_->display().pixel_size()} / static_cast<float>(scale()); }

Vec2 Gui::locate(Int2 window_point) const {
    return Vec2{window_point} * size() / Vec2{glm::max(window_->display().point_size(), 1)};
}

void Gui::release() {
    input_.release();
    ImGui::GetIO().DisplaySize = to_gui(size());
    ImGui::NewFrame();
    ImGui::EndFrame(); // a widget that misses a frame loses the focus
}

void Gui::begin_frame() {
    input_.feed();
    ImGui::GetIO().DisplaySize = to_gui(size());
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    input_.end_frame();
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) {
        paint(*data.CmdLists[index]);
    }
}

void Gui::paint(const ImDrawList& list) {
    const auto unit = static_cast<float>(scale());
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const Vec2 from = glm::floor(Vec2{command.ClipRect.x, command.ClipRect.y});
        const Vec2 to = glm::ceil(Vec2{command.ClipRect.z, command.ClipRect.w});
        if (command.ElemCount == 0 || to.x <= from.x || to.y <= from.y) {
            continue;
        }
        corners_.clear();
        for (const ImDrawIdx index : std::span{list.IdxBuffer.Data + command.IdxOffset, command.ElemCount}) {
            const ImDrawVert& corner = list.VtxBuffer[index];
            corners_.push_back({unit * Vec2{corner.pos.x, corner.pos.y},
                                std::bit_cast<Color>(corner.col),
                                {corner.uv.x, corner.uv.y}});
        }
        window_->pixels({unit * from, unit * to}).triangles(corners_, *font_);
    }
}

} // namespace hooke
