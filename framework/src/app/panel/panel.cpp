#include "app/panel/panel.hpp"

#include "app/panel/look.hpp"
#include "app/panel/spring_form.hpp"
#include "app/panel/time_bar.hpp"

#include <hooke/core/text.hpp>

#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

namespace hooke {
namespace {

constexpr float column_width = 384.0F;
constexpr float strip_height = 216.0F;
constexpr Vec2 least_room_for_strip{1100.0F, 560.0F}; // in a smaller window its contents go in the column

std::vector<std::string_view> sections_of(const Schema& schema) {
    std::vector<std::string_view> sections{"camera", "dead_zone", "look_ahead", "walls"}; // the most tuned come first
    for (const Setting& setting : schema.settings()) {
        if (std::ranges::find(sections, setting.section()) == sections.end()) {
            sections.push_back(setting.section());
        }
    }
    return sections;
}

bool mentions(const Setting& setting, std::string_view search) {
    return lower_case(fmt::format("{} {}", setting.name, setting.help)).find(lower_case(search)) != std::string::npos;
}

void begin_pane(const char* name, const Rect& place) {
    ImGui::SetNextWindowPos(to_gui(place.min));
    ImGui::SetNextWindowSize(to_gui(place.size()));
    ImGui::Begin(name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav);
}

} // namespace

Panel::Panel(Window& window, Config& config, TimeControls& time_controls)
    : window_{&window}, time_controls_{&time_controls}, gui_{window, [this](Vec2 point) { return covers(point); }},
      form_{config, time_controls}, sections_{sections_of(config.schema())} {}

// A release always reaches the game too, so that nothing stays held there.
bool Panel::take(const SDL_Event& event) {
    const bool typing = ImGui::GetIO().WantTextInput;
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
        if (typing) {
            gui_.post(event);
        }
        return typing;
    case SDL_MOUSEBUTTONDOWN:
        gui_.post(event);
        clicked_ = covers(gui_.locate({event.button.x, event.button.y}));
        return clicked_;
    case SDL_MOUSEWHEEL: gui_.post(event); return covers(mouse_);
    case SDL_MOUSEMOTION: mouse_ = gui_.locate({event.motion.x, event.motion.y}); [[fallthrough]];
    case SDL_MOUSEBUTTONUP:
    case SDL_KEYUP: gui_.post(event); return false;
    default: return false;
    }
}

void Panel::begin_frame(double seconds) {
    frame_interval_ = static_cast<float>(seconds);
    frame_start_ = std::chrono::steady_clock::now();
    window_->set_margin(glm::round((gui_.size() - game_room()) * static_cast<float>(gui_.scale())));
}

void Panel::draw() {
    const std::chrono::duration<float> work = std::chrono::steady_clock::now() - frame_start_;
    plots_.note({frame_interval_, work.count(), window_->counts()}, *time_controls_);

    const Vec2 size = gui_.size();
    const Vec2 room = game_room();
    const bool has_strip = room.y < size.y;
    gui_.begin_frame();
    begin_pane("column", {{room.x, 0.0F}, size});
    draw_column(!has_strip);
    ImGui::End();
    if (has_strip) {
        begin_pane("strip", {{0.0F, room.y}, {room.x, size.y}});
        draw_strip(4, ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeightWithSpacing());
        ImGui::End();
    }
    gui_.end_frame();
    clicked_ = clicked_ && gui_.busy();
}

void Panel::close() {
    gui_.release();
    window_->set_margin({});
}

Vec2 Panel::game_room() const {
    const Vec2 size = gui_.size();
    const bool has_strip = size.x >= least_room_for_strip.x && size.y >= least_room_for_strip.y;
    return {std::floor(std::max(size.x - column_width, 0.45F * size.x)),
            has_strip ? std::floor(size.y - strip_height) : size.y};
}

bool Panel::covers(Vec2 point) const { return point.x >= game_room().x || point.y >= game_room().y; }

void Panel::draw_column(bool with_time_bar) {
    ImGui::BeginChild("settings", {0.0F, -form_.footer_height()}, {}, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    draw_spring_form(form_);
    ImGui::Spacing();
    if (with_time_bar && ImGui::CollapsingHeader("Loop and graphs")) {
        draw_strip(1, 120.0F);
    }
    ImGui::Spacing();
    write_text("All settings", palette::camera);
    ImGui::SetNextItemWidth(-1.0F);
    ImGui::InputTextWithHint("##search", "Search", &search_);
    for (const std::string_view section : sections_) {
        draw_section(section);
    }
    ImGui::EndChild();
    form_.draw_footer();
}

void Panel::draw_section(std::string_view section) {
    const std::string prefix = fmt::format("{}.", section);
    const auto is_own = [&](const auto& change) { return change.first.starts_with(prefix); };
    const bool unsaved = std::ranges::any_of(form_.config().unsaved(), is_own);
    const std::string header = fmt::format("[{0}]{1}###{0}", section, unsaved ? " *" : "");
    if (search_.empty() && !ImGui::CollapsingHeader(header.c_str())) {
        return;
    }
    bool headed = search_.empty();
    for (const Setting& setting : form_.config().schema().settings()) {
        if (setting.section() == section && !is_in_spring_form(setting) && mentions(setting, search_)) {
            if (!std::exchange(headed, true)) {
                write_text(fmt::format("[{}]", section), palette::camera);
            }
            form_.draw(setting);
        }
    }
}

void Panel::draw_strip(int columns, float graph_height) {
    const float gaps = static_cast<float>(columns - 1) * ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - gaps) / static_cast<float>(columns));
    draw_time_bar(*time_controls_);
    plots_.draw(form_.config().get<MountSettings>().spring, {width, graph_height});
}

} // namespace hooke
