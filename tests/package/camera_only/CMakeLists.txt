cmake_minimum_required(VERSION 3.25)
project(plain_loop LANGUAGES CXX)

set(HOOKE_CAMERA_ONLY ON)
add_subdirectory(../../.. hooke)

add_executable(plain_loop plain_loop.cpp)
target_link_libraries(plain_loop PRIVATE hooke::camera)
