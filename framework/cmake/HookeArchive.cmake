# In the build that ship.cmake starts, the target hooke_archives packs every game into the folder HOOKE_SHIP.
# This is a part of hooke_add_game, and reads its variables.
function(hooke_add_archive)
    if(NOT TARGET hooke_archives)
        add_custom_target(hooke_archives)
    endif()
    set(work "${CMAKE_CURRENT_BINARY_DIR}/${name}_archive")
    hooke_write_licences("${work}/LICENCES.txt")
    if(EMSCRIPTEN)
        set(platform web)
    else()
        string(TOLOWER ${CMAKE_SYSTEM_NAME} platform)
    endif()
    if(NOT MSVC) # or the program would name its author's folders, and look for assets there
        target_compile_options(${name} PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
    endif()
    if(LINUX)
        target_link_options(${name} PRIVATE -s LINKER:--gc-sections)
    elseif(MINGW)
        target_link_options(${name} PRIVATE -s)
    endif()
    string(JOIN - title ${name} ${PROJECT_VERSION} ${platform})
    list(JOIN game_EXCLUDE "|" excluded)
    add_custom_target(hooke_archive_${name} VERBATIM
        COMMAND "${CMAKE_COMMAND}" -Dname=${name} -Dtitle=${title} -Dplatform=${platform} "-Dprogram=$<TARGET_FILE:${name}>"
                "-Dproject=${PROJECT_SOURCE_DIR}" "-Dassets=${game_ASSETS}" -Doptional=${if_there} "-Dexcluded=${excluded}"
                "-Dicon=${game_ICON}" "-Dpanel_button=$<AND:$<BOOL:${game_PANEL_BUTTON}>,$<BOOL:${HOOKE_PANEL}>>"
                "-Dsite=${game_SITE}" "-Demscripten=${EMSCRIPTEN_ROOT_PATH}" "-Dwork=${work}" "-Dpackages=${HOOKE_SHIP}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pack.cmake")
    add_dependencies(hooke_archive_${name} ${name})
    add_dependencies(hooke_archives hooke_archive_${name})
endfunction()
