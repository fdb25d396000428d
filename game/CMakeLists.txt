
add_subdirectory(platformer)
add_subdirectory(rally)
if(EMSCRIPTEN OR NOT HOOKE_SHIP)
    add_subdirectory(examples EXCLUDE_FROM_ALL) # `./run example`, the tests and the web's packages build them
endif()
if(HOOKE_SHIP)
    return()
endif()
add_subdirectory(film)
if(UNIX AND NOT CMAKE_CROSSCOMPILING) # the bots look ahead with fork()
    add_subdirectory(bots)
endif()
