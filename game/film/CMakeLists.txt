# `./run pictures` builds and runs this. It is otherwise built only for its warnings.
add_executable(film_replay main.cpp)
target_link_libraries(film_replay PRIVATE coil dustline CLI11::CLI11)
hooke_warnings(film_replay)
if(NOT HOOKE_STRICT)
    set_target_properties(film_replay PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
