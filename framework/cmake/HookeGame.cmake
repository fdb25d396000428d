# What a game's CMakeLists.txt calls. A package is laid out as bin/<game>, share/<game>/assets and lib/<project>/.

# hooke_add_game(<name> <source>... [ASSETS <folder>])
# Makes the program bin/<name>. The folder is relative to the project, as in GameDef::assets; the default is "assets".
function(hooke_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 game "" ASSETS "")
    set(if_there "")
    if(NOT game_ASSETS)
        set(game_ASSETS assets)
        set(if_there OPTIONAL) # a game may have no files
    endif()
    add_executable(${name} ${game_UNPARSED_ARGUMENTS})
    target_link_libraries(${name} PRIVATE hooke::hooke)
    target_compile_definitions(${name} PRIVATE HOOKE_PROGRAM_NAME="$<TARGET_FILE_BASE_NAME:${name}>") # outlasts a rename
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    hooke_install_program(${name})
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/${game_ASSETS}/" DESTINATION "share/${name}/${game_ASSETS}" ${if_there})
endfunction()

# Installs a program so that it finds the libraries that hooke_package() bundles.
function(hooke_install_program name)
    install(TARGETS ${name} RUNTIME_DEPENDENCY_SET hooke_bundle RUNTIME DESTINATION bin)
    if(LINUX)
        set_target_properties(${name} PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/${PROJECT_NAME}")
        target_link_options(${name} PRIVATE LINKER:--disable-new-dtags) # so that the path serves those libraries too
    endif()
endfunction()

# Adds the target `package`: a .tar.gz that runs wherever it is unpacked. Call it once, after the last game.
function(hooke_package)
    if(LINUX AND NOT HOOKE_CAMERA_ONLY)
        # Every desktop has these, and they must match its drivers and its display and sound servers.
        set(from_the_desktop "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|stdc\\+\\+|gcc_s|z|zstd|expat|dbus-1)\\.so"
                             "^lib(readline|tinfo)\\.so"
                             "^lib(GL|EGL|OpenGL|drm|gbm|X11|xcb|wayland|xkbcommon|asound|pulse)")
        install(RUNTIME_DEPENDENCY_SET hooke_bundle PRE_EXCLUDE_REGEXES ${from_the_desktop}
                LIBRARY DESTINATION "lib/${PROJECT_NAME}")
    endif()
    set(CPACK_GENERATOR TGZ)
    set(CPACK_STRIP_FILES ON)
    include(CPack)
endfunction()
