"""Carries out one task. Each imports only what it needs, since a Pi is slow to load all."""

import logging
import subprocess
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

import msgspec
from msgspec.structs import replace

from device.durable import replace_whole
from device.errors import InputError
from device.phrases import phrase
from device.storage.database import OnProgress
from device.system import wiring
from device.system.config import Config
from device.upkeep import tasks
from device.upkeep.tasks import Finding, Outcome, Task
from drivers.power import SYSTEMCTL
from drivers.stick import mounted
from ui.cli.boot_files import are_boot_settings_behind
from ui.cli.jobs.on_stick import StickWork
from ui.cli.jobs.words import board_files, read_list

BOOT_SETTINGS_UNIT = "sketchbox-boot-settings.service"

log = logging.getLogger(__name__)


class Worker:
    def __init__(
        self,
        data: Path,
        folder: Path | None,
        load_config: Callable[[], Config],
        progress: OnProgress,
    ) -> None:
        """With a `folder` for the stick, this is the simulator.

        To cancel the work, `progress` raises KeyboardInterrupt.
        """
        self._data, self._folder = data, folder
        self._load_config, self._progress = load_config, progress

    def carry_out(self, task: Task) -> Outcome:
        """Return how it went. Bad input, a bad stick and being cancelled are outcomes too."""
        try:
            if isinstance(task, tasks.OnStick):
                return self._on_stick(task)
            if isinstance(task, tasks.ReadSentList):
                return read_list(task.content, task)
            if isinstance(task, tasks.MakeBoard):
                return Outcome(files=board_files(self._data, task.language, "a4", "letter"))
            return self._examine() if isinstance(task, tasks.Examine) else self._keep_wiring(task)
        except InputError as error:
            return Outcome(error.phrase, has_failed=True)

    def _on_stick(self, task: Task) -> Outcome:
        try:
            with nullcontext(self._folder) if self._folder else mounted() as root:
                outcome = StickWork(root, self._data, self._progress, self._report).carry_out(task)
        except OSError as error:
            log.warning("could not use the stick: %s", error)
            message = phrase(
                "The stick cannot be used. Was it pulled out? Nothing on the box is lost."
            )
            return Outcome(message, has_failed=True)
        return replace(outcome, can_take_out=True)

    def _report(self) -> str:
        from ui.cli.help_report import help_report

        return help_report(self._load_config, self._data, has_parts=not self._folder)

    def _examine(self) -> Outcome:
        if self._folder:
            return Outcome(phrase("The simulator has no parts to check."))
        from ui.cli.doctor.machine import Machine
        from ui.cli.doctor.report import examine

        found = examine(Machine(), self._load_config, self._data)
        return Outcome(
            findings=[Finding(p.detail, p.remedy, p.part * p.is_from_the_box) for p in found]
        )

    def _keep_wiring(self, task: tasks.KeepWiring) -> Outcome:
        try:
            replace_whole(self._data / wiring.FILE_NAME, msgspec.json.encode(task.choices))
        except OSError as error:
            raise InputError(
                phrase(
                    "This holds only until the box is switched off: the SD card cannot be written."
                )
            ) from error
        if self._folder or not are_boot_settings_behind(config := self._load_config()):
            return Outcome()
        subprocess.run([*SYSTEMCTL, "start", BOOT_SETTINGS_UNIT], check=False)
        if are_boot_settings_behind(config):
            raise InputError(phrase("The boot settings for this matrix could not be made."))
        return Outcome(needs_restart=True)
