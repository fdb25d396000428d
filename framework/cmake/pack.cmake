# Packs one built game with its assets and licences. HookeArchive.cmake gives the variables.
cmake_minimum_required(VERSION 3.25)
set(stage "${work}/${title}")

function(copy_assets destination)
    if(optional AND NOT EXISTS "${project}/${assets}")
        file(MAKE_DIRECTORY "${destination}")
        return()
    endif()
    execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_directory "${project}/${assets}" "${destination}"
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "|" ";" excluded "${excluded}")
    foreach(path IN LISTS excluded)
        cmake_path(APPEND destination "${path}" OUTPUT_VARIABLE copy)
        cmake_path(IS_PREFIX destination "${copy}" NORMALIZE inside)
        if(NOT inside OR NOT EXISTS "${copy}")
            message(FATAL_ERROR "EXCLUDE names ${path}, which is not in ${project}/${assets}")
        endif()
        file(REMOVE_RECURSE "${copy}")
    endforeach()

    # The system's libraries may read these while the game is being made, but a package's would not.
    string(REGEX REPLACE "[][*?]" "[\\0]" literal "${destination}")
    file(GLOB_RECURSE files RELATIVE "${destination}" "${literal}/*")
    foreach(file IN LISTS files)
        string(TOLOWER "${file}" lower)
        if(lower MATCHES "\\.(mp3|opus|wv|mid|midi|mod|xm|s3m|it|webp|avif|jxl|tiff?|qoi|pcx)$")
            message(FATAL_ERROR "${project}/${assets}/${file}: a package cannot read this format. Save it as PNG, Ogg "
                                "Vorbis, FLAC or WAV, or list it after EXCLUDE in hooke_add_game.")
        endif()
    endforeach()
endfunction()

# Writes beside the archive first, so that one of its name is always whole.
function(write_archive file folder)
    file(MAKE_DIRECTORY "${packages}")
    execute_process(COMMAND "${CMAKE_COMMAND}" -E tar ${ARGN} WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME "${work}/archive" "${packages}/${file}")
    message(NOTICE "Wrote ${packages}/${file}")
endfunction()

file(REMOVE_RECURSE "${stage}" "${work}/files")
file(COPY "${program}" "${work}/LICENCES.txt" DESTINATION "${stage}")
if(platform STREQUAL web)
    cmake_path(GET program FILENAME script)
    cmake_path(REPLACE_EXTENSION program LAST_ONLY wasm OUTPUT_VARIABLE wasm)
    cmake_path(GET wasm FILENAME wasm_name)
    file(COPY "${wasm}" DESTINATION "${stage}")
    file(COPY_FILE "${icon}" "${stage}/icon.png")
    configure_file("${CMAKE_CURRENT_LIST_DIR}/web/index.html" "${stage}/" @ONLY)
    file(COPY "${CMAKE_CURRENT_LIST_DIR}/web/page.js" DESTINATION "${stage}")
    file(RENAME "${stage}/page.js" "${stage}/hooke.page.js") # no target has such a name

    copy_assets("${work}/files/${assets}")
    file(TOUCH "${work}/files/.packed") # the packager refuses an empty folder
    execute_process(COMMAND "${emscripten}/tools/file_packager" "${stage}/hooke.assets.data" --preload files@/ --quiet
                            --no-node "--js-output=${stage}/hooke.assets.js"
                    WORKING_DIRECTORY "${work}" COMMAND_ERROR_IS_FATAL ANY)
    write_archive(${title}.zip "${stage}" cf "${work}/archive" --format=zip
                  index.html icon.png LICENCES.txt hooke.page.js hooke.assets.js hooke.assets.data ${script} ${wasm_name})
else()
    copy_assets("${stage}/${assets}")
    if(platform STREQUAL windows)
        write_archive(${title}.zip "${work}" cf archive --format=zip ${title})
    else()
        write_archive(${title}.tar.gz "${work}" czf archive ${title})
    endif()
endif()
