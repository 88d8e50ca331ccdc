"""The real loop, with real processes for its jobs and a folder for the stick."""

import signal
import time

import pygame

from device.storage.archive import all_games
from device.storage.visiting import reading
from device.upkeep.upkeep import Upkeep
from drivers import stick
from drivers.absent import Absent
from drivers.clock import now_ms
from drivers.values import Stick
from tests import imago_table
from tests.gallery.doodles import HOUSE
from tests.rig import Rig
from tests.ui.box.test_simulator import drag
from ui.box import loop
from ui.box.app import App
from ui.box.simulator.window import Window
from ui.cli.starting import job_runner, started


def run_box(monkeypatch, data, folder, *steps):
    """Each step is a target to tap once it is there, or words to wait for."""
    apps, steps, deadline_s = [], list(steps), time.monotonic() + 120

    class Owner(Window):
        def wait(self, inbox, until_ms):
            assert time.monotonic() < deadline_s, steps
            app = apps[-1]
            targets = {target.name: target.rect.center for target in app.view.targets}
            if not steps:
                return [None]
            if steps[0] in targets and not app.page.has_just_come(now_ms() + 350):
                for event in drag(targets[steps.pop(0)]):
                    pygame.event.post(event)
            elif any(steps[0] == getattr(mark, "words", "")[:9] for mark in app.view.marks):
                del steps[0]
            return super().wait(inbox, now_ms() + 30)

    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(stick, "POLL_S", 0.02)
    monkeypatch.setattr(loop, "App", lambda *given: apps.append(App(*given)) or apps[-1])
    window, jobs = (
        Owner(bare=True, phone_server=Absent()),
        job_runner(data, "--folder", str(folder)),
    )
    hardware = window.hardware._replace(stick=stick.StickWatcher({Stick.READY: folder}), jobs=jobs)
    data.mkdir(exist_ok=True)
    with started(hardware) as inbox:
        folder.mkdir(exist_ok=True)
        loop.run(window, hardware, inbox, data, data, "home", None, Upkeep(jobs, None))
    with reading(data) as store:
        return len(all_games(store))


def test_a_backup_is_restored_on_an_empty_box_and_that_is_taken_back(monkeypatch, tmp_path):
    rig, folder = Rig(tmp_path), tmp_path / "usb"
    imago_table.start(rig)
    imago_table.play_turn(rig, 20_000, *HOUSE)
    rig.close()
    assert run_box(monkeypatch, tmp_path, folder, "back-up", "Saved as ") == 1
    restore = ("stick", "restore", "file-0", "restore", "Restored.")
    assert run_box(monkeypatch, tmp_path / "new", folder, *restore) == 1
    assert (
        run_box(
            monkeypatch,
            tmp_path / "new",
            folder,
            "stick",
            "restore",
            "kept-0",
            "restore",
            "Restored.",
        )
        == 0
    )
