#!/bin/bash
# Turns 64-bit Raspberry Pi OS Lite into a Sketchbox. Run it again to upgrade:
# the configuration and the saved data are kept, and a failed run puts back the old version,
# its units and the data.
# With --uninstall it takes the firmware off again, and keeps those two.
set -euo pipefail
umask 022

PROJECT=$(dirname "$(dirname "$(realpath "$0")")")
HOME_DIR=/opt/sketchbox
KEPT=$HOME_DIR/before-upgrade
CONFIG=/etc/sketchbox/config.toml
DATA=/var/lib/sketchbox
HARDWARE_GROUPS=(gpio input video render dialout spi)
BOOT=/boot/firmware
SOCKETS=(sketchbox-phones.socket sketchbox-wifi.socket)
UNITS=(sketchbox.service sketchbox-first-light.service "${SOCKETS[@]}")
UNIT_FILES=("${UNITS[@]}" "${SOCKETS[@]/.socket/@.service}" sketchbox-boot-settings.service media-sketchbox.mount)
# Not under /etc, where on Trixie too only root could see whether it is there.
POLKIT_RULE=/usr/share/polkit-1/rules.d/50-sketchbox.rules
UDEV_RULES=(60-sketchbox-backlight.rules 61-sketchbox-stick.rules)
HOTSPOT_DHCP=/etc/NetworkManager/dnsmasq-shared.d/sketchbox-hotspot.conf
SYSTEM_FILES=("${UNIT_FILES[@]/#//etc/systemd/system/}" "${UDEV_RULES[@]/#//etc/udev/rules.d/}"
    "$POLKIT_RULE" "$HOTSPOT_DHCP")
# SDL loads the graphics libraries at run time, and evdev is built from source.
PACKAGES=(
    python3-venv python3-dev gcc libc6-dev linux-libc-dev
    libdrm2 libgbm1 libegl1 libgles2 libgl1 libgl1-mesa-dri libudev1 polkitd
    dnsmasq-base iw nftables tzdata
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
    (cd "$release" && bin/python -c 'import evdev, lgpio, ui.cli.real_box, ui.box.loop, ui.web.server.serving; ui.box.loop.load_screens()' && rm -f .lgd-nfy*)
    [[ -e $CONFIG ]] || install -Dm644 "$PROJECT/systemd/config.toml" "$CONFIG"
    "$release/bin/sketchbox" daemon --check >/dev/null
}

add_user() {
    id sketchbox &>/dev/null ||
        useradd --system --user-group --home-dir "$DATA" --shell /usr/sbin/nologin sketchbox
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

# A new version may convert the store, after which the old one could not open it.
keep_what_is_there() {
    [[ -n $previous ]] || return 0
    rm -rf "$KEPT" "$KEPT.partial"
    trap 'put_back "this version could not be installed"' EXIT
    trap '' HUP
    if is_booted; then systemctl stop sketchbox.service; fi
    mkdir -m700 "$KEPT.partial"
    local path
    for path in "${SYSTEM_FILES[@]}" "$DATA"; do
        if [[ -e $path ]]; then cp -aH --parents "$path" "$KEPT.partial"; fi
    done
    mv -T "$KEPT.partial" "$KEPT"
}

put_back() {
    trap - EXIT
    if is_booted; then systemctl stop sketchbox.service || true; fi  # which forgets its crashes
    if [[ -d $KEPT ]]; then
        local path
        if [[ ! -e $KEPT/etc/systemd/system/${SOCKETS[0]} ]]; then
            if is_booted; then systemctl stop "${SOCKETS[@]}" || true; fi
            systemctl --quiet disable "${SOCKETS[@]}" || true
        fi
        for path in "${SYSTEM_FILES[@]}"; do
            if [[ -e $KEPT$path ]]; then cp -a "$KEPT$path" "$path"; else rm -f "$path"; fi
        done
        if [[ -d $KEPT$DATA ]]; then
            # By renaming, so that a pulled plug leaves a store. The crash reports say why it failed.
            for path in "$DATA"/*; do
                if [[ -f $path && ! -e $KEPT$path ]]; then rm -f "$path"; fi
            done
            find "$KEPT$DATA/" -maxdepth 1 -type f -exec mv -ft "$DATA" {} +
        fi
    fi
    make_current "$previous"
    rm -rf "$KEPT" "$KEPT.partial" "$release"
    sync
    if is_booted; then
        systemctl daemon-reload
        systemctl start sketchbox.service || true
    fi
    die "$1, so the old one is back; see journalctl -u sketchbox"
}

switch_to_release() {
    make_current "$release"
    [[ -n $previous ]] || trap - EXIT
    ln -sfn "$HOME_DIR/current/bin/sketchbox" /usr/local/bin/sketchbox
    install -m644 -t /etc/systemd/system "${UNIT_FILES[@]/#/$PROJECT/systemd/}"
    install -Dm644 "$PROJECT/systemd/${POLKIT_RULE##*/}" "$POLKIT_RULE"
    install -Dm644 -t /etc/udev/rules.d "${UDEV_RULES[@]/#/$PROJECT/systemd/}"
    mkdir -p /media/sketchbox
    install -Dm644 "$PROJECT/systemd/${HOTSPOT_DHCP##*/}" "$HOTSPOT_DHCP"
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
    rm -f "${SYSTEM_FILES[@]}" /usr/local/bin/sketchbox
    rm -rf "$HOME_DIR" /var/cache/sketchbox
    rmdir /media/sketchbox 2>/dev/null || true
    if is_booted; then systemctl daemon-reload; fi
    sync
    say "removed. $CONFIG, $DATA and its user are kept"
}

start_box() {
    if is_booted; then
        # Starting the box ends the login on tty1, where this may be running.
        trap '' HUP
        systemctl daemon-reload
        udevadm control --reload && udevadm trigger --action=add --subsystem-match=backlight
        udevadm trigger --subsystem-match=block --property-match=ID_BUS=usb || true
        systemctl restart "${SOCKETS[@]}" || say "phones will not be able to join"
        if ! systemctl restart sketchbox.service; then
            [[ -z $previous ]] || put_back "this version did not start"
            die "this version did not start; see journalctl -u sketchbox"
        fi
    fi
    trap - EXIT
    rm -rf "$KEPT"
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
keep_what_is_there
switch_to_release
boot_settings
say "installed. The box starts now and at every boot; its wiring is in $CONFIG"
start_box
