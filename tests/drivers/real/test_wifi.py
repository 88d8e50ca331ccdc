"""The Wi-Fi helper over made-up programs. The virtual Pi has the real ones."""

import configparser
from contextlib import contextmanager
from io import BytesIO

import pytest

from drivers.values import Network, WifiProblem, WifiRequest, WifiTask
from drivers.wifi.helper import WifiHelper
from drivers.wifi.line import WifiLine
from tests.watching import eventually

HOME = "etc/NetworkManager/system-connections"


class Machine:
    def __init__(self, root):
        self.root, self.ran, self.outputs, self.failing = root, [], {}, "nothing"
        (root / "sys/class/net/wlan0/phy80211/rfkill0").mkdir(parents=True)
        (root / "usr/share/zoneinfo").mkdir(parents=True)
        (root / "usr/share/zoneinfo/iso3166.tab").write_text("# codes\nFR\tFrance\n")

    def run(self, *command, input=""):
        self.ran.append(" ".join(command))
        if self.failing in self.ran[-1]:
            raise OSError("no")
        return self.outputs.get(command[0], "")

    def ask(self, *request):
        return WifiHelper(self.root, self.run).answer(WifiRequest(*request))


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_a_name_stays_a_name_and_a_password_reaches_no_command_or_file(machine):
    name, password = "a\n[ipv4];../é", "pass word\\;#"
    assert machine.ask(WifiTask.JOIN, name, password).problem is None
    (path,) = (machine.root / HOME).iterdir()
    profile = configparser.ConfigParser()
    profile.read(path)
    assert bytes(map(int, profile["wifi"]["ssid"].split(";")[:-1])).decode() == name
    assert password not in path.read_text() + "".join(machine.ran)
    assert path.stat().st_mode & 0o077 == 0


def test_a_wrong_password_leaves_the_profile_that_worked(machine):
    machine.ask(WifiTask.JOIN, "Home", "the right one")
    before, machine.failing = (
        [p.read_text() for p in (machine.root / HOME).iterdir()],
        "connection up",
    )
    for name in ("Home", "Other"):
        assert machine.ask(WifiTask.JOIN, name, "a wrong one").problem is WifiProblem.FAILED
    assert [path.read_text() for path in (machine.root / HOME).iterdir()] == before


def test_there_is_no_hotspot_without_its_firewall(machine):
    machine.failing = "nft --file"
    assert machine.ask(WifiTask.HOTSPOT, "Box", "12345678").problem is WifiProblem.FAILED
    assert not any("connection up" in command for command in machine.ran)


def test_a_hotspot_that_will_not_go_down_keeps_its_firewall(machine):
    machine.ask(WifiTask.HOTSPOT, "Box", "12345678")
    machine.outputs["nmcli"], machine.failing, machine.ran = (
        "sketchbox-hotspot\n",
        "connection delete",
        [],
    )
    assert machine.ask(WifiTask.END_HOTSPOT).problem is WifiProblem.FAILED
    assert not any("nft" in command for command in machine.ran)


@pytest.mark.parametrize(
    "request_",
    [
        (WifiTask.HOTSPOT, "Box", ""),
        (WifiTask.JOIN, "Home", "short"),
        (WifiTask.JOIN, "x" * 33, "12345678"),
        (WifiTask.COUNTRY, "XX"),
        (WifiTask.COUNTRY, "FR; reboot"),
    ],
)
def test_what_cannot_be_is_refused(machine, request_):
    assert machine.ask(*request_).problem is WifiProblem.BAD_REQUEST


def test_a_blocked_radio_asks_for_its_country(machine):
    (machine.root / "sys/class/net/wlan0/phy80211/rfkill0/soft").write_text("1\n")
    machine.outputs["iw"] = "global\ncountry 00: DFS-UNSET\n"
    assert machine.ask(WifiTask.SCAN).problem is WifiProblem.NO_COUNTRY


def test_a_scan_names_each_network_once_and_the_joined_one_first(machine):
    machine.outputs["nmcli"] = " :413A42:WPA2\n ::WPA2\n :FF:\n :43:\n*:43:\n"
    assert machine.ask(WifiTask.SCAN).networks == (
        Network("C", False, True),
        Network("A:B", True, False),
    )


def test_the_line_stays_open_only_for_a_hotspot_and_a_dead_helper_is_a_failure():
    lines, answers = [], []

    @contextmanager
    def open_line():
        lines.append("open")
        yield BytesIO(b'["hotspot"]\n["scan"]\n["end hotspot"]\n' * (len(lines) == 1)), BytesIO()
        lines.append("closed")

    line = WifiLine(open_line)
    line.start(answers.append)
    for task in (WifiTask.HOTSPOT, WifiTask.SCAN, WifiTask.END_HOTSPOT, WifiTask.SCAN):
        line.request(WifiRequest(task))
    eventually(lambda: len(answers) == 4)
    line.close()
    assert [answer.problem for answer in answers] == [None, None, None, WifiProblem.FAILED]
    assert lines == ["open", "closed"] * 2
