# Sourced by a script that runs as root: makes a minimal Debian 13 in the folder $system, unless it is there, and
# defines `inside` to run a command in it.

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

mount -t proc proc "$system/proc"
mount -t tmpfs tmpfs "$system/tmp"
mount --rbind /dev "$system/dev"

inside() { chroot "$system" env --ignore-environment HOME=/root PATH=/usr/sbin:/usr/bin "$@"; }
