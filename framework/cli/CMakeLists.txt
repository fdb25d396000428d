file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

# The subcommands are a library of their own, so that tests can call their parts.
if(NOT sources) # BOOTSTRAP
    set(sources ${CMAKE_CURRENT_BINARY_DIR}/../empty.cpp)
endif()
add_library(hooke_commands STATIC ${sources})
target_include_directories(hooke_commands PUBLIC . ../src)
target_link_libraries(hooke_commands PUBLIC hooke::hooke)

add_executable(hooke main.cpp)
target_link_libraries(hooke PRIVATE hooke_commands CLI11::CLI11)
hooke_warnings(hooke_commands)
hooke_warnings(hooke)
