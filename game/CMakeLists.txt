
add_subdirectory(platformer)
add_subdirectory(rally)
