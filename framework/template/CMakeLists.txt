cmake_minimum_required(VERSION 3.25)
project(@name@ VERSION 0.1 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

set(HOOKE_GIT "" CACHE STRING "A git URL to build Hooke from, in the place of an installed copy")
if(HOOKE_GIT)
    include(FetchContent)
    FetchContent_Declare(hooke GIT_REPOSITORY "${HOOKE_GIT}" GIT_TAG main)
    FetchContent_MakeAvailable(hooke)
else()
    find_package(hooke 0.2 CONFIG REQUIRED HINTS @prefix@)
endif()

hooke_add_game(@name@ main.cpp)
target_precompile_headers(@name@ PRIVATE <hooke/hooke.hpp>) # halves the wait after each edit
hooke_package()
