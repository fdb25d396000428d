# Makes Hooke findable by find_package(hooke), both when it is installed and in its build folder.
include(CMakePackageConfigHelpers)
set(package_folder lib/cmake/hooke)

get_property(modules GLOBAL PROPERTY HOOKE_MODULES)
foreach(module IN LISTS modules)
    install(TARGETS hooke_${module} EXPORT hooke_targets ARCHIVE DESTINATION lib)
    install(DIRECTORY framework/include/hooke/${module} DESTINATION include/hooke OPTIONAL)
endforeach()
if(NOT HOOKE_CAMERA_ONLY)
    install(FILES framework/include/hooke/hooke.hpp DESTINATION include/hooke)
endif()
install(DIRECTORY docs DESTINATION share/doc/hooke)
install(FILES tests/docs/programs/tutorial.cpp DESTINATION share/doc/hooke/tests/docs/programs) # the tutorial links to it
install(FILES README.md LICENSE CHANGELOG.md DESTINATION share/doc/hooke)

install(FILES CMakeLists.txt LICENSE DESTINATION share/hooke/source) # to be built again for a game's packages
install(DIRECTORY framework DESTINATION share/hooke/source PATTERN cli EXCLUDE PATTERN template EXCLUDE)

install(EXPORT hooke_targets NAMESPACE hooke:: FILE HookeTargets.cmake DESTINATION ${package_folder})
export(EXPORT hooke_targets NAMESPACE hooke:: FILE ${package_folder}/HookeTargets.cmake)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/framework/cmake framework/cmake/*)
foreach(script IN LISTS scripts)
    configure_file(framework/cmake/${script} ${package_folder}/${script} COPYONLY)
endforeach()
write_basic_package_version_file(${package_folder}/hookeConfigVersion.cmake COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${package_folder}/ DESTINATION ${package_folder}
        PATTERN HookeTargets* EXCLUDE PATTERN hookeConfig.cmake EXCLUDE)

get_property(built_libraries GLOBAL PROPERTY HOOKE_BUILT_LIBRARIES)
set(source ${PROJECT_SOURCE_DIR})
configure_file(framework/cmake/hookeConfig.cmake.in ${package_folder}/hookeConfig.cmake @ONLY)
set(source ../../../share/hooke/source)
configure_file(framework/cmake/hookeConfig.cmake.in CMakeFiles/installed/hookeConfig.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/CMakeFiles/installed/hookeConfig.cmake DESTINATION ${package_folder})

set(CPACK_GENERATOR TGZ) # the target `package` is all this in one archive
set(CPACK_STRIP_FILES ON)
include(CPack)
