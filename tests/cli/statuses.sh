# The hooke command reads its flags, and exits with 0, with 1 for bad input, or with 2 for bad usage.
source "$(dirname "$0")/../package/common.sh"
level=$source_dir/framework/template/assets/meadow.tmx
printf 't,x,y\n0,480,320\n1,500,320\n' >path.csv

# Takes the status and the text that are expected, and then the command's arguments.
expect() {
    local status=0
    "$build_dir/bin/hooke" "${@:3}" >output 2>&1 || status=$?
    expect_output "$2" cat output
    ((status == $1)) || { echo "hooke ${*:3}: status $status, not $1" && return 1; }
}

expect 0 "camera.mass = 2" config --set camera.mass=2 --set camera.zoom=3
expect 0 $'\n0.5,' trace --set camera.mass=2 "$level" --path path.csv --fps 2
expect 0 "" render "$level" --region=-8,0,32,32 --no-objects --out level.png
expect 1 'did you mean "mass"' config --set camera.mas=2
expect 1 absent.tmx check absent.tmx
expect 1 "not empty" new .
expect 2 --path trace "$level"
expect 2 "Print every setting" confg
expect 0 $'\n0.1,' trace "$level" --path path.csv --fps 010
"$build_dir/bin/hooke" config >/dev/full && exit 1
cp -r "$(dirname "$level")" copy
expect 1 "would overwrite" trace copy/meadow.tmx --path path.csv --plot copy/tiles.tsx
printf 't,x,y\n0,480,320\n1,480,320\n1.1,900,320\n' >dash.csv
expect 0 "jolts by" check "$level" --path dash.csv
expect 1 "--strict allows none" check "$level" --set camera.zoom=0.2 --strict
expect 0 "" check "$level" --strict

# Takes the command's arguments, whose output cannot be written.
expect_failed_write() {
    local status=0
    "$build_dir/bin/hooke" "$@" >/dev/full 2>output || status=$?
    ((status == 1)) && [[ -s output ]] || { echo "hooke $*: status $status when a write failed" && return 1; }
}

expect_failed_write --help
expect_failed_write config
expect_failed_write check "$level"
expect_failed_write trace "$level" --path path.csv
expect_failed_write render "$level" --out /dev/full
expect_failed_write new lost/game
(ulimit -f 1 && expect_failed_write new lost/game)
[[ ! -e lost ]]
