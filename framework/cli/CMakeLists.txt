file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")

# The subcommands are a library of their own, so that tests can call their parts.
add_library(hooke_commands STATIC ${sources})
target_include_directories(hooke_commands PUBLIC . ../src)
target_link_libraries(hooke_commands PUBLIC hooke::hooke)

add_executable(hooke main.cpp)
target_link_libraries(hooke PRIVATE hooke_commands CLI11::CLI11)
hooke_warnings(hooke_commands)
hooke_warnings(hooke)
install(TARGETS hooke RUNTIME DESTINATION bin)

# `hooke new` finds the template from its own place, which is the same in the build folder as in a package.
file(GLOB_RECURSE template_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/framework ../template/*)
foreach(file IN LISTS template_files)
    configure_file(../${file} ${PROJECT_BINARY_DIR}/share/hooke/${file} COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/assets/hooke.tiled-project ${PROJECT_BINARY_DIR}/share/hooke/template/assets/ COPYONLY)
install(DIRECTORY ../template DESTINATION share/hooke)
install(FILES ${PROJECT_SOURCE_DIR}/assets/hooke.tiled-project DESTINATION share/hooke/template/assets)
