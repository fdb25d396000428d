hooke_benchmark(scene_art hooke::render)
hooke_benchmark(hooke_scenes hooke::hooke)
hooke_benchmark(sdl_floor hooke::core SDL2::SDL2)

find_package(SFML 2.5 QUIET COMPONENTS graphics)
if(SFML_FOUND)
    hooke_benchmark(sfml_scenes sfml-graphics)
endif()
