"""A second simulated radio, in a network of its own inside the guest, is a phone at the hotspot."""

import msgspec
import pytest

from device.phones.party import PARTY, Party
from device.storage.visiting import reading
from drivers.values import Network, WifiAnswer, WifiRequest, WifiTask
from drivers.wifi.line import SOCKET
from tests import imagym_table
from tests.virtual_pi.box import DATA, PATIENCE_S
from tests.watching import eventually

PHONE = "ip netns exec phone"
PYTHON = "/opt/sketchbox/current/bin/python"
LEASE = """#!/bin/sh
[ "$1" = bound ] || exit 0
ip addr add "$ip/24" dev "$interface"
echo "router=$router dns=$dns"
"""
LISTENING = "ss -Hltn sport = :80 | grep -q ."


def reaches(box, port, inside=PHONE):
    knock = f"import socket; socket.create_connection(('10.42.0.1', {port}), 5)"
    return box.vm.run(f'{inside} python3 -c "{knock}"').status == 0


def stored_party(box, folder):
    folder.mkdir()
    box.vm.run("systemctl kill -s STOP sketchbox")
    box.vm.copy_out(DATA, folder)
    box.vm.run("systemctl kill -s CONT sketchbox")
    with reading(folder) as store:
        return store.stored_setting(PARTY, Party)


@pytest.fixture
def vm(box):
    vm = box.vm
    vm.check("modprobe mac80211_hwsim radios=2; ip netns add phone")
    vm.wait_for("test -e /sys/class/net/wlan1")
    vm.check("iw phy $(cat /sys/class/net/wlan1/phy80211/name) set netns name phone")
    vm.wait_for("nmcli -g STATE device status | grep -q disconnected")
    yield vm
    print(vm.run("journalctl -n 40 -o cat -u 'sketchbox-*' -u NetworkManager -u phone").output)
    vm.run("systemctl stop mock phone; rmmod mac80211_hwsim; ip netns delete phone")


def ask_helper(vm, *request):
    """As the box does, and as its user."""
    script = (
        "import socket, sys; line = socket.socket(socket.AF_UNIX); line.connect(sys.argv[1]); "
        "line.sendall(sys.stdin.buffer.read()); print(line.makefile().readline())"
    )
    asked = msgspec.json.encode(WifiRequest(*request)) + b"\n"
    as_the_box = "setpriv --reuid=sketchbox --regid=sketchbox --init-groups"
    answer = vm.check(f"{as_the_box} python3 -c '{script}' {SOCKET}", stdin=asked)
    return msgspec.json.decode(answer, type=WifiAnswer)


def test_a_phone_joins_the_hotspot_takes_a_seat_and_draws_and_reaches_nothing_else(
    box, vm, tmp_path
):
    vm.check("systemd-run -u mock python3 -m http.server 2222 --directory /srv")
    assert vm.run(LISTENING).status != 0
    box.tap("imagym", "phones", "go")
    vm.wait_for(LISTENING)
    box.tap("wifi")
    box.twin.wifi.answer(WifiAnswer(WifiTask.SCAN))
    box.twin.step()
    box.await_twins_screen("wifi")
    box.tap("hotspot")
    vm.wait_for("ip addr show wlan0 | grep -q 10.42.0.1")
    box.tap("back")
    party = stored_party(box, tmp_path / "party")

    vm.check(f"wpa_passphrase '{party.hotspot[0]}' {party.hotspot[1]} >/run/phone.conf")
    vm.check(f"systemd-run -u phone {PHONE} wpa_supplicant -i wlan1 -c /run/phone.conf")
    vm.check("install /dev/stdin /usr/local/lib/rig/lease", stdin=LEASE.encode())
    lease = vm.check(f"{PHONE} udhcpc -i wlan1 -n -q -t 25 -s /usr/local/lib/rig/lease")
    assert "router= dns=" in lease
    box.screen("two-codes")
    vm.check(f"{PHONE} {PYTHON} /usr/local/lib/rig/phone.py http://10.42.0.1/j/{party.secret}")
    assert (reaches(box, 2222, inside=""), reaches(box, 2222)) == (True, False)

    server = vm.check("pgrep -f 'sketchbox serve-phone[s]'")
    as_the_server = f"nsenter -t {server} -m -S $(stat -c %u /proc/{server}) -G 65534"
    assert vm.run(f"{as_the_server} ls {DATA}").status != 0
    pid = box.unit("MainPID")
    vm.check(f"kill -9 {server}")
    vm.wait_for(f"pgrep -f 'sketchbox serve-phone[s]' && {LISTENING}")
    assert (reaches(box, 80), box.unit("MainPID")) == (True, pid)

    box.copy_to_twin()
    hand = imagym_table.game(box.twin).round.hands[0]
    assert len(imagym_table.drawing(box.twin, hand).done) == 1
    vm.check("systemctl stop sketchbox")
    for left in (LISTENING, "ip addr | grep -q 10.42", "nft list ruleset | grep -q sketchbox"):
        vm.wait_for(f"! {left}")


def test_the_box_sets_its_country_and_joins_a_home_network(vm):
    name, password = "Café: 1", "a b;c#d$ef"
    home = f"network={{\nssid={name.encode().hex()}\nmode=2\nfrequency=2437\nproto=RSN\n"
    home += f'key_mgmt=WPA-PSK\npairwise=CCMP\npsk="{password}"\n}}\n'
    vm.check("cat >/run/home.conf", stdin=home.encode())
    vm.check(f"systemd-run -u phone {PHONE} wpa_supplicant -i wlan1 -c /run/home.conf")
    vm.check(f"{PHONE} ip addr add 192.168.7.1/24 dev wlan1")
    vm.check(f"systemd-run -u mock {PHONE} dnsmasq -k -p0 -F 192.168.7.9,192.168.7.20")
    assert ask_helper(vm, WifiTask.COUNTRY, "FR").problem is None
    eventually(lambda: ask_helper(vm, WifiTask.SCAN).networks, 3 * PATIENCE_S, 1)
    assert ask_helper(vm, WifiTask.JOIN, name, password).problem is None
    scanned = ask_helper(vm, WifiTask.SCAN)
    assert (scanned.country, scanned.networks) == ("FR", (Network(name, True, True),))
    vm.check("rm /etc/NetworkManager/system-connections/*; nmcli connection reload; iw reg set 00")
