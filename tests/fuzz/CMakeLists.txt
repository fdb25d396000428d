# Only compiled, so that they are linted and keep up with the API. README.md tells how to run them.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(fuzz_entry_points OBJECT ${sources})
set_target_properties(fuzz_entry_points PROPERTIES UNITY_BUILD OFF) # each defines the same function
target_include_directories(fuzz_entry_points PRIVATE ..)
target_link_libraries(fuzz_entry_points PRIVATE hooke_commands)
target_compile_definitions(fuzz_entry_points PRIVATE HOOKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
