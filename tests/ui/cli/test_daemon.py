"""The daemon as a real process, with a pty for its matrix and a socket for its systemd."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from queue import SimpleQueue

import pygame
import pytest

from device.system.config import BuzzerConfig, Config, MatrixConfig
from drivers.values import DARK, Part
from tests.device.storage.filling import released
from tests.watching import eventually
from ui.box import panel
from ui.box.viewport import Viewport

benches = pytest.importorskip("tests.drivers.real_benches", reason="needs Linux and evdev")

# The real daemon, kept away from the input devices and the pins of whoever runs the tests.
DAEMON = """
import pathlib, sys
from drivers.touch.evdev_touchscreen import EvdevTouchscreen
from ui.cli import main
EvdevTouchscreen.__init__.__defaults__ = (pathlib.Path("no-input"),)
sys.modules["lgpio"] = None
sys.exit(main())
"""


@pytest.mark.parametrize("video", ["dummy", "absent"])
def test_it_plays_on_with_missing_parts_and_sigterm_darkens_it(tmp_path, monkeypatch, video):
    with ExitStack() as stack:
        matrix, systemd = benches.MatrixBench(), benches.SystemBench()
        for bench in (matrix, systemd):
            bench.set_up(monkeypatch, tmp_path, stack)
            stack.callback(bench.driver.close)
        (tmp_path / "box.toml").write_text(f"matrix.port = '{matrix.port}'")
        settings = {"NOTIFY_SOCKET": systemd.address, "WATCHDOG_USEC": "200000"}
        daemon = subprocess.Popen(
            [sys.executable, "-c", DAEMON, "daemon", "--config", "box.toml", "--data", "data"],
            cwd=tmp_path,
            env=os.environ | settings | {"SDL_VIDEODRIVER": video},
            stderr=subprocess.PIPE,
            text=True,
        )
        stack.callback(daemon.kill)
        eventually(lambda: systemd.heard.count("WATCHDOG=1") > 30 and matrix.frame != DARK, 60)
        daemon.send_signal(signal.SIGTERM)
        log = daemon.communicate(timeout=30)[1].splitlines()
        assert (daemon.returncode, systemd.heard.count("READY=1"), matrix.frame) == (0, 1, DARK)
    parts = ["buttons", "buzzer", *["screen"] * (video == "absent"), "touchscreen"]
    assert sorted(line.partition(": not found")[0] for line in log) == parts


@pytest.fixture
def service(tmp_path, monkeypatch):
    """Start the daemon as systemd would, and return it once it is ready or has ended."""
    with ExitStack() as stack:
        systemd = benches.SystemBench()
        systemd.set_up(monkeypatch, tmp_path, stack)
        stack.callback(systemd.driver.close)
        (tmp_path / "box.toml").write_text("matrix.kind = 'none'")

        def start(bug=""):
            readies = systemd.heard.count("READY=1")
            daemon = subprocess.Popen(
                [sys.executable, "-c", bug + DAEMON, "daemon", "--config=box.toml", "--data=data"],
                cwd=tmp_path,
                env=os.environ | {"NOTIFY_SOCKET": systemd.address},
                stderr=subprocess.DEVNULL,
            )
            stack.callback(daemon.wait)
            stack.callback(daemon.kill)
            eventually(
                lambda: systemd.heard.count("READY=1") > readies or daemon.poll() is not None, 60
            )
            return daemon

        start.systemd = systemd
        yield start


def test_a_saved_game_that_crashes_the_box_is_reported_and_cannot_trap_it(service, tmp_path):
    released(tmp_path / "data", 3)
    bug = "import ui.box.screens.imagym.screen as s; s.Imagym.step_page = lambda screen: [][0]"
    assert [service(bug).poll() for _ in range(3)] == [1, 1, None]
    reports = sorted((tmp_path / "data" / "crashes").iterdir())
    assert ["IndexError" in report.read_text() for report in reports] == [True, True]


def test_the_watchdogs_signal_leaves_a_report_and_a_kill_does_not(service, tmp_path):
    for number in (signal.SIGABRT, signal.SIGKILL):
        daemon = service()
        daemon.send_signal(number)
        daemon.wait()
    service()
    (report,) = (tmp_path / "data" / "crashes").iterdir()
    assert "Fatal Python error: Aborted" in report.read_text()


def test_under_systemd_a_broken_configuration_is_a_fault_and_no_exit(service, tmp_path):
    (tmp_path / "box.toml").write_text("matrix.kind = 'neon'")
    assert service().poll() is None
    wanted = "configuration: not working: box.toml: matrix.kind: must be one of"
    assert eventually(lambda: any(wanted in heard for heard in service.systemd.heard))


def test_a_screen_that_comes_late_is_taken_up(monkeypatch):
    monkeypatch.setattr(panel, "RETRY_MS", 0)
    monkeypatch.setattr(panel, "SDL_SETTINGS", {})
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")
    pygame.display.quit()
    screen, reports = panel.Panel(None), []
    screen.start(reports.append)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    screen.wait(SimpleQueue(), 1)
    assert screen.viewport.picture is pygame.display.get_surface()
    assert [(part, bool(fault)) for part, fault in reports] == [
        (Part.SCREEN, True),
        (Part.SCREEN, False),
    ]
    screen.close()


def test_a_portrait_panel_comes_up_landscape():
    assert Viewport(pygame.Surface((720, 1280)), None).picture.size == (1280, 720)


def test_parts_that_the_box_lacks_report_nothing():
    from ui.cli.assembly import Assembly

    hardware = Assembly(Config(buzzer=BuzzerConfig("none"), matrix=MatrixConfig("none"))).hardware
    reports = []
    for driver in (hardware.buzzer, hardware.matrix):
        driver.start(reports.append)
    hardware.buzzer.play(())
    hardware.matrix.show(DARK)
    for driver in hardware.drivers:
        driver.close()
    assert reports == []
