#!/usr/bin/env bash
# Measures the rows that are named, or all, and prints two Markdown tables. `./run bench` gives it its own display.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
bin=$here/../../build/bin
playthrough=$here/../../assets/replays/playthrough.replay
rows=(crowd field herd map lights playthrough hour idle behaviours camera level world)
rounds=${ROUNDS:-5}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
export LC_ALL=C SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy XDG_DATA_HOME=$work

calc() { awk "BEGIN { print ($1) }"; }
figure() { awk "BEGIN { x = $1; printf((x < 100 ? \"%.3g\" : \"%.0f\"), x) }"; }

# Reads lines of `KEY VALUE`, and adds each value to the samples of NAME.KEY.
keep() { awk -v name="$1" '{ print $2 >> (name "." $1) }'; }
median() { sort -g "$1" | awk '{ at[NR] = $1 } END { print (at[int((NR + 1) / 2)] + at[int(NR / 2) + 1]) / 2 }'; }
# Divides round by round, since a machine's speed drifts.
ratio() { paste "$1" "$2" | awk '{ print $1 / $2 }' | median -; }

# Takes what is measured, its value, a comparison and the limit.
goal() {
    local verdict=missed
    [[ $(calc "$2 $3 $4") == 0 ]] || verdict=met
    echo "| $1 | $(figure "$2") | ${3/<=/≤} $(figure "$4") | $verdict |" >>goals
}

love_scenes() { love "$here/peers/love" "$@"; }

# Takes a title, the frames to time without and with pixels, and then each way as "PROGRAM SCENE LABEL", Hooke's first.
race() {
    local title=$1 cpu_frames=$2 whole_frames=$3 way program scene label first
    shift 3
    for _ in $(seq "$rounds"); do
        for way; do
            read -r program scene label <<<"$way"
            PATH=$bin:$PATH GALLIUM_NOOP=1 "$program" "$scene" "$cpu_frames" blank.png | keep "$program-$scene"
            PATH=$bin:$PATH "$program" "$scene" "$whole_frames" "$program-$scene.png" | keep "$program-$scene.whole"
        done
    done
    for way; do
        read -r program scene label <<<"$way"
        local name=$program-$scene whole
        : "${first:=$name}"
        [[ $scene == small_map ]] || same_picture "$first.png" "$name.png"
        whole="| $(figure "$(median "$name.whole.wall")") | $(figure "$(ratio {"$name","$first"}.whole.wall)")"
        echo "| $title | $label | $(figure "$(median "$name.cpu")") | $(figure "$(ratio {"$name","$first"}.cpu)") $whole |"
        title=
    done >>scenes
}

same_picture() {
    local unlike
    unlike=$("$bin/scene_art" "$1" "$2")
    if [[ $(calc "$unlike > 1") == 1 ]]; then
        echo "$unlike% of $2 differs from $1, so their times cannot be compared; see $work" >&2
        trap - EXIT
        exit 1
    fi
}

# Takes Hooke's samples, and then those of its rivals. Divides by the fastest of them in each round.
over_fastest() {
    paste "${@:2}" | awk '{ least = $1; for (i = 2; i <= NF; ++i) if ($i < least) least = $i; print least }' >fastest
    ratio "$1" fastest
}

whole_frame_goal() {
    goal "${1^}: whole frame, over the faster peer's" "$(over_fastest {hooke_scenes-"$1",[ls]*_scenes-"$1"*}.whole.wall)" '<=' 1.15
}

crowd() {
    race Crowd 60 2 "hooke_scenes crowd Hooke, entities" "love_scenes crowd LÖVE, one draw each" \
        "love_scenes crowd_batched LÖVE, SpriteBatch" "sfml_scenes crowd SFML, one sf::Sprite draw each" \
        "sfml_scenes crowd_batched SFML, vertex array"
    goal "Crowd: CPU, over LÖVE's faster way" "$(over_fastest hooke_scenes-crowd.cpu love_scenes-crowd{,_batched}.cpu)" '<=' 1/10
    goal "Crowd: CPU, over SFML's vertex array" "$(ratio {hooke_scenes-crowd,sfml_scenes-crowd_batched}.cpu)" '<=' 1
    whole_frame_goal crowd
}

field() {
    race Field 2000 120 "hooke_scenes field Hooke, entities" "love_scenes field LÖVE, grid and SpriteBatch" \
        "sfml_scenes field SFML, grid and vertex array"
    goal "Field: CPU, over LÖVE's" "$(ratio {hooke,love}_scenes-field.cpu)" '<=' 1/5
    goal "Field: CPU, over SFML's" "$(ratio {hooke,sfml}_scenes-field.cpu)" '<=' 1
    whole_frame_goal field
}

herd() {
    race Herd 400 5 "hooke_scenes herd Hooke, entities from 50 files" "sfml_scenes herd SFML, atlas and std::sort" \
        "sfml_scenes herd_radix SFML, atlas and 16-bit radix sort"
    goal "Herd: CPU, over SFML's with std::sort" "$(ratio {hooke,sfml}_scenes-herd.cpu)" '<=' 1
    goal "Herd: CPU, over SFML's with a radix sort" "$(ratio {hooke_scenes-herd,sfml_scenes-herd_radix}.cpu)" '<=' 1
    whole_frame_goal herd
}

map() {
    race Map 4000 120 "hooke_scenes map Hooke, 2,000 x 2,000" "hooke_scenes small_map Hooke, 100 x 100" \
        "love_scenes map LÖVE, static SpriteBatch chunks" "sfml_scenes map SFML, static VertexBuffer chunks"
    goal "Map: CPU, 2,000 over 100 cells a side" "$(ratio hooke_scenes-{map,small_map}.cpu)" '<=' 1.2
    goal "Map: whole frame, the same" "$(ratio hooke_scenes-{map,small_map}.whole.wall)" '<=' 1.2
    goal "Map: CPU, over LÖVE's" "$(ratio {hooke,love}_scenes-map.cpu)" '<=' 1
    goal "Map: CPU, over SFML's" "$(ratio {hooke,sfml}_scenes-map.cpu)" '<=' 1
    whole_frame_goal map
}

lights() {
    race Lights 900 5 "hooke_scenes lights Hooke, 100 with shadows"
    goal "Lights: CPU a frame, with the cave itself, ms" "$(median hooke_scenes-lights.cpu)" '<' 1
}

playthrough() {
    local start
    for _ in $(seq "$rounds"); do
        GALLIUM_NOOP=1 "$bin/playthrough_bench" | keep playthrough
        start=$EPOCHREALTIME
        "$bin/platformer" --replay "$playthrough" --frames 1
        calc "1000 * ($EPOCHREALTIME - $start)" >>playthrough.start
    done
    goal "Playthrough: CPU a frame, ms" "$(median playthrough.cpu)" '<' 0.5
    goal "Playthrough: steady frames that allocate, of $(median playthrough.steady)" \
        "$(median playthrough.allocating)" '<=' 0
    goal "Playthrough: start, first frames and exit, ms" "$(median playthrough.start)" '<=' 300
    goal "Playthrough: peak memory beyond the driver's, MB" "$(median playthrough.memory)" '<' 60
}

hour() {
    "$bin/playthrough_bench" hour | keep hour # with pixels, since GALLIUM_NOOP never frees a texture
    goal "An hour of play: memory gained, MB" "$(median hour.growth)" '<=' 1
}

# Takes a replay, and what xdotool is to do to the window. Prints the percentage of a core that the platformer takes.
share_of_a_core() {
    GALLIUM_NOOP=1 "$bin/platformer" --replay "$1" &
    local game=$! before
    nanoseconds() { cat "/proc/$game"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'; }
    timeout 20 xdotool search --sync --onlyvisible --all --pid "$game" --name . "$2" >/dev/null
    sleep 1
    before=$(nanoseconds)
    sleep 2
    calc "($(nanoseconds) - $before) / 2e7"
    kill "$game"
    wait "$game"
}

idle() {
    { sed '/^[0-9]/,$d' "$playthrough" && printf '1\n1 pause\n6000\nend\n'; } >paused.replay
    goal "Playing without vsync: % of a core" "$(share_of_a_core "$playthrough" getwindowname)" '<=' 10
    goal "Paused: % of a core" "$(share_of_a_core paused.replay getwindowname)" '<=' 10
    goal "Minimised: % of a core" "$(share_of_a_core "$playthrough" windowunmap)" '<=' 10
}

# Takes a Google Benchmark program and a filter. Keeps each run's CPU time as ARGUMENT.cpu, and its counters by name.
microbenchmarks() {
    for _ in $(seq "$rounds"); do
        "$bin/$1" --benchmark_filter="$2" --benchmark_min_time=0.2 --benchmark_format=csv 2>/dev/null |
            tr -d '"' | awk -F, 'NR == 1 { split($0, names) } NR > 1 {
                sub(/.*[:\/]/, "", $1); print $4 >> ($1 ".cpu")
                for (i = 11; i <= NF; ++i) print $i >> ($1 "." names[i])
            }'
    done
}

behaviours() {
    microbenchmarks behaviour_bench tick
    goal "Behaviours: what 10,000 add to a tick, ms" "$(paste {behaviours,entities}.cpu | awk '{ print $1 - $2 }' | median -)" '<' 0.2
}

camera() {
    microbenchmarks camera_bench '^tick/'
    goal "Camera: a tick in a cave, µs" "$(median cave.cpu)" '<=' 50
    goal "Camera: its 99th percentile, µs" "$(median cave.p99)" '<' 200
    goal "Camera: a tick with no wall near, µs" "$(median field.cpu)" '<=' 5
    goal "Camera: allocations, on all courses" "$(cat ./*.allocations | awk '{ sum += $1 } END { print sum }')" '<=' 0
    goal "Camera: 100,000 over 1,000 wall segments" "$(ratio {many,few}_rooms.cpu)" '<=' 1.5
    goal "Camera: a curve of 10,000 over one of 100 points" "$(ratio {fine,coarse}_curve.cpu)" '<=' 2
    goal "Camera: after a door's 100,000 swings, over after one" "$(ratio {worn,new}_door.cpu)" '<=' 1.2
}

level() {
    microbenchmarks level_bench caves_xml
    goal "Level: loading 1,000 x 1,000 x 3 with collision, ms" "$(median 1000.cpu)" '<' 1000
    goal "Level: time for ten times the tiles, times" "$(ratio {1000,316}.cpu)" '<=' 12
    goal "Level: peak memory for the same, times" "$(ratio {1000,316}.peak_MB)" '<=' 12
    rm 1000.*
}

world() {
    for _ in $(seq "$rounds"); do
        GALLIUM_NOOP=1 "$bin/world_bench" | keep world
    done
    goal "World: CPU a frame, 1,000 over 10 rooms" "$(ratio world.{many,few})" '<=' 1.2
    goal "World: CPU of the worst frame across 50 rooms, ms" "$(median world.worst)" '<=' 4
    goal "World: changing a tile of 1,000 x 1,000, 99th percentile, ms" "$(median world.tile)" '<' 0.1
}

for row; do
    [[ " ${rows[*]} " == *" $row "* ]] || { echo "There is no row \"$row\". Choose from: ${rows[*]}" >&2 && exit 2; }
done
(($#)) || set -- "${rows[@]}"
"$bin/scene_art"
for row; do
    echo "Measuring: $row" >&2
    "$row"
done

echo "$(sed -n 's/^model name\s*: //p;T;q' /proc/cpuinfo), $(nproc) cores; $(c++ --version | head -1); $(love --version)"
if [[ -f scenes ]]; then
    printf '\n| Scene | Way | CPU, ms | Over Hooke | Whole frame, ms | Over Hooke |\n|---|---|--:|--:|--:|--:|\n'
    cat scenes
fi
printf '\n| Goal | Measured | Limit | |\n|---|--:|--:|---|\n'
cat goals
printf '\n%s of %s goals met\n' "$(grep -c '| met |' goals)" "$(wc -l <goals)"
