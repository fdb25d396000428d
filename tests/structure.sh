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

floors=(core "physics level sprite config" camera "render input audio" scene app)
for ((floor = 0; floor < ${#floors[@]}; ++floor)); do
    for module in ${floors[floor]}; do
        banned=$(printf '%s\n' ${floors[@]:floor} | grep -vx "$module" | paste -sd'|' || true)
        { grep -rE "#include [<\"](hooke/)?($banned)/" {include/hooke,src}/"$module" || true; } |
            forbid "Includes that do not point down"
    done
done
{ grep -rE '#include <(SDL|box2d)' include || true; } | forbid "Public headers that name SDL or Box2D"
