# The unit tests and the Windows packages run under Wine, on an X display.
source "$(dirname "$0")/common.sh"
export WINEPREFIX=$root/build/ship-test/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
trap 'wineserver -k; wineserver -w' EXIT
[[ -d $WINEPREFIX ]] || wine wineboot -i 2>/dev/null

# The rally's recorded lap holds only where sines round as they do on Linux. The speakers' tests read SDL's
# recording as it is written, which Windows forbids. The last sets a folder's time, which MinGW cannot.
left_out='RecordedLap.*:Speakers.*:ReloaderTest.ALevelIsTakenUpWhenTheFileThatItLackedArrives'
failed=()
for tests in "$root"/build/ship-windows/bin/*_tests.exe; do
    echo "${tests##*/}"
    wine "$tests" --gtest_brief=1 --gtest_filter="-$left_out" || failed+=("${tests##*/}")
done
((${#failed[@]} == 0)) || fail "${failed[*]}"

folder="jeux d'été 日本 🎮"
unpack platformer windows "$folder"
unpack rally windows rally
headers=$(x86_64-w64-mingw32-objdump -p "$folder/platformer.exe")
[[ $headers == *"(Windows GUI)"* ]] || fail "it would open a console"
[[ $headers != *"DLL Name: "@(lib|SDL)* ]] || fail "it needs a DLL that Windows lacks"
[[ $(wine "$folder/platformer.exe" --replay "$folder/perdu.replay" 2>&1) == *"$folder/perdu.replay: cannot read it"* ]] ||
    fail "a message did not come out whole"

wine rally/rally.exe --headless --frames 120 --screenshot rally.png
wine "$folder/platformer.exe" --headless --replay "$folder/assets/replays/playthrough.replay" \
    --screenshot "$folder/fin é.png" --trace windows.csv
play_on_linux
[[ $(tail -1 windows.csv) == $(tail -1 linux.csv) ]] || fail "the replay ends elsewhere than on Linux"
cmp "$folder/fin é.png" linux.png || fail "the screenshot is not Linux's"

shorten_first_level "$folder"
swap_in_mp3 "$folder"
play_and_save "$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/platformer" wine "$folder/platformer.exe"
echo "The unit tests pass under Wine, and the Windows packages play. Screenshots are in $out."
