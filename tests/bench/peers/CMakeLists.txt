hooke_benchmark(scene_art hooke::render)
hooke_benchmark(hooke_scenes hooke::hooke)
target_compile_definitions(hooke_scenes PRIVATE HOOKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

find_package(SFML 2.5 QUIET COMPONENTS graphics)
if(SFML_FOUND)
    hooke_benchmark(sfml_scenes sfml-graphics)
endif()
