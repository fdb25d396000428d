# Each script uses Hooke from outside, as a user's project does.
foreach(script installed fetched camera_only from_source packed)
    add_test(NAME Package.${script}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(Package.${script} PROPERTIES LABELS package COST 1000)
endforeach()

# Those projects' sources are built here too, for the warnings and the linter to see.
add_library(starter OBJECT ${PROJECT_SOURCE_DIR}/framework/template/main.cpp)
target_link_libraries(starter PRIVATE hooke::hooke)
hooke_warnings(starter)
add_library(plain_loop OBJECT camera_only/plain_loop.cpp)
target_link_libraries(plain_loop PRIVATE hooke::camera)
