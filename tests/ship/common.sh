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
    for library in Hooke SDL2 SDL2_image SDL2_mixer minimp3 SDL2_ttf FreeType Box2D imgui; do
        grep -q "^$library [^ ]* (" "$3/LICENCES.txt" || fail "$archive lacks the licence of $library"
    done
    ! grep -E '^  [^ ].*: .*GPL' "$3/LICENCES.txt" || fail "$archive holds a library that binds the game's code"
    ! grep -rlF "$root/" "$3" || fail "$archive names the folder that it was built in"
}

# Plays the platformer's long replay with the Linux package, to linux.png and linux.csv.
play_on_linux() {
    unpack platformer linux reference
    reference/platformer --headless --replay reference/assets/replays/playthrough.replay \
        --screenshot linux.png --trace linux.csv
}

# Puts the goal of the unpacked platformer's first level a step from its start, for a best time to save.
shorten_first_level() {
    local map=$1/assets/levels/hills.tmx start
    start=$(grep 'name="start"' "$map" | grep -o 'x="[0-9.]*" y="[0-9.]*"')
    sed -i "/type=\"goal\"/s/x=\"[0-9.]*\" y=\"[0-9.]*\"/$start/" "$map"
}

# Puts silent MP3 in the place of the sound that the unpacked platformer's menus make.
swap_in_mp3() {
    local frame
    for frame in {1..20}; do
        printf '\xFF\xFB\x90\x64' && head -c 413 /dev/zero
    done >"$1/assets/sounds/menu_pick.wav"
}

# Takes the player's folder, and a command that starts the shortened platformer in a window. With real keys, it turns the
# volume down and plays the level.
play_and_save() {
    local game window key
    rm -rf "$1"
    "${@:2}" --set window.scale=1 --frames 1000 &
    game=$!
    window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Coil$' | head -1)
    xdotool windowfocus --sync "$window"
    sleep 3
    for key in Down Down Down Return Left Escape Up Up Up Return; do
        xdotool keydown $key sleep 0.2 keyup $key sleep 0.5
    done
    xdotool keydown Right
    wait $game || fail "the game ended badly"
    xdotool keyup Right
    grep -q '^volume' "$1/config.ini" || fail "the option was not saved"
    grep -q 'best' "$1/saved.txt" || fail "the best time was not saved"
}
