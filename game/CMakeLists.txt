
add_subdirectory(platformer)
add_subdirectory(rally)
if(HOOKE_SHIP)
    return()
endif()
add_subdirectory(examples EXCLUDE_FROM_ALL) # `./run example` and the tests build them
add_subdirectory(film)
if(UNIX AND NOT CMAKE_CROSSCOMPILING) # the bots look ahead with fork()
    add_subdirectory(bots)
endif()
