# Hooke's package runs wherever it is unpacked, and a new project builds against it and installs itself.
source "$(dirname "$0")/common.sh"

cpack --config "$build_dir/CPackConfig.cmake" -B packed
unpack packed "some where"
for game in platformer rally; do
    # Only a game that has found the package's own assets says this.
    expect_output "kept in $XDG_DATA_HOME/$game" in_window "some where/bin/$game" --frames 10
done

"some where/bin/hooke" new my_game
[[ -f my_game/assets/hooke.tiled-project ]]
build_project my_game
expect_output "$scratch/some where/lib/cmake/hooke" grep hooke_DIR build/CMakeCache.txt
build/bin/my_game --headless --frames 10 --screenshot built.png
for platform in linux windows web; do # tests/ship builds them, which takes minutes
    expect_output "package_$platform: phony" ninja -C build -t targets all
done

cmake --install build --prefix friend
rm -r my_game/assets
cmake --install build --prefix bare # a game needs no assets
rm -r my_game build "some where"
expect_output "kept in $XDG_DATA_HOME/my_game" in_window friend/bin/my_game --frames 10
friend/bin/my_game --headless --frames 10 --screenshot given.png
cmp built.png given.png
