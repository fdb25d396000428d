# Each example is a whole program. To compile and link them once, examples.hpp includes each in a namespace of its name.
project(examples VERSION ${PROJECT_VERSION} LANGUAGES CXX) # so that its assets are those in this folder

set(examples feel hello jumping springs zones group rail rooms lights shader joints behaviours tiles cutscene menus)

set(programs "")
set(entries "")
foreach(name IN LISTS examples)
    string(APPEND programs "namespace ${name} {\n#include \"${name}.cpp\"\n}\n")
    string(APPEND entries "    Example{\"${name}\", ${name}::main},\n")
endforeach()
configure_file(gallery/examples.hpp.in generated/examples.hpp @ONLY)

add_library(example_sources INTERFACE)
target_include_directories(example_sources INTERFACE . ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(example_sources INTERFACE hooke::hooke)

set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
if(EMSCRIPTEN)
    include(gallery/site.cmake)
endif()
hooke_add_game(examples gallery/main.cpp EXCLUDE *.py *.pyc SITE ${site})
set_target_properties(examples PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${hooke_BINARY_DIR}/bin)
target_link_libraries(examples PRIVATE example_sources)
hooke_warnings(examples)
