# Takes the source and build folders, and moves to a scratch folder that is removed at the end.
set -euo pipefail
source_dir=$1
build_dir=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/home

# Builds the project in a folder, without optimising, which is quickest. The other arguments go to CMake.
build_project() {
    cmake -S "$1" -B build -G Ninja -DCMAKE_BUILD_TYPE=None "${@:2}"
    cmake --build build
}

# Unpacks the one .tar.gz in a folder into another.
unpack() {
    mkdir "$2"
    tar -xzf "$1"/*.tar.gz -C "$2" --strip-components=1
}

# Runs a game in a window, since a headless one keeps no files.
in_window() { SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy DBUS_SESSION_BUS_ADDRESS=disabled: xvfb-run --auto-servernum "$@"; }

# Fails unless a command fails and prints the text, however CMake has broken its lines.
expect_failure() {
    local output
    ! output=$("${@:2}" 2>&1) || { echo "It did not fail: ${*:2}" && return 1; }
    [[ $(tr -s ' \n' ' ' <<<"$output") == *"$1"* ]] || { printf 'Expected "%s" in:\n%s\n' "$1" "$output" && return 1; }
}

# Fails unless a command succeeds and prints the text.
expect_output() {
    local output
    output=$("${@:2}" 2>&1) || { echo "$output" && return 1; }
    [[ $output == *"$1"* ]] || { printf 'Expected "%s" in:\n%s\n' "$1" "$output" && return 1; }
}
