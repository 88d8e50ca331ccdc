"""What is known of the stick, of the jobs that are running, and of the wiring."""

import itertools

import msgspec
from msgspec import Struct

from device.phrases import phrase
from device.system.config import SPI_KINDS
from device.system.wiring import Wiring
from device.upkeep.tasks import (
    KeepWiring,
    OnStick,
    Outcome,
    Progress,
    ReadSentList,
    Task,
)
from device.words.listing import Listing
from drivers.ports import JobRunner
from drivers.values import FromJob, Stick, StickChange


class Job(Struct):
    number: int
    task: Task
    progress: Progress | None = None
    outcome: Outcome | None = None
    is_cancelled: bool = False
    is_seen: bool = False  # its outcome has been shown


class SentList(Struct):
    """A word list from a phone, on its way to being confirmed on the box."""

    token: str
    sender: str
    task: ReadSentList
    job: Job
    is_offered: bool = False  # the phone has done its part
    is_added: bool | None = None  # once the box has decided

    @property
    def path(self) -> str:
        return self.task.path

    @property
    def listing(self) -> Listing | None:
        return self.job.outcome.listing if self.job.outcome else None


class Upkeep:
    def __init__(self, runner: JobRunner, wiring: Wiring | None) -> None:
        """With a broken configuration there is no `wiring`."""
        self.wiring, self._has_new_boot_settings = wiring, False
        self.stick, self.is_stick_new = Stick.ABSENT, False
        self.stick_job: Job | None = None  # the latest of each
        self.wiring_job: Job | None = None
        self.sent: SentList | None = None
        self.version = 0  # counts the changes that a phone may show
        self._runner, self._numbers = runner, itertools.count(1)
        self._running: dict[int, Job] = {}

    @property
    def needs_restart(self) -> bool:
        is_on_spi = self.wiring is not None and self.wiring.config.matrix.kind in SPI_KINDS
        return is_on_spi and self._has_new_boot_settings

    @property
    def is_stick_busy(self) -> bool:
        return self.stick_job is not None and self.stick_job.outcome is None

    @property
    def has_stick_news(self) -> bool:
        job = self.stick_job
        return self.is_stick_new or bool(job and job.outcome and not job.is_seen)

    def begin(self, task: Task) -> Job:
        """Begin it, unless the stick is busy or its like is running. Return the job that is."""
        if isinstance(task, OnStick) and self.stick_job and self.is_stick_busy:
            return self.stick_job
        if same := [
            job for job in self._running.values() if job.task == task and not job.is_cancelled
        ]:
            return same[0]
        job = Job(next(self._numbers), task)
        self._running[job.number], self.version = job, self.version + 1
        if isinstance(task, OnStick):
            self.stick_job = job
        self._runner.begin(job.number, msgspec.json.encode(task))
        return job

    def cancel(self, job: Job) -> None:
        job.is_cancelled = True
        self._runner.cancel(job.number)

    def keep_wiring(self) -> None:
        """Save the choices, and make the boot settings that they need. One job at a time does."""
        if self.wiring and (not self.wiring_job or self.wiring_job.outcome):
            self.wiring_job = self.begin(KeepWiring(self.wiring.choices))

    def take_list(self, token: str, sender: str, task: ReadSentList) -> None:
        """Read what a phone has sent, unless a list is waiting on the box."""
        if self.is_list_waiting:
            return
        if self.sent:
            self.cancel(self.sent.job)
        self.sent = SentList(token, sender, task, self.begin(task))

    @property
    def is_list_waiting(self) -> bool:
        return bool(self.sent and self.sent.is_offered and self.sent.is_added is None)

    def offer(self, sent: SentList) -> None:
        sent.is_offered, self.version = True, self.version + 1

    def settle(self, sent: SentList, is_added: bool) -> None:
        sent.is_added, self.version = is_added, self.version + 1

    def take(self, event: StickChange | FromJob) -> None:
        if isinstance(event, FromJob):
            self._hear(self._running.get(event.number), event.line)
            return
        self.stick, self.is_stick_new = (
            event.stick,
            event.is_new and event.stick is not Stick.ABSENT,
        )
        if event.is_new and self.stick_job and self.is_stick_busy:
            self._runner.cancel(self.stick_job.number)  # it must not go on with another stick
        elif self.is_stick_new and (job := self.stick_job) and job.outcome:
            is_untold = job.outcome.message and not job.is_seen
            self.stick_job = job if is_untold else None

    def _hear(self, job: Job | None, line: bytes) -> None:
        if not job:
            return
        try:
            message = msgspec.json.decode(line, type=Progress | Outcome)
        except (ValueError, msgspec.DecodeError):
            if line:  # some library's own words
                return
            message = Outcome(phrase("That did not work. Try again."), has_failed=True)
        if isinstance(message, Progress):
            job.progress = message
            return
        job.outcome, self.version = message, self.version + 1
        del self._running[job.number]
        if isinstance(job.task, KeepWiring) and self.wiring:
            self._has_new_boot_settings |= message.needs_restart
            if job.task.choices != self.wiring.choices:
                self.keep_wiring()
