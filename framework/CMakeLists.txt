include(cmake/HookeModule.cmake)

# From the ground up: a module links only those above it in this file.
hooke_module(core PUBLIC glm::glm fmt::fmt)
if(MINGW AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13) # see utf8_windows.cpp
    target_link_options(hooke_core INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
if(EMSCRIPTEN)
    target_compile_options(hooke_core PUBLIC -fwasm-exceptions)
    target_link_options(hooke_core PUBLIC -fwasm-exceptions)
endif()
hooke_module(camera PUBLIC hooke::core PRIVATE box2d::box2d)
if(HOOKE_CAMERA_ONLY)
    return()
endif()

hooke_module(physics PUBLIC hooke::core PRIVATE box2d::box2d)
hooke_module(level PUBLIC hooke::core PRIVATE pugixml::pugixml nlohmann_json::nlohmann_json ZLIB::ZLIB zstd::libzstd)
hooke_module(sprite PUBLIC hooke::core PRIVATE nlohmann_json::nlohmann_json ZLIB::ZLIB)
hooke_module(config PUBLIC hooke::core)

hooke_module(render PUBLIC hooke::camera hooke::level hooke::sprite PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf)
hooke_module(input PUBLIC hooke::core PRIVATE SDL2::SDL2)
hooke_module(audio PUBLIC hooke::core PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer stb::stb)

hooke_module(scene PUBLIC hooke::physics hooke::config hooke::render hooke::input hooke::audio)
hooke_module(app PUBLIC hooke::scene PRIVATE SDL2::SDL2 CLI11::CLI11)
add_library(hooke::hooke ALIAS hooke_app)
set_target_properties(hooke_app PROPERTIES EXPORT_NAME hooke)
set_source_files_properties(src/app/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # CLI11 is slow to compile
if(HOOKE_SHIP)
    target_compile_definitions(hooke_app PRIVATE HOOKE_SHIP)
endif()
if(HOOKE_PANEL)
    target_compile_definitions(hooke_app PRIVATE HOOKE_PANEL)
    target_link_libraries(hooke_app PRIVATE imgui::imgui)
else()
    get_target_property(app_sources hooke_app SOURCES)
    list(FILTER app_sources EXCLUDE REGEX "/src/app/panel/[^/]*$")
    set_target_properties(hooke_app PROPERTIES SOURCES "${app_sources}")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT HOOKE_SHIP)
    add_subdirectory(cli)

    file(GLOB_RECURSE code CONFIGURE_DEPENDS *.cpp *.hpp)
    add_custom_command(OUTPUT floors_checked COMMENT "Checking the floors" DEPENDS check_floors.cmake ${code} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_floors.cmake
                       COMMAND ${CMAKE_COMMAND} -E touch floors_checked)
    add_custom_target(floors ALL DEPENDS floors_checked)
endif()
