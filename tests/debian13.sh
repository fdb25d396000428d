#!/usr/bin/env bash
# Runs the README's two commands in a minimal Debian 13, as root. Takes the source folder, and the folder that keeps
# that system between runs.
set -euo pipefail
source_dir=$1
system=$2

# Mounts and processes are in namespaces of their own, so they end with this script however it ends.
if (($$ != 1)); then
    exec unshare --mount --pid --mount-proc --kill-child bash "$0" "$@"
fi

# The Debian mirror that this machine's apt uses. Where it has none, debootstrap takes its own default.
mirror() {
    apt-get update -qq >&2
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | grep -m1 -E '^https?://' || true
}

if [[ ! -e $system/.complete ]]; then
    rm -rf "$system"
    debootstrap --variant=minbase trixie "$system" $(mirror)
    touch "$system/.complete"
fi
cp /etc/hosts /etc/resolv.conf "$system/etc"
apt-config dump --no-empty Acquire::{http,https,Check-Date,Check-Valid-Until} >"$system/etc/apt/apt.conf.d/90host"

# Files are compared by content, so a second run rebuilds only what has changed.
rsync --recursive --links --perms --checksum --delete --exclude=/.git --exclude='/build*/' --filter=':- .gitignore' \
    "$source_dir/" "$system/hooke"

mount -t proc proc "$system/proc"
mount -t tmpfs tmpfs "$system/tmp"
mount --rbind /dev "$system/dev"

inside() { chroot "$system" env --ignore-environment --chdir=/hooke HOME=/root PATH=/usr/sbin:/usr/bin "$@"; }
inside ./run --headless --frames 60
inside ./run test
echo "Hooke builds, plays and passes its tests on Debian 13."
