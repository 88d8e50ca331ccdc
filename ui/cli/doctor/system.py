"""Checks that need no driver: libraries, groups, boot settings, screen, power and SD card."""

import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from device.phrases import phrase
from device.storage import database
from device.storage.data_folder import FILE_NAME
from device.storage.rescue import rescue
from device.storage.store import NEARLY_FULL_BYTES
from device.system import boot
from device.system.config import SPI_KINDS, Config
from drivers.power import is_voltage_low
from drivers.values import Part
from ui.cli.doctor.machine import Machine, Problem

REINSTALL = phrase("install again, with `sudo systemd/install.sh`")
BOOT_SETTINGS = phrase(
    "choose the matrix again in the settings, or run `sudo sketchbox boot-settings`, and restart"
)
ADD_OVERLAY = phrase("add `dtoverlay=vc4-kms-v3d` to config.txt on the SD card, and restart")
MAKE_ROOM = phrase("save the drawings to a stick, and delete old games in the gallery")
UPGRADE = phrase("install the newer Sketchbox again")
POLKIT_RULE = "usr/share/polkit-1/rules.d/50-sketchbox.rules"

SPI_PANELS = ("dtoverlay=ads7846", "dtoverlay=piscreen")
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
        lacking["Mesa DRI"] = "libgl1-mesa-dri"
    for name, package in lacking.items():
        remedy = (
            phrase("run `sudo apt-get install {package}`", package=package)
            if package
            else REINSTALL
        )
        yield Problem(
            "libraries", "missing-library", phrase("cannot find {name}", name=name), remedy
        )


def check_groups(machine: Machine, config: Config) -> Iterator[Problem]:
    wanted = ["gpio", "input", "video", "render"]
    wanted += ["spi"] if config.matrix.kind in SPI_KINDS else ["dialout"]
    user, lacked = machine.groups_lacked(wanted)
    for group in lacked:
        remedy = phrase(
            "run `sudo usermod -aG {group} {user}`, and restart the box", group=group, user=user
        )
        yield Problem(
            "groups",
            "missing-group",
            phrase("{user} is not in the group {group}", user=user, group=group),
            remedy,
        )


def check_boot_settings(machine: Machine, config: Config) -> Iterator[Problem]:
    lines, kind = machine.boot_lines, config.matrix.kind
    if lines is None:
        return
    part = "boot settings"
    if not any(line.startswith("dtoverlay=vc4-kms-v3d") for line in lines):
        remedy = ADD_OVERLAY
        yield Problem(part, "missing-overlay", phrase("the graphics overlay is not loaded"), remedy)
    if kind in SPI_KINDS and any(line.startswith(SPI_PANELS) for line in lines):
        detail = phrase("the overlay of the resistive panel takes the SPI bus")
        yield Problem(part, "spi-taken", detail, phrase("use an Adalight matrix with this panel"))
    elif kind in SPI_KINDS and not _is_spi_on(lines):
        yield Problem(part, "spi-off", phrase("SPI is switched off"), BOOT_SETTINGS)
    values = dict(line.partition("=")[::2] for line in lines)
    wanted = (line.partition("=") for line in boot.CORE_CLOCKS.get("".join(machine.models[:1]), ()))
    if kind == "ws2812" and any(values.get(key) != value for key, _, value in wanted):
        detail = phrase("the core clock is not pinned, so WS2812s flicker under load")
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
        remedy = ADD_OVERLAY
        yield Problem(
            part, "no-graphics-driver", phrase("the kernel has no display driver"), remedy
        )
    elif "connected" not in states:
        remedy = phrase("switch off, check the screen's cable and power, and switch on again")
        yield Problem(part, "no-panel", phrase("no screen is connected"), remedy)
    ours = machine.unit().get("MainPID")
    for process, name in machine.holders("/dev/dri/card").items():
        if process != ours and name not in BYSTANDERS:
            remedy = phrase(
                "stop it. For a desktop: `sudo systemctl set-default multi-user.target`"
            )
            yield Problem(
                part,
                "screen-taken",
                phrase("{name} (process {process}) has the screen", name=name, process=process),
                remedy,
            )


def check_power(machine: Machine) -> Iterator[Problem]:
    if is_voltage_low(machine.root):
        yield low_voltage()
    with suppress(PermissionError):  # on Bookworm only root may look
        if (
            machine.unit().get("LoadState") == "loaded"
            and not (machine.root / POLKIT_RULE).exists()
        ):
            detail = phrase("the box may not switch itself off")
            yield Problem(Part.POWER.value, "no-polkit-rule", detail, REINSTALL)


def low_voltage() -> Problem:
    remedy = phrase("use the official supply and a short cable, or lower matrix.max_current_ma")
    return Problem(
        Part.POWER.value, "low-voltage", phrase("the supply's voltage is too low"), remedy
    )


def check_storage(data: Path) -> Iterator[Problem]:
    part, path = Part.STORAGE.value, data / FILE_NAME
    nearest = next(folder for folder in (data, *data.parents) if folder.exists())
    if os.statvfs(nearest).f_flag & os.ST_RDONLY:
        remedy = phrase("the SD card may be failing: back up to a stick, and replace the card")
        yield Problem(
            part, "card-read-only", phrase("{name} is read-only", name=str(nearest)), remedy
        )
    elif (free := shutil.disk_usage(nearest).free) < NEARLY_FULL_BYTES:
        yield Problem(
            part,
            "card-full",
            phrase("only {count} MB are free", count=free // 1_000_000),
            MAKE_ROOM,
        )
    try:
        if path.exists() and (damage := rescue(path).damage):
            yield Problem(
                part,
                "store-damaged",
                phrase("what is saved is damaged ({how})", how=damage),
                phrase("restart the box, which then mends it"),
            )
    except database.NewerFormatError as error:
        yield Problem(
            part,
            "store-too-new",
            phrase("what is saved is from a newer Sketchbox ({how})", how=str(error)),
            UPGRADE,
        )
    except OSError as error:
        remedy = phrase("run this with sudo") if os.geteuid() else phrase("check the SD card")
        yield Problem(
            part,
            "not-checked",
            phrase("cannot read {name}: {how}", name=str(path), how=str(error)),
            remedy,
        )


def check_service(machine: Machine) -> Iterator[Problem]:
    unit = machine.unit()
    if unit.get("LoadState") == "loaded" and unit.get("ActiveState") != "active":
        remedy = phrase("run `sudo systemctl start sketchbox`, and read `journalctl -u sketchbox`")
        yield Problem("service", "not-running", phrase("the box is not running"), remedy)
