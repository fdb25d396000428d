#include "app/panel/gui.hpp"

#include "app/panel/look.hpp"
#include "render/display.hpp"

#include <hooke/core/error.hpp>

#include <backends/imgui_impl_sdl.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hooke {

Gui::Gui(Window& window) : window_{&window}, context_{ImGui::CreateContext()} {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NoMouseCursorChange;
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
    ImGui_ImplSDL2_InitForSDLRenderer(window.display().window());
}

Gui::~Gui() { ImGui_ImplSDL2_Shutdown(); }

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
    events_.clear();
    mouse_down_ = false;
    ImGui::GetIO().ClearInputKeys();
    begin_frame();
    ImGui::EndFrame(); // a widget that misses a frame loses the focus
    laid_out_ = false;
    quiet_frames_ = 0;
}

void Gui::begin_frame() {
    quiet_frames_ = events_.empty() ? std::min(quiet_frames_ + 1, 1000) : 0;
    if (std::exchange(laid_out_, true)) {
        feed_events();
    }
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_gui(size());
    io.MousePos = to_gui(mouse_);
    io.MouseDown[ImGuiMouseButton_Left] = mouse_down_;
    ImGui::NewFrame();
}

// ImGui sees only the state at each frame. So that slow frames lose nothing, each press and release gets its own.
void Gui::feed_events() {
    for (bool moved = false; !events_.empty();) {
        const SDL_Event event = events_.front();
        const bool clicks = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (clicks && moved) {
            return;
        }
        events_.pop_front();
        if (event.type == SDL_MOUSEMOTION) {
            mouse_ = locate({event.motion.x, event.motion.y});
            moved = true;
        } else if (!clicks) {
            ImGui_ImplSDL2_ProcessEvent(&event);
        } else if (event.button.button == SDL_BUTTON_LEFT) {
            mouse_ = locate({event.button.x, event.button.y});
            mouse_down_ = event.type == SDL_MOUSEBUTTONDOWN;
        }
        if (clicks || event.type == SDL_KEYDOWN || (event.type == SDL_KEYUP && ImGui::GetIO().WantTextInput)) {
            return;
        }
    }
}

void Gui::end_frame() {
    ImGui::Render();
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
