# The framework keeps the shape that docs/architecture.md describes.
set -euo pipefail
cd "$1/framework"

# Fails if there is any input, and prints it under the given heading.
forbid() {
    local found
    found=$(cat)
    [[ -z $found ]] || { printf '%s:\n%s\n' "$1" "$found" && return 1; }
}

# The linker would merge their inline members, without a word.
grep -rhoP --include='*.hpp' '^(class|struct|enum class) \K\w+(?= (: [^;]*)?\{)' include src cli | sort | uniq -d |
    forbid "Types that share a name"

# The build's check of the floors refuses each kind of wrong include.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
while read -r file header cause; do
    rm -rf "${scratch:?}"/* && mkdir -p "$scratch/${file%/*}" && cp check_floors.cmake "$scratch"
    echo "#include $header" >"$scratch/$file"
    if said=$(cmake -P "$scratch/check_floors.cmake" 2>&1) || [[ $said != *"$cause"* ]]; then
        echo "$file may include $header" && exit 1
    fi
done <<'CASES'
src/core/a.cpp <hooke/camera/camera.hpp> floor
src/level/a.cpp "config/api/lines.hpp" floor
src/app/a.cpp "render/batcher.hpp" private
cli/a.cpp "app/loop.hpp" private
src/render/api/a.hpp "render/batcher.hpp" private
include/hooke/render/a.hpp <SDL.h> public
include/hooke/render/a.hpp "render/api/sprites.hpp" public
CASES
