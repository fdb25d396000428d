# Makes Hooke findable by find_package(hooke), both when it is installed and in its build folder.
include(CMakePackageConfigHelpers)
set(package_folder lib/cmake/hooke)

get_property(modules GLOBAL PROPERTY HOOKE_MODULES)
foreach(module IN LISTS modules)
    install(TARGETS hooke_${module} EXPORT hooke_targets ARCHIVE DESTINATION lib)
    install(DIRECTORY framework/include/hooke/${module} DESTINATION include/hooke)
endforeach()
if(NOT HOOKE_CAMERA_ONLY)
    install(FILES framework/include/hooke/hooke.hpp DESTINATION include/hooke)
endif()
install(DIRECTORY docs DESTINATION share/doc/hooke)
install(FILES tests/docs/programs/tutorial.cpp DESTINATION share/doc/hooke/tests/docs/programs) # the tutorial links to it
install(FILES README.md LICENSE CHANGELOG.md DESTINATION share/doc/hooke)

set(has_own_box2d OFF)
if(TARGET box2d) # it was fetched; it installs itself, but does not export its build folder
    set(has_own_box2d ON)
    export(TARGETS box2d NAMESPACE box2d:: FILE lib/cmake/box2d/box2dConfig.cmake)
endif()
install(EXPORT hooke_targets NAMESPACE hooke:: FILE HookeTargets.cmake DESTINATION ${package_folder})
export(EXPORT hooke_targets NAMESPACE hooke:: FILE ${package_folder}/HookeTargets.cmake)

configure_file(framework/cmake/hookeConfig.cmake.in ${package_folder}/hookeConfig.cmake @ONLY)
configure_file(framework/cmake/HookeDependencies.cmake ${package_folder}/ COPYONLY)
configure_file(framework/cmake/HookeGame.cmake ${package_folder}/ COPYONLY)
write_basic_package_version_file(${package_folder}/hookeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${package_folder}/ DESTINATION ${package_folder} PATTERN HookeTargets* EXCLUDE)

hooke_package()
