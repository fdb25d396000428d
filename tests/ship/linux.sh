# The Linux packages play in a Debian 13 that has only graphics and sound drivers. It runs as root, on an X display.
set -euo pipefail
system=$1/build/ship-test/bare-debian13
source "$(dirname "$0")/../support/debian13_root.sh"
source "$(dirname "$0")/common.sh"

inside apt-get update -qq
inside DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    libegl1 libgl1 libgl1-mesa-dri libxext6 libasound2t64 >/dev/null
[[ $(inside dpkg-query -W) != *@(libsdl|box2d|freetype|libfmt)* ]] || fail "the system is not bare"

cp "$XAUTHORITY" "$system/tmp/cookie"
play() { inside DISPLAY="$DISPLAY" XAUTHORITY=/tmp/cookie XDG_DATA_HOME=/tmp/home "/tmp/$1/$1" "${@:2}"; }
unpack platformer linux "$system/tmp/platformer"
unpack rally linux "$system/tmp/rally"

play platformer --headless --replay /tmp/platformer/assets/replays/playthrough.replay --trace /tmp/bare.csv \
    --screenshot /tmp/bare.png
play rally --headless --replay /tmp/rally/assets/rally/replays/lap.replay --screenshot /tmp/rally.png
cp "$system"/tmp/*.{png,csv} .
play_on_linux
[[ $(tail -1 bare.csv) == $(tail -1 linux.csv) ]] || fail "the replay ends elsewhere than it does here"

shorten_first_level "$system/tmp/platformer"
swap_in_mp3 "$system/tmp/platformer"
play_and_save "$system/tmp/home/platformer" play platformer
echo "The Linux packages play in a bare Debian 13. Screenshots are in $out."
