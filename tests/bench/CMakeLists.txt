find_package(benchmark CONFIG REQUIRED)

add_custom_target(benchmarks) # all that bench.sh runs
add_dependencies(benchmarks platformer)

# Makes the program <name> from <name>.cpp. The other arguments are the libraries that it links.
function(hooke_benchmark name)
    add_executable(${name} ${name}.cpp)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/framework/src)
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_dependencies(benchmarks ${name})
endfunction()

hooke_benchmark(behaviour_bench hooke::hooke benchmark::benchmark_main)
hooke_benchmark(camera_bench hooke::camera test_support benchmark::benchmark_main)
hooke_benchmark(level_bench hooke::level benchmark::benchmark_main)
hooke_benchmark(physics_bench hooke::physics benchmark::benchmark_main)
hooke_benchmark(world_bench hooke::hooke)
hooke_benchmark(playthrough_bench coil test_support)
target_compile_definitions(playthrough_bench PRIVATE HOOKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(peers)
