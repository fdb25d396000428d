# What a game's CMakeLists.txt calls.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/HookeArchive.cmake")

# hooke_add_game(<name> <source>... [ASSETS <folder>] [EXCLUDE <path>...] [ICON <png>] [PANEL_BUTTON] [SITE <folder>])
# Makes the program bin/<name>. The folder is relative to the project, as in GameDef::assets; the default is "assets".
# Packages leave out the excluded files and folders, which are relative to that, or patterns such as *.psd.
# PANEL_BUTTON gives the web page a button that opens the tuning panel.
# SITE is a folder of pages for the web package, with an index.html. The game's own page is then game.html.
function(hooke_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 game PANEL_BUTTON "ASSETS;ICON;SITE" EXCLUDE)
    set(if_there "")
    if(NOT game_ASSETS)
        set(game_ASSETS assets)
        set(if_there OPTIONAL) # a game may have no files
    endif()
    if(NOT game_ICON)
        set(game_ICON "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/icon/icon.png")
    endif()
    cmake_path(ABSOLUTE_PATH game_ICON BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    if(game_SITE)
        cmake_path(ABSOLUTE_PATH game_SITE BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    endif()

    add_executable(${name} ${game_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE hooke::hooke)
    target_compile_definitions(${name} PRIVATE HOOKE_PROGRAM_NAME="$<TARGET_FILE_BASE_NAME:${name}>") # outlasts a rename
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    if(WIN32)
        hooke_windows_program(${name} "${game_ICON}")
        set_target_properties(${name} PROPERTIES WIN32_EXECUTABLE ON) # no console window
        target_link_options(${name} PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
    elseif(EMSCRIPTEN)
        hooke_web_program(${name})
    endif()

    install(TARGETS ${name} RUNTIME DESTINATION bin)
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/${game_ASSETS}/" DESTINATION "share/${name}/${game_ASSETS}" ${if_there})
    if(HOOKE_SHIP)
        hooke_add_archive()
    endif()
endfunction()

# Adds the targets package_linux, package_windows and package_web, and `package` for this system. Each builds the project
# again with static libraries, and leaves an archive for each game in packages/. Call it once, after the last game.
function(hooke_package)
    if(HOOKE_SHIP)
        return()
    endif()
    set(options "${PROJECT_BINARY_DIR}/CMakeFiles/hooke_options.cmake")
    hooke_write_options("${options}")
    string(TOLOWER ${CMAKE_HOST_SYSTEM_NAME} host)
    foreach(platform ${host} windows web)
        if(NOT TARGET package_${platform})
            add_custom_target(package_${platform} USES_TERMINAL VERBATIM
                COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS --unset=MAKELEVEL "HOOKE_CACHE=${HOOKE_CACHE}"
                        "${CMAKE_COMMAND}" -Dplatform=${platform} "-Dsource=${PROJECT_SOURCE_DIR}" "-Dbuild=${PROJECT_BINARY_DIR}"
                        "-Dgenerator=${CMAKE_GENERATOR}" "-Doptions=${options}"
                        -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ship.cmake")
        endif()
    endforeach()
    if(NOT CPack_CMake_INCLUDED) # which has a target of that name
        add_custom_target(package)
        add_dependencies(package package_${host})
    endif()
endfunction()

# Writes the project's own options, and where its Hooke is, as a file for `cmake -C`.
function(hooke_write_options file)
    set(text "")
    get_cmake_property(names CACHE_VARIABLES)
    list(FILTER names EXCLUDE REGEX "^(CMAKE|CPACK)_|^HOOKE_(STATIC|TESTS)$")
    foreach(name IN LISTS names)
        get_property(type CACHE ${name} PROPERTY TYPE)
        if(type MATCHES "^(BOOL|STRING|UNINITIALIZED)$" OR name STREQUAL hooke_DIR)
            string(APPEND text "set(${name} [====[$CACHE{${name}}]====] CACHE STRING \"\" FORCE)\n")
        endif()
    endforeach()
    if(hooke_SOURCE_DIR) # the copy that was fetched, and not a later one
        string(APPEND text "set(FETCHCONTENT_SOURCE_DIR_HOOKE [====[${hooke_SOURCE_DIR}]====] CACHE PATH \"\" FORCE)\n")
    endif()
    file(WRITE "${file}" "${text}")
endfunction()

# Gives a program UTF-8 for its arguments and paths, and an icon. Windows takes a PNG as an icon's image.
function(hooke_windows_program name icon)
    file(READ "${icon}" head LIMIT 24 HEX)
    if(NOT head MATCHES "^89504e47.*0000(00..|0100)0000(00..|0100)$" OR NOT CMAKE_MATCH_1 STREQUAL CMAKE_MATCH_2)
        message(FATAL_ERROR "${icon}: an icon must be a square PNG of at most 256 pixels a side")
    endif()
    math(EXPR icon_sides "0x${CMAKE_MATCH_1} % 256 * 257") # a byte each, in which 0 stands for 256
    file(SIZE "${icon}" icon_bytes)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}_resources")
    configure_file("${icon}" "${folder}/icon.png" COPYONLY)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/manifest.xml" "${folder}/" COPYONLY)
    configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/resources.rc" "${folder}/" @ONLY)
    set_source_files_properties("${folder}/resources.rc" PROPERTIES OBJECT_DEPENDS "${folder}/icon.png")
    target_sources(${name} PRIVATE "${folder}/resources.rc")
    target_link_options(${name} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

function(hooke_web_program name)
    set(storage "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web/storage.js")
    target_link_options(${name} PRIVATE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB
                                        -sFORCE_FILESYSTEM -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS
                                        "--pre-js=${storage}" $<$<CONFIG:Release>:-O2>) # which links much sooner than -O3
    set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS "${storage}")
endfunction()
