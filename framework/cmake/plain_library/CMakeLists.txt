# Compiles the SOURCES of a hooke_library() into one static library.
cmake_minimum_required(VERSION 3.25)
project(plain LANGUAGES C CXX)

foreach(list includes lib_SOURCES lib_FLAGS)
    string(REPLACE "|" ";" ${list} "${${list}}")
endforeach()
list(TRANSFORM lib_SOURCES PREPEND "${source}/")
list(TRANSFORM lib_FLAGS REPLACE "^-I" "-I${source}/")
file(GLOB sources ${lib_SOURCES})

add_library(plain STATIC ${sources})
set_target_properties(plain PROPERTIES CXX_STANDARD 17 POSITION_INDEPENDENT_CODE "${LINUX}")
target_include_directories(plain PRIVATE ${includes})
target_compile_options(plain PRIVATE ${lib_FLAGS})
if(NOT MSVC) # so that the linker can leave out what a game does not call
    target_compile_options(plain PRIVATE -O2 -ffunction-sections -fdata-sections)
endif()
install(TARGETS plain ARCHIVE DESTINATION lib)
