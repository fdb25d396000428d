#pragma once

#include <hooke/app/game.hpp>
#include <hooke/app/run.hpp>
#include <hooke/config/save_slot.hpp>
#include <hooke/core/clock.hpp>
#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>
#include <hooke/input/rebinding.hpp>
#include <hooke/level/terrain.hpp>
#include <hooke/render/window.hpp>
#include <hooke/scene/behaviour.hpp>
#include <hooke/scene/menu.hpp>
#include <hooke/scene/pause_menu.hpp>
#include <hooke/scene/scene.hpp>
#include <hooke/scene/text_field.hpp>
#include <hooke/scene/typewriter.hpp>
