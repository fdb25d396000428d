# Each example is a short, whole program that the manual lists, and it runs and draws.
set -euo pipefail
root=$1 program=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() { echo "$source $*" >&2 && exit 1; }

for source in "$root"/game/examples/*.cpp; do
    name=$(basename "$source" .cpp)
    (($(wc -l <"$source") < 60)) || fail "has 60 lines or more"
    grep -q '^// [^:]*: ' <(head -1 "$source") || fail "does not begin with its title and a colon"
    [[ $(grep '^#' "$source") == '#include <hooke/hooke.hpp>' ]] || fail "must include hooke.hpp, and nothing else"
    grep -qF "examples/$name.cpp)" "$root/docs/examples.md" || fail "is not in docs/examples.md"
    said=$("$program" "$name" --headless --frames 30 --screenshot "$name.png" 2>&1) || fail "failed: $said"
    [[ -z $said ]] || fail "warned: $said"
    (($(wc -c <"$name.png") > 20000)) || fail "drew next to nothing"
done

source=$program
! said=$("$program" no_such_example 2>&1) && [[ $said == *" springs "* ]] || fail "does not list its examples"
