hooke_library(GoogleTest 1.16.0 TARGET GTest::gmock_main PACKAGE GTest
    ARCHIVE g/googletest/googletest_1.16.0.orig.tar.gz 2f54382b5d13d6cd0be2afc524f1e510d37f8ba78c2d439c5bea64ef37e30d01
    INCLUDE googletest/include googlemock/include FLAGS -Igoogletest -Igooglemock
    SOURCES googletest/src/gtest-all.cc googlemock/src/gmock-all.cc googlemock/src/gmock_main.cc)
include(GoogleTest)

add_library(test_support OBJECT support/allocations.cpp)
target_include_directories(test_support PUBLIC .)

# The sanitize test preset preloads this into every program that a test starts, so it has no sanitizer itself.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
    add_library(keep_loaded MODULE support/keep_loaded.cpp)
    target_compile_options(keep_loaded PRIVATE -fno-sanitize=all)
    target_link_options(keep_loaded PRIVATE -fno-sanitize=all)
endif()

set(quick_to_compile $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)
if(MINGW)
    set(quick_to_compile -O0 -Wa,-mbig-obj)
endif()

add_custom_target(unit_tests)

# Makes the program <folder>_tests from <folder>/*.cpp. The other arguments are the libraries that it links.
function(hooke_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "/(audio/fidelity|render/context)_test\\.cpp$") # they need sox, ALSA and Mesa
    endif()
    add_executable(${folder}_tests ${sources})
    add_dependencies(unit_tests ${folder}_tests)
    target_include_directories(${folder}_tests PRIVATE ${PROJECT_SOURCE_DIR}/framework/src)
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} test_support GTest::gmock_main)
    target_compile_definitions(${folder}_tests PRIVATE HOOKE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                       HOOKE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
    target_compile_options(${folder}_tests PRIVATE ${quick_to_compile})
    if(WIN32)
        hooke_windows_program(${folder}_tests ${PROJECT_SOURCE_DIR}/framework/cmake/icon/icon.png) # for UTF-8
        target_compile_definitions(${folder}_tests PRIVATE SDL_MAIN_HANDLED)
    endif()
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

add_test(NAME Structure COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/structure.sh ${PROJECT_SOURCE_DIR})

hooke_tests(core hooke::core)

hooke_tests(physics hooke::physics box2d::box2d)

hooke_tests(level hooke::level ZLIB::ZLIB zstd::libzstd)

hooke_tests(sprite hooke::render)

hooke_tests(config hooke::config)

hooke_tests(camera hooke::camera)

hooke_tests(walls hooke::camera)

hooke_tests(render hooke::render SDL2::SDL2 ZLIB::ZLIB)
find_file(HOOKE_TEST_FONT DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH DOC "The font that the text tests draw with"
          PATHS /usr/share/fonts /Library/Fonts ~/Library/Fonts PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF)
target_compile_definitions(render_tests PRIVATE HOOKE_TEST_FONT="${HOOKE_TEST_FONT}")

hooke_tests(input hooke::input SDL2::SDL2)

hooke_tests(audio hooke::audio SDL2::SDL2 SDL2_mixer::SDL2_mixer)

hooke_tests(scene hooke::hooke SDL2::SDL2)

hooke_tests(app hooke::hooke)

hooke_tests(platformer coil)

hooke_tests(rally dustline)

hooke_tests(released coil)

if(WIN32) # the rest start processes, or need the hooke command
    return()
endif()

add_executable(walker desktop/walker/main.cpp)
target_link_libraries(walker PRIVATE hooke::hooke SDL2::SDL2)
target_compile_definitions(walker PRIVATE HOOKE_PROGRAM_NAME="walker") # as hooke_add_game() does
hooke_tests(desktop hooke::render)
add_dependencies(desktop_tests walker)

if(HOOKE_PANEL)
    hooke_tests(panel hooke::hooke SDL2::SDL2)
    add_dependencies(panel_tests walker)
endif()

hooke_tests(cli hooke_commands)
add_test(NAME Command.Statuses COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/cli/statuses.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})

hooke_tests(docs hooke::hooke)
target_compile_definitions(docs_tests PRIVATE HOOKE_TEST_FONT="${HOOKE_TEST_FONT}")

hooke_tests(examples example_sources)
add_dependencies(examples_tests examples)
add_test(NAME Examples.Programs COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/examples/programs.sh ${PROJECT_SOURCE_DIR} $<TARGET_FILE:examples>)

hooke_tests(playthrough coil hooke_commands)

if(HOOKE_STRICT) # no test runs them, but they must keep up with the API
    add_subdirectory(bench)
else()
    add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
add_subdirectory(docs/programs)
add_subdirectory(fuzz)
add_subdirectory(package)
