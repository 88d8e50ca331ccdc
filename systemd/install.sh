#!/bin/bash
# Turns 64-bit Raspberry Pi OS Lite into a Sketchbox. Run it again to upgrade:
# the configuration and the saved data are kept, and a failed run leaves the old version in place.
# With --uninstall it takes the firmware off again, and keeps those two.
set -euo pipefail
umask 022

PROJECT=$(dirname "$(dirname "$(realpath "$0")")")
HOME_DIR=/opt/sketchbox
CONFIG=/etc/sketchbox/config.toml
HARDWARE_GROUPS=(gpio input video render dialout spi)
BOOT=/boot/firmware
UNITS=(sketchbox.service sketchbox-first-light.service)
# Not under /etc, where on Trixie too only root could see whether it is there.
POLKIT_RULE=/usr/share/polkit-1/rules.d/50-sketchbox.rules
UDEV_RULE=/etc/udev/rules.d/60-sketchbox-backlight.rules
# SDL loads the graphics libraries at run time, and evdev is built from source.
PACKAGES=(
    python3-venv python3-dev gcc libc6-dev linux-libc-dev
    libdrm2 libgbm1 libegl1 libgles2 libgl1 libgl1-mesa-dri libudev1 polkitd
)

say() { echo "sketchbox: $*"; }
die() { say "$*" >&2; exit 2; }

check_system() {
    [[ $EUID -eq 0 ]] || die "run this as root: sudo $0"
    command -v apt-get >/dev/null || die "this needs Raspberry Pi OS, or another Debian"
    [[ $(getconf LONG_BIT) -eq 64 ]] || die "this needs the 64-bit Raspberry Pi OS"
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' ||
        die "this needs Python 3.11 or newer, as in Raspberry Pi OS Bookworm or Trixie"
}

apt_has() { [[ $(LC_ALL=C apt-cache policy "$1") =~ Candidate:\ [0-9] ]]; }

install_packages() {
    say "installing system packages"
    apt-get update -qq
    if apt_has python3-lgpio; then
        PACKAGES+=(python3-lgpio)
    else
        PACKAGES+=(swig)
        requirements+=(lgpio)
    fi
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${PACKAGES[@]}" >/dev/null
}

build_release() {
    say "installing the firmware"
    python3 -m venv --system-site-packages "$release"  # so that it sees apt's lgpio
    # PYPI=1 makes lgpio compile the C library that it bundles.
    PYPI=1 "$release/bin/pip" install --quiet --no-cache-dir \
        --constraint "$PROJECT/.ci/pins.txt" "${requirements[@]}"
    (cd "$release" && bin/python -c 'import evdev, lgpio, ui.commands.daemon, ui.loop' && rm -f .lgd-nfy*)
    [[ -e $CONFIG ]] || install -Dm644 "$PROJECT/systemd/config.toml" "$CONFIG"
    "$release/bin/sketchbox" daemon --check >/dev/null
}

add_user() {
    id sketchbox &>/dev/null ||
        useradd --system --user-group --home-dir /var/lib/sketchbox --shell /usr/sbin/nologin sketchbox
    for group in "${HARDWARE_GROUPS[@]}"; do
        if getent group "$group" >/dev/null; then
            usermod --append --groups "$group" sketchbox
        else
            say "this system has no group '$group', so the box may not reach those devices"
        fi
    done
}

make_current() {
    sync  # a pulled plug must never leave the link pointing at files that are not on the card
    ln -sfn "$1" "$HOME_DIR/next"
    mv -T "$HOME_DIR/next" "$HOME_DIR/current"
}

switch_to_release() {
    make_current "$release"
    trap - EXIT
    ln -sfn "$HOME_DIR/current/bin/sketchbox" /usr/local/bin/sketchbox
    install -m644 -t /etc/systemd/system "${UNITS[@]/#/$PROJECT/systemd/}"
    install -Dm644 "$PROJECT/systemd/${POLKIT_RULE##*/}" "$POLKIT_RULE"
    install -Dm644 "$PROJECT/systemd/${UDEV_RULE##*/}" "$UDEV_RULE"
    systemctl --quiet enable "${UNITS[@]}"
    sync
}

boot_settings() {
    if [[ -e $BOOT/config.txt ]]; then
        "$HOME_DIR/current/bin/sketchbox" boot-settings --folder "$BOOT" "$@" ||
            say "the boot settings are as they were"
    fi
}

is_booted() { [[ -d /run/systemd/system ]]; }  # not while building an image

uninstall() {
    [[ -e $HOME_DIR/current ]] || die "it is not installed"
    boot_settings --undo
    if is_booted; then systemctl stop "${UNITS[@]}" || true; fi
    systemctl --quiet disable "${UNITS[@]}" || true
    rm -f "${UNITS[@]/#//etc/systemd/system/}" "$POLKIT_RULE" "$UDEV_RULE" /usr/local/bin/sketchbox
    rm -rf "$HOME_DIR" /var/cache/sketchbox
    if is_booted; then systemctl daemon-reload; fi
    sync
    say "removed. $CONFIG, /var/lib/sketchbox and its user are kept"
}

start_box() {
    if is_booted; then
        # Starting the box ends the login on tty1, where this may be running.
        trap '' HUP
        systemctl daemon-reload
        udevadm control --reload && udevadm trigger --action=add --subsystem-match=backlight
        if ! systemctl restart sketchbox.service; then
            if [[ -n $previous ]]; then
                make_current "$previous"
                systemctl stop sketchbox.service  # which forgets its crashes
                systemctl start sketchbox.service || true
            fi
            die "this version did not start${previous:+, so the old one is back}; see journalctl -u sketchbox"
        fi
    fi
    find "$HOME_DIR" -maxdepth 1 -name 'release-*' ! -path "$release" -exec rm -rf {} +
    sync
}

[[ $# -eq 0 || $* == --uninstall ]] || die "usage: sudo $0 [--uninstall]"
check_system
if [[ $# -eq 1 ]]; then
    uninstall
    exit
fi
requirements=("${PROJECT}[pi]")
install_packages
mkdir -p "$HOME_DIR"
previous=$(readlink "$HOME_DIR/current" || true)
release=$(mktemp -d "$HOME_DIR/release-XXXXXX")
trap 'rm -rf "$release"' EXIT
chmod 755 "$release"
build_release
add_user
switch_to_release
boot_settings
say "installed. The box starts now and at every boot; its wiring is in $CONFIG"
start_box
