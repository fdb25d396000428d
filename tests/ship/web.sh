# The web packages play in headless Chromium.
source "$(dirname "$0")/common.sh"

unpack platformer web platformer
unpack rally web rally
unpack examples web examples
(($(stat -c %s "$(ls -t "$root"/build/packages/platformer-*-web.zip | head -1)") < 5000000)) || fail "it is over 5 MB"
play_on_linux
cp reference/assets/levels/hills.tmx .
shorten_first_level reference
python3 -B "$root/tests/ship/web_test.py" --verbose
python3 -B "$root/tests/ship/gallery_test.py" --verbose
echo "The web packages play in Chromium. Screenshots are in $out."
