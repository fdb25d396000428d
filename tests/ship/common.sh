# Takes the source folder, whose build/packages holds the archives. What a test leaves is in build/ship-test/<its name>.
set -euo pipefail
root=$1
out=$root/build/ship-test/$(basename "$0" .sh)
rm -rf "$out"
mkdir -p "$out"
cd "$out"
export XDG_DATA_HOME=$out/home

fail() { echo "FAILED: $*" >&2 && exit 1; }

# Unpacks the newest archive of a game for a platform into a folder, and checks that its licences are there.
unpack() {
    local archive library
    archive=$(ls -t "$root/build/packages/$1"-*-"$2".* | head -1)
    mkdir -p "$3"
    (cd "$3" && cmake -E tar xf "$archive")
    [[ $2 == web ]] || mv "$3"/*/* "$3"
    for library in Hooke SDL2 SDL2_mixer Box2D FreeType imgui; do
        grep -q "^$library [0-9.]* (" "$3/LICENCES.txt" || fail "$archive lacks the licence of $library"
    done
}

# Plays the platformer's long replay with the Linux package, to linux.png and linux.csv.
play_on_linux() {
    unpack platformer linux reference
    reference/platformer --headless --replay reference/assets/replays/playthrough.replay \
        --screenshot linux.png --trace linux.csv
}

# Turns the volume down in the platformer's options and quits, with real keys.
turn_volume_down() {
    local window key
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Coil$' | head -1)
    xdotool windowfocus --sync "$window"
    sleep 3
    for key in Down Down Return Left Escape Down Return; do
        xdotool keydown $key sleep 0.1 keyup $key sleep 0.7
    done
}
