# A new project builds with Hooke fetched from git, without the panel, and gets none of Hooke's extras or flags.
source "$(dirname "$0")/common.sh"

git init -q -b main hooke
cp -r "$source_dir"/{CMakeLists.txt,framework,game,tests} hooke
git -C hooke add .
git -C hooke -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm "Copy Hooke"

"$build_dir/bin/hooke" new my_game
build_project my_game -DHOOKE_GIT="file://$scratch/hooke" -DHOOKE_PANEL=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
build/bin/my_game --headless --frames 10

[[ $(find build -type f -perm -u+x -not -path '*/CMakeFiles/*' -not -path '*/hooke-src/*') == build/bin/my_game ]]
# CMake adds that one warning itself, for the project's precompiled header.
[[ $(sed 's/ -Winvalid-pch//' build/compile_commands.json | grep -c -e ' -W' -e imgui) == 0 ]]
