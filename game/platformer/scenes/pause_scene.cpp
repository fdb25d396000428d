#include "platformer/scenes/pause_scene.hpp"

#include "platformer/scenes/title_scene.hpp"
#include "platformer/ui/menus.hpp"

namespace coil {
namespace {

hooke::MenuDef pause_def(bool in_campaign) {
    hooke::MenuDef def = menu_def();
    def.edit_pause = [in_campaign](hooke::MenuPage& page, hooke::MenuStack& menus) {
        page.item("Quit") = leave_item(menus.scene(), in_campaign);
    };
    return def;
}

} // namespace

PauseScene::PauseScene(hooke::Context& context, bool in_campaign) : PauseMenu{context, pause_def(in_campaign)} {}

hooke::Menu::Item leave_item(hooke::Scene& scene, bool in_campaign) {
    if (in_campaign) {
        return {"Title screen", [&scene] { scene.scenes().fade().reset<TitleScene>(); }};
    }
    return {"Quit", [&scene] { scene.scenes().quit(); }};
}

} // namespace coil
