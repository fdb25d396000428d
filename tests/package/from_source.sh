# A library that the system lacks is downloaded, checked, built once and credited.
source "$(dirname "$0")/common.sh"
export HOOKE_CACHE="$scratch/a cache"

mkdir -p mirror/pool/main tiny-1 user
echo 'int tiny(void) { return ANSWER; }' >tiny-1/tiny.c
echo 'Use it as you like; keep this notice.' >tiny-1/COPYING
tar -czf mirror/pool/main/tiny.tar.gz tiny-1
echo 'int tiny(void); int main(void) { return tiny() != 42; }' >user/main.c
cat >user/CMakeLists.txt <<CMAKE
cmake_minimum_required(VERSION 3.25)
project(user C)
include([=[$source_dir/framework/cmake/HookeLibrary.cmake]=])
hooke_library(tiny 1 TARGET tiny::tiny FILES hooke_tiny.h hooke_tiny ARCHIVE tiny.tar.gz \${sum}
              LICENCE Tiny COPYING SOURCES *.c FLAGS -DANSWER=42)
hooke_write_licences(\${PROJECT_BINARY_DIR}/LICENCES.txt)
add_executable(user main.c)
target_link_libraries(user tiny::tiny)
CMAKE
configure() { cmake -S user -B build -G Ninja -DHOOKE_MIRROR="file://$scratch/$1" -Dsum="$2"; }
sum=$(sha256sum mirror/pool/main/tiny.tar.gz | cut -d' ' -f1)

expect_failure "Set HOOKE_MIRROR" configure nowhere "$sum"
expect_failure "is not the file that Hooke expects" configure mirror "${sum//[0-9]/f}"
expect_output "Building tiny-1" configure mirror "$sum"
[[ $(configure nowhere "$sum" 2>&1) != *tiny-1* ]]
cmake --build build
build/user
expect_output "tiny 1: Tiny" cat build/LICENCES.txt
expect_output "as you like; keep this notice" cat build/LICENCES.txt
