# The camera builds and runs alone, on a machine that has neither SDL nor the libraries for files.
source "$(dirname "$0")/common.sh"

build_project "$source_dir/tests/package/camera_only" --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,pugixml,nlohmann_json,ZLIB,CLI11}=ON
expect_output "t 4.0  x 1680" build/plain_loop # at rest against the wall at x = 2000
[[ $(ldd build/plain_loop | grep -c -e SDL -e pugi) == 0 ]]
