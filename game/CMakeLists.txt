
add_subdirectory(platformer)
add_subdirectory(rally)
add_subdirectory(film)
if(UNIX AND NOT CMAKE_CROSSCOMPILING) # the bots look ahead with fork()
    add_subdirectory(bots)
endif()
