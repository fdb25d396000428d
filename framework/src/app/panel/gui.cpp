#include "app/panel/gui.hpp"

#include "app/panel/look.hpp"
#include "render/display.hpp"

#include <hooke/core/error.hpp>

#include <algorithm>
#include <cmath>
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
    font_.reset(SDL_CreateTexture(window.display().renderer(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, size.x,
                                  size.y));
    if (!font_) {
        throw Error{"cannot open the tuning panel: {}", SDL_GetError()};
    }
    SDL_UpdateTexture(font_.get(), nullptr, pixels, 4 * size.x);
    SDL_SetTextureBlendMode(font_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(font_.get(), SDL_ScaleModeNearest);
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
    window_->flush();
    SDL_Renderer* const renderer = window_->display().renderer();
    SDL_RenderSetScale(renderer, static_cast<float>(scale()), static_cast<float>(scale()));
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) {
        paint(*data.CmdLists[index]);
    }
    SDL_RenderSetClipRect(renderer, nullptr);
    SDL_RenderSetScale(renderer, 1.0F, 1.0F);
}

void Gui::paint(const ImDrawList& list) const {
    SDL_Renderer* const renderer = window_->display().renderer();
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const Int2 from{command.ClipRect.x, command.ClipRect.y};
        const Int2 size = Int2{glm::ceil(Vec2{command.ClipRect.z, command.ClipRect.w})} - from;
        if (command.ElemCount == 0 || size.x <= 0 || size.y <= 0) {
            continue;
        }
        const SDL_Rect clip{from.x, from.y, size.x, size.y};
        SDL_RenderSetClipRect(renderer, &clip);
        const ImDrawVert& first = list.VtxBuffer.front();
        constexpr int stride = sizeof(ImDrawVert);
        SDL_RenderGeometryRaw(renderer, font_.get(), &first.pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                              list.VtxBuffer.size(), list.IdxBuffer.Data + command.IdxOffset,
                              static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
}

} // namespace hooke
