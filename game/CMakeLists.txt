
add_subdirectory(platformer)
