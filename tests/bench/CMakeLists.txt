find_package(benchmark CONFIG REQUIRED)

# Makes the program <name>_bench from <name>_bench.cpp. The other arguments are the libraries that it links.
function(hooke_benchmark name)
    add_executable(${name}_bench ${name}_bench.cpp)
    target_include_directories(${name}_bench PRIVATE ..)
    target_link_libraries(${name}_bench PRIVATE ${ARGN} benchmark::benchmark_main)
endfunction()
hooke_benchmark(physics hooke::physics)
hooke_benchmark(directing hooke::camera)

hooke_benchmark(level hooke::level)

hooke_benchmark(render hooke::render SDL2::SDL2)
target_include_directories(render_bench PRIVATE ${PROJECT_SOURCE_DIR}/framework/src)
target_compile_definitions(render_bench PRIVATE HOOKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
hooke_benchmark(camera hooke::camera)
