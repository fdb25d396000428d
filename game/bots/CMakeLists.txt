# `./run replays` builds and runs this. It is otherwise built only for its warnings.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(record_replays ${sources})
target_link_libraries(record_replays PRIVATE coil dustline)
hooke_warnings(record_replays)
if(NOT HOOKE_STRICT)
    set_target_properties(record_replays PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
