#!/usr/bin/env bash
# Runs the README's two commands in a minimal Debian 13, as root. Takes the source folder, and the folder that keeps
# that system between runs.
set -euo pipefail
source_dir=$1
system=$2
source "$source_dir/tests/support/debian13_root.sh"

# Files are compared by content, so a second run rebuilds only what has changed.
rsync --recursive --links --perms --checksum --delete --exclude=/.git --exclude='/build*/' --filter=':- .gitignore' \
    "$source_dir/" "$system/hooke"

inside env --chdir=/hooke ./run --headless --frames 60
inside env --chdir=/hooke ./run test
echo "Hooke builds, plays and passes its tests on Debian 13."
