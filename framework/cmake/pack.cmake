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
copy_assets("${stage}/${assets}")
if(platform STREQUAL windows)
    write_archive(${title}.zip "${work}" cf archive --format=zip ${title})
else()
    write_archive(${title}.tar.gz "${work}" czf archive ${title})
endif()
