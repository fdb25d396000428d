# Plays the README's program and the tutorial's with the starter project's assets.
source "$(dirname "$0")/../../package/common.sh"
cp -r "$source_dir/framework/template/assets" "$build_dir"/{first_program,tutorial} .

awk '/^```$/ && inside {exit} inside; /^```cpp$/ {inside = 1}' "$source_dir/README.md" >readme.cpp
diff readme.cpp "$source_dir/tests/docs/programs/first_program.cpp"
(($(wc -l <readme.cpp) <= 25))

# A hero who stands still is caught by a ghost, and the score is saved.
in_window ./tutorial --seed 0 --fps 10 --frames 150
expect_output '"best" 0' cat "$XDG_DATA_HOME/tutorial/saved.txt"

# The first program's hero starts at x = 480, and walks right for half a second.
./first_program --headless --frames 1 --record walk.replay
sed -i 's/^end$/30 right\nend/' walk.replay
./first_program --headless --replay walk.replay --trace walk.csv
expect_output 560 awk -F, 'END {printf "%.0f", $6}' walk.csv
