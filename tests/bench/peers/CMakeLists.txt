add_executable(hooke_scenes hooke_scenes.cpp)
target_link_libraries(hooke_scenes PRIVATE hooke::hooke)

add_executable(scene_art scene_art.cpp)
target_link_libraries(scene_art PRIVATE hooke::render)

add_executable(sdl_floor sdl_floor.cpp)
target_link_libraries(sdl_floor PRIVATE hooke::core SDL2::SDL2)

find_package(SFML 2.5 QUIET COMPONENTS graphics)
if(SFML_FOUND)
    add_executable(sfml_scenes sfml_scenes.cpp)
    target_link_libraries(sfml_scenes PRIVATE sfml-graphics)
endif()
