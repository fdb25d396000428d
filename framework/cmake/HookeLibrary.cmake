# Takes a library from the system, or else builds it from source, statically, once for all of a user's projects.
cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/HookeCache.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/HookeLicences.cmake")

option(HOOKE_STATIC "Build every library from source, even where the system has it" ${CMAKE_CROSSCOMPILING})
set(HOOKE_MIRROR https://deb.debian.org/debian CACHE STRING "The Debian mirror that sources come from")

# hooke_library(<name> <version> ...)
#   TARGET <target>             What it defines. One that is defined already is left alone. None: only a licence.
#   NEEDS <target>...           The libraries that it uses.
#   FOR <package>               It is wanted only to build that, and not where the system has that.
#   PACKAGE <name> [<version>]  Finds the system's by its CMake package,
#   FILES <header> <library>    or else by its files.
#   ARCHIVE <path> <sha256>     Its source, in the mirror's pool/main.
#   LICENCE <name> <file>...    Its licence, and the files of the source that hold the texts.
#   CREDIT <sentence>           What the licence wants said.
#   INCLUDE <folder>...         Its headers; the default is the top of the source.
#   SOURCES <glob>...           What to compile, if anything,
#   FLAGS <-D or -I>...         and how.
#   CMAKE <option>...           Builds it with its own CMake project instead, which must install PACKAGE.
#   LINUX_HEADERS <header>...   What that project would quietly do without on Linux, and must not.
function(hooke_library name version)
    cmake_parse_arguments(PARSE_ARGV 2 lib "" "TARGET;FOR;CREDIT"
                          "NEEDS;PACKAGE;FILES;ARCHIVE;LICENCE;INCLUDE;SOURCES;FLAGS;CMAKE;LINUX_HEADERS")
    if(NOT TARGET "${lib_TARGET}" AND NOT HOOKE_STATIC AND NOT name IN_LIST HOOKE_BUILT_LIBRARIES)
        hooke_find_library()
    endif()
    if(TARGET "${lib_TARGET}" OR TARGET "${lib_FOR}::${lib_FOR}")
        return()
    elseif(DEFINED HOOKE_BUILT_LIBRARIES AND NOT name IN_LIST HOOKE_BUILT_LIBRARIES)
        message(FATAL_ERROR "This Hooke was built with the system's ${name}, which is not here. "
                            "Install its development package, or build Hooke on this machine.")
    endif()

    hooke_fetch_source(${name}-${version} ${lib_ARCHIVE} source)
    set_property(GLOBAL APPEND PROPERTY HOOKE_BUILT_LIBRARIES ${name})
    list(POP_FRONT lib_LICENCE licence)
    if(licence)
        hooke_credit("${name} ${version}" "${licence}" "${source}" ${lib_LICENCE} CREDIT "${lib_CREDIT}")
    endif()
    set(needed_includes "")
    foreach(needed IN LISTS lib_NEEDS)
        get_target_property(theirs ${needed} INTERFACE_INCLUDE_DIRECTORIES)
        list(APPEND needed_includes ${theirs})
    endforeach()
    if(lib_CMAKE)
        hooke_import_project()
    elseif(lib_TARGET)
        hooke_import_plain()
    endif()
endfunction()

# These three are parts of hooke_library, and read its variables.
function(hooke_find_library)
    if(lib_PACKAGE OR lib_FOR)
        find_package(${lib_PACKAGE} ${lib_FOR} CONFIG QUIET)
    endif()
    if(lib_FILES AND NOT TARGET ${lib_TARGET})
        list(POP_FRONT lib_FILES header library)
        find_path(HOOKE_${name}_INCLUDE ${header} PATH_SUFFIXES ${library})
        find_library(HOOKE_${name}_LIBRARY ${library})
        mark_as_advanced(HOOKE_${name}_INCLUDE HOOKE_${name}_LIBRARY)
        if(HOOKE_${name}_INCLUDE AND HOOKE_${name}_LIBRARY)
            hooke_import(${lib_TARGET} "${HOOKE_${name}_INCLUDE}" "${HOOKE_${name}_LIBRARY};${lib_NEEDS}")
        endif()
    endif()
endfunction()

function(hooke_import_project)
    if(LINUX)
        foreach(header IN LISTS lib_LINUX_HEADERS)
            unset(found)
            find_file(found ${header} NO_CACHE)
            if(NOT found)
                message(FATAL_ERROR "${name} cannot be built without ${header}. Install the development packages of "
                                    "X11, OpenGL, ALSA and PulseAudio; on Debian, libsdl2-dev brings them all.")
            endif()
        endforeach()
    endif()
    list(TRANSFORM needed_includes REPLACE ".+" "-I\"\\0\"")
    string(JOIN " " CMAKE_C_FLAGS ${CMAKE_C_FLAGS} ${lib_FLAGS} ${needed_includes})
    hooke_build_once(${name}-${version} "${source}" "${lib_CMAKE}" prefix)
    list(GET lib_PACKAGE 0 package)
    set(${package}_DIR "${prefix}/lib/cmake/${package}")
    find_package(${package} CONFIG REQUIRED)
    get_target_property(static ${lib_TARGET} ALIASED_TARGET)
    target_link_libraries(${static} INTERFACE ${lib_NEEDS})
endfunction()

function(hooke_import_plain)
    if(NOT lib_INCLUDE)
        set(lib_INCLUDE .)
    endif()
    list(TRANSFORM lib_INCLUDE PREPEND "${source}/")
    set(archive "")
    if(lib_SOURCES)
        set(includes ${lib_INCLUDE} ${needed_includes})
        set(options "-Dsource=${source}")
        foreach(list includes lib_SOURCES lib_FLAGS)
            list(JOIN ${list} "|" joined)
            list(APPEND options "-D${list}=${joined}")
        endforeach()
        hooke_build_once(${name}-${version} "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plain_library" "${options}" prefix)
        set(archive "${prefix}/lib/${CMAKE_STATIC_LIBRARY_PREFIX}plain${CMAKE_STATIC_LIBRARY_SUFFIX}")
    endif()
    hooke_import(${lib_TARGET} "${lib_INCLUDE}" "${archive};${lib_NEEDS}")
endfunction()

function(hooke_import target includes libraries)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${includes})
    target_link_libraries(${target} INTERFACE ${libraries})
endfunction()

# Downloads and unpacks an archive unless that has been done, and sets `result` to its folder.
function(hooke_fetch_source name path sha256 result)
    string(SUBSTRING ${sha256} 0 8 short)
    set(folder "${HOOKE_CACHE}/sources/${name}-${short}")
    set(${result} "${folder}" PARENT_SCOPE)
    file(LOCK "${folder}.lock" GUARD FUNCTION)
    if(EXISTS "${folder}")
        return()
    endif()

    message(NOTICE "Downloading ${name}")
    set(url "${HOOKE_MIRROR}/pool/main/${path}")
    file(REMOVE_RECURSE "${folder}.part")
    file(DOWNLOAD "${url}" "${folder}.part/archive" STATUS status INACTIVITY_TIMEOUT 60 TLS_VERIFY ON)
    list(POP_FRONT status failed reason)
    if(failed)
        message(FATAL_ERROR "Cannot download ${url}: ${reason}. Set HOOKE_MIRROR to a Debian mirror that has it.")
    endif()
    file(SHA256 "${folder}.part/archive" actual)
    if(NOT actual STREQUAL sha256)
        message(FATAL_ERROR "${url} is not the file that Hooke expects: its SHA-256 is ${actual}, and not ${sha256}.")
    endif()
    file(ARCHIVE_EXTRACT INPUT "${folder}.part/archive" DESTINATION "${folder}.part/unpacked")
    file(GLOB top "${folder}.part/unpacked/*")
    file(RENAME "${top}" "${folder}") # last, so that a folder of that name is whole
    file(REMOVE_RECURSE "${folder}.part")
endfunction()

# Builds and installs a CMake project unless that has been done with the same compiler and options, and sets `result`
# to where it is installed.
function(hooke_build_once name project options result)
    set(flags "")
    if(EMSCRIPTEN)
        set(flags -fwasm-exceptions) # C too, for setjmp
    endif()
    list(APPEND options "-DCMAKE_C_FLAGS=${CMAKE_C_FLAGS} ${flags}" "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS} ${flags}")
    string(SHA256 key "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${options}")
    string(SUBSTRING ${key} 0 8 key)
    string(TOLOWER "${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" platform)
    set(prefix "${HOOKE_CACHE}/${platform}/${name}-${key}")
    set(${result} "${prefix}" PARENT_SCOPE)
    file(LOCK "${prefix}.lock" GUARD FUNCTION)
    if(EXISTS "${prefix}/complete")
        return()
    endif()

    message(NOTICE "Building ${name} for ${CMAKE_SYSTEM_NAME}, once")
    foreach(variable CMAKE_TOOLCHAIN_FILE CMAKE_C_COMPILER CMAKE_CXX_COMPILER CMAKE_MAKE_PROGRAM)
        if(${variable})
            list(APPEND options "-D${variable}=${${variable}}")
        endif()
    endforeach()
    set(work "${prefix}.build")
    file(REMOVE_RECURSE "${work}")
    cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
    hooke_step("${prefix}.log" -S "${project}" -B "${work}" -G "${CMAKE_GENERATOR}" ${options} -DCMAKE_BUILD_TYPE=Release
               "-DCMAKE_INSTALL_PREFIX=${prefix}" -DCMAKE_INSTALL_LIBDIR=lib)
    hooke_step("${prefix}.log" --build "${work}" --config Release --target install --parallel ${cores})
    file(TOUCH "${prefix}/complete")
    file(REMOVE_RECURSE "${work}" "${prefix}.log")
endfunction()

function(hooke_step log)
    execute_process(COMMAND "${CMAKE_COMMAND}" ${ARGN} OUTPUT_FILE "${log}" ERROR_FILE "${log}" RESULT_VARIABLE failed)
    if(failed)
        message(FATAL_ERROR "That build failed. ${log} says why.")
    endif()
endfunction()
