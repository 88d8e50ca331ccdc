"""Checks that need no driver: libraries, groups, boot settings, screen, power and SD card."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from device.storage import database
from device.storage.data_folder import FILE_NAME
from device.storage.rescue import rescue
from device.storage.store import NEARLY_FULL_BYTES
from device.system import boot
from device.system.config import SPI_KINDS, Config
from drivers.power import is_voltage_low
from drivers.values import Part
from ui.cli.doctor.machine import Machine, Problem

REINSTALL = "run `sudo systemd/install.sh` again"
BOOT_SETTINGS = "run `sudo sketchbox boot-settings`, and reboot"
POLKIT_RULE = "usr/share/polkit-1/rules.d/50-sketchbox.rules"

MODULES = {"lgpio": "python3-lgpio", "evdev": None, "gpiozero": None, "serial": None}
LIBRARIES = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
    "libudev.so.1": "libudev1",
}
# These keep the SD card open without drawing on it.
BYSTANDERS = ("systemd", "systemd-logind")


def check_libraries(machine: Machine) -> Iterator[Problem]:
    lacking = {name: package for name, package in MODULES.items() if not machine.has_module(name)}
    lacking |= {
        name: package for name, package in LIBRARIES.items() if not machine.has_library(name)
    }
    if not any(machine.root.glob("usr/lib/*/dri/*_dri.so")):
        lacking["Mesa's drivers"] = "libgl1-mesa-dri"
    for name, package in lacking.items():
        remedy = f"run `sudo apt-get install {package}`" if package else REINSTALL
        yield Problem("libraries", "missing-library", f"cannot find {name}", remedy)


def check_groups(machine: Machine, config: Config) -> Iterator[Problem]:
    wanted = ["gpio", "input", "video", "render"]
    wanted += ["spi"] if config.matrix.kind in SPI_KINDS else ["dialout"]
    user, lacked = machine.groups_lacked(wanted)
    for group in lacked:
        remedy = f"run `sudo usermod -aG {group} {user}`, and restart the box"
        yield Problem("groups", "missing-group", f"{user} is not in the group {group}", remedy)


def check_boot_settings(machine: Machine, config: Config) -> Iterator[Problem]:
    lines, kind = machine.boot_lines, config.matrix.kind
    if lines is None:
        return
    part = "boot settings"
    if not any(line.startswith("dtoverlay=vc4-kms-v3d") for line in lines):
        remedy = "add `dtoverlay=vc4-kms-v3d` to /boot/firmware/config.txt, and reboot"
        yield Problem(part, "missing-overlay", "the graphics overlay is not loaded", remedy)
    if kind in SPI_KINDS and any(line.startswith("dtoverlay=ads7846") for line in lines):
        detail = "the overlay of the resistive panel takes the SPI bus"
        yield Problem(part, "spi-taken", detail, "use an Adalight matrix with this panel")
    elif kind in SPI_KINDS and not _is_spi_on(lines):
        yield Problem(part, "spi-off", "SPI is switched off", BOOT_SETTINGS)
    values = dict(line.partition("=")[::2] for line in lines)
    wanted = (line.partition("=") for line in boot.CORE_CLOCKS.get("".join(machine.models[:1]), ()))
    if kind == "ws2812" and any(values.get(key) != value for key, _, value in wanted):
        detail = "the core clock is not pinned, so WS2812s flicker under load"
        yield Problem(part, "core-clock", detail, BOOT_SETTINGS)


def _is_spi_on(lines: list[str]) -> bool:
    """The last word on it counts, and a parameter with no value is on."""
    parameters = ",".join(line.partition("=")[2] for line in lines if line.startswith("dtparam="))
    values = dict(each.partition("=")[::2] for each in parameters.split(","))
    return values.get("spi") in ("", "on", "1", "yes", "true")


def check_screen(machine: Machine) -> Iterator[Problem]:
    part, cards = Part.SCREEN.value, machine.root / "sys/class/drm"
    states = [machine.read(path) for path in cards.glob("card*-*/status")]
    if not states:
        remedy = "load the overlay vc4-kms-v3d in /boot/firmware/config.txt, and reboot"
        yield Problem(part, "no-graphics-driver", "the kernel has no display driver", remedy)
    elif "connected" not in states:
        remedy = "switch off, check the screen's cable and power, and switch on again"
        yield Problem(part, "no-panel", "no screen is connected", remedy)
    ours = machine.unit().get("MainPID")
    for process, name in machine.holders("/dev/dri/card").items():
        if process != ours and name not in BYSTANDERS:
            remedy = "stop it. For a desktop: `sudo systemctl set-default multi-user.target`"
            yield Problem(
                part, "screen-taken", f"{name} (process {process}) has the screen", remedy
            )


def check_power(machine: Machine) -> Iterator[Problem]:
    if is_voltage_low(machine.root):
        yield low_voltage()
    with suppress(PermissionError):  # on Bookworm only root may look
        if (
            machine.unit().get("LoadState") == "loaded"
            and not (machine.root / POLKIT_RULE).exists()
        ):
            detail = "the box may not switch itself off"
            yield Problem(Part.POWER.value, "no-polkit-rule", detail, REINSTALL)


def low_voltage() -> Problem:
    remedy = "use the official supply and a short cable, or lower matrix.max_current_ma"
    return Problem(Part.POWER.value, "low-voltage", "the supply's voltage is too low", remedy)


def check_storage(data: Path) -> Iterator[Problem]:
    part, path = Part.STORAGE.value, data / FILE_NAME
    nearest = next(folder for folder in (data, *data.parents) if folder.exists())
    if os.statvfs(nearest).f_flag & os.ST_RDONLY:
        remedy = "the SD card may be failing: copy what you want to keep, and replace it"
        yield Problem(part, "card-read-only", f"{nearest} is read-only", remedy)
    elif (free := shutil.disk_usage(nearest).free) < NEARLY_FULL_BYTES:
        yield Problem(
            part, "card-full", f"only {free // 1_000_000} MB are free", "delete something"
        )
    try:
        if path.exists() and (damage := rescue(path).damage):
            yield Problem(part, "store-damaged", damage, "restart the box, which then mends it")
    except database.NewerFormatError as error:
        yield Problem(part, "store-too-new", str(error), "install the newer Sketchbox again")
    except OSError as error:
        remedy = "run this with sudo" if os.geteuid() else "check the SD card"
        yield Problem(part, "not-checked", f"cannot read {path}: {error}", remedy)


def check_service(machine: Machine) -> Iterator[Problem]:
    unit = machine.unit()
    if unit.get("LoadState") == "loaded" and unit.get("ActiveState") != "active":
        remedy = "run `sudo systemctl start sketchbox`, and read `journalctl -u sketchbox`"
        yield Problem("service", "not-running", "the box is not running", remedy)
