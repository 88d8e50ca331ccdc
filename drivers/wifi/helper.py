"""Works the radio through NetworkManager, as root. It trusts nothing that it is asked."""

import logging
import re
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from drivers.values import Network, WifiAnswer, WifiProblem, WifiRequest, WifiTask
from drivers.wifi import profiles

PATIENCE_S = 45

log = logging.getLogger(__name__)

Run = Callable[..., str]
"""Runs a program with any `input`, and returns its output. Raises OSError or SubprocessError."""


def run_program(*command: str, input: str = "") -> str:
    done = subprocess.run(
        command, input=input.encode(), capture_output=True, check=False, timeout=2 * PATIENCE_S
    )
    if done.returncode:
        raise OSError(f"{command[0]}: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode(errors="replace")


class ProblemError(Exception):
    pass


class WifiHelper:
    def __init__(self, root: Path = Path("/"), run: Run = run_program) -> None:
        self._root, self._run = root, run
        self._hotspot = self._file("run", profiles.HOTSPOT)

    def answer(self, request: WifiRequest) -> WifiAnswer:
        """Carry it out, and say how that went."""
        problem, networks = None, tuple[Network, ...]()
        try:
            networks = self._carry_out(request)
        except ProblemError as error:
            problem = error.args[0]
        except (OSError, subprocess.SubprocessError) as error:
            log.warning("could not %s: %s", request.task.value, error)
            problem = WifiProblem.FAILED
        if problem and request.task is WifiTask.HOTSPOT:
            with suppress(OSError, subprocess.SubprocessError):
                self.end_hotspot()
        return WifiAnswer(request.task, problem, self._country(), networks)

    def end_hotspot(self) -> None:
        """Take it down, and only then its firewall. Raises as `Run` does if it may still be up."""
        if self._hotspot.exists():
            if profiles.HOTSPOT in self._run("nmcli", "-g", "NAME", "connection").splitlines():
                self._run("nmcli", "connection", "delete", "id", profiles.HOTSPOT)
            self._hotspot.unlink(missing_ok=True)
        with suppress(OSError, subprocess.SubprocessError):
            self._run("nft", "delete", "table", *profiles.TABLE.split())

    def _carry_out(self, request: WifiRequest) -> tuple[Network, ...]:
        task, name, password = request
        if task is WifiTask.END_HOTSPOT:
            self.end_hotspot()
        elif task is WifiTask.COUNTRY:
            self._set_country(name)
        elif task is WifiTask.SCAN:
            return tuple(self._scan(self._radio()))
        elif not profiles.is_possible(name, password) or (
            task is WifiTask.HOTSPOT and not password
        ):
            raise ProblemError(WifiProblem.BAD_REQUEST)
        elif task is WifiTask.HOTSPOT:
            interface = self._radio()
            self.end_hotspot()
            self._run("nft", "--file", "-", input=profiles.firewall(interface))
            self._bring_up(
                self._hotspot, profiles.hotspot_profile(interface, name, password), interface
            )
        else:
            self._join(name, password, self._radio())
        return ()

    def _file(self, top: str, profile: str) -> Path:
        return self._root / top / "NetworkManager/system-connections" / f"{profile}.nmconnection"

    def _radio(self) -> str:
        """Return its interface, switched on."""
        found = sorted(self._root.glob("sys/class/net/*/phy80211"))
        if not found:
            raise ProblemError(WifiProblem.NO_RADIO)
        if any(path.read_text().strip() == "1" for path in found[0].glob("rfkill*/soft")):
            if not self._country():
                raise ProblemError(WifiProblem.NO_COUNTRY)
            self._run("nmcli", "radio", "wifi", "on")
        return found[0].parent.name

    def _scan(self, interface: str) -> Iterator[Network]:
        fields = ("--get-values", "IN-USE,SSID-HEX,SECURITY")
        lines = self._run(
            "nmcli", *fields, "device", "wifi", "list", "ifname", interface
        ).splitlines()
        seen = {""}
        for in_use, hexadecimal, security in sorted(
            (line.split(":", 2) for line in lines), key=lambda f: f[0] != "*"
        ):
            with suppress(ValueError):  # a name that is not text could not be asked for again
                name = bytes.fromhex(hexadecimal).decode()
                if name not in seen and name.isprintable():
                    seen.add(name)
                    yield Network(name, bool(security), in_use == "*")

    def _join(self, name: str, password: str, interface: str) -> None:
        """Join it for good. If that fails, any earlier profile for it is put back."""
        self.end_hotspot()
        path = self._file("etc", profiles.profile_name(name))
        before = path.read_text() if path.exists() else ""
        try:
            self._bring_up(path, profiles.home_profile(name, password), interface)
        except (OSError, subprocess.SubprocessError):
            path.write_text(before) if before else path.unlink(missing_ok=True)
            self._run("nmcli", "connection", "reload")
            raise

    def _bring_up(self, path: Path, profile: str, interface: str) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        path.write_text(profile)
        self._run("nmcli", "connection", "load", str(path))
        self._run(
            "nmcli",
            "--wait",
            str(PATIENCE_S),
            "connection",
            "up",
            "id",
            path.stem,
            "ifname",
            interface,
        )
        self._run("sync", "--file-system", str(path))

    def _country(self) -> str:
        with suppress(OSError, subprocess.SubprocessError):
            found = re.search(r"(?m)^country ([A-Z]{2})", self._run("iw", "reg", "get"))
            return found[1] if found else ""
        return ""

    def _set_country(self, code: str) -> None:
        table = (self._root / "usr/share/zoneinfo/iso3166.tab").read_text("utf-8")
        if code not in re.findall(r"(?m)^([A-Z]{2})\t", table):
            raise ProblemError(WifiProblem.BAD_REQUEST)
        if shutil.which("raspi-config"):  # which also keeps it, and unblocks the radio
            self._run("raspi-config", "nonint", "do_wifi_country", code)
        else:
            self._run("iw", "reg", "set", code)
