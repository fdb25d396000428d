#pragma once

#include <hooke/app/game.hpp>
#include <hooke/app/run.hpp>
#include <hooke/app/settings.hpp>
#include <hooke/core/clock.hpp>
#include <hooke/core/error.hpp>
#include <hooke/core/file.hpp>
#include <hooke/core/text.hpp>
#include <hooke/level/terrain.hpp>
#include <hooke/physics/world.hpp>
#include <hooke/render/level_picture.hpp>
#include <hooke/render/window.hpp>
#include <hooke/scene/level_camera.hpp>
#include <hooke/scene/menu.hpp>
#include <hooke/scene/scene.hpp>
