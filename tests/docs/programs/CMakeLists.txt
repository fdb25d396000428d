# The whole programs in the docs.
foreach(program first_program tutorial)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE hooke::hooke)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
add_test(NAME Docs.Programs COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/play.sh ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
