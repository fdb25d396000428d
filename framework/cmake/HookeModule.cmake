# Turns on the strict warnings for one of Hooke's own targets, where HOOKE_STRICT asks for them.
function(hooke_warnings target)
    if(HOOKE_STRICT)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wshadow -Werror
                                                 -Wno-missing-field-initializers) # the point of {.name = value}
    endif()
endfunction()

# A source whose name ends in one of these words is for that kind of system alone.
if(WIN32)
    set(hooke_other_systems "posix|web")
elseif(EMSCRIPTEN)
    set(hooke_other_systems "windows|native")
else()
    set(hooke_other_systems "windows|web")
endif()

# Makes the library hooke::<name> from src/<name>/. The other arguments go to target_link_libraries.
function(hooke_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_(${hooke_other_systems})\\.cpp$")
    add_library(hooke_${name} STATIC ${sources})
    list(FILTER sources INCLUDE REGEX "_windows\\.cpp$")
    set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # windows.h is full of macros
    target_compile_definitions(hooke_${name} PRIVATE $<$<PLATFORM_ID:Windows>:SDL_MAIN_HANDLED>)
    add_library(hooke::${name} ALIAS hooke_${name})
    set_target_properties(hooke_${name} PROPERTIES EXPORT_NAME ${name})
    target_compile_features(hooke_${name} PUBLIC cxx_std_20)
    target_include_directories(hooke_${name}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
        PRIVATE src)
    target_link_libraries(hooke_${name} ${ARGN})
    if(TARGET FastFloat::fast_float)
        target_link_libraries(hooke_${name} PRIVATE FastFloat::fast_float)
    endif()
    hooke_warnings(hooke_${name})
    set_property(GLOBAL APPEND PROPERTY HOOKE_MODULES ${name})
endfunction()
