# Builds a project for players, in <build>/ship-<platform>, and leaves its archives in <build>/packages:
#   cmake -Dplatform=linux|windows|web -Dsource=DIR -Dbuild=DIR -Dgenerator=NAME [-Doptions=FILE] -P ship.cmake
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/HookeCache.cmake")

set(configure "${CMAKE_COMMAND}")
set(arguments "")
string(TOLOWER ${CMAKE_HOST_SYSTEM_NAME} host)
if(platform STREQUAL web)
    include("${CMAKE_CURRENT_LIST_DIR}/web/emscripten.cmake")
    list(PREPEND configure "${emcmake}")
elseif(platform STREQUAL windows AND NOT host STREQUAL windows)
    list(APPEND arguments --toolchain "${CMAKE_CURRENT_LIST_DIR}/windows/toolchain.cmake")
elseif(NOT platform STREQUAL host)
    message(FATAL_ERROR "This system can build packages for ${host}, windows and web, but not for \"${platform}\".")
endif()
if(options)
    list(APPEND arguments -C "${options}")
endif()

set(folder "${build}/ship-${platform}")
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(COMMAND ${configure} -S "${source}" -B "${folder}" -G "${generator}" ${arguments} --log-level=NOTICE
                        --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release -DHOOKE_STATIC=ON "-DHOOKE_SHIP=${build}/packages"
                COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${folder}" --config Release --target hooke_archives --parallel ${cores}
                COMMAND_ERROR_IS_FATAL ANY)
