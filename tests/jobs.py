"""The box's jobs with their real code, in the test's own process, and a folder for the stick."""

import shutil

import msgspec

from device.system.config import Config
from device.upkeep.tasks import Progress, Task
from drivers.values import FromJob, Stick, StickChange
from tests.watching import eventually
from ui.cli.jobs.worker import Worker


class Jobs:
    """Each waits until `finish`, so that the test decides what happens meanwhile."""

    def __init__(self, rig):
        self._rig, self.stick = rig, rig.folder / "stick"
        self.waiting, self.cancelled = {}, set()
        self.meanwhile = lambda done, total: None

    def start(self, emit):
        self._emit = emit

    def close(self):
        pass

    def begin(self, number, task):
        self.waiting[number] = msgspec.json.decode(task, type=Task)

    def cancel(self, number):
        self.cancelled.add(number)

    def tell(self, message, number=None):
        self._emit(FromJob(number or next(iter(self.waiting)), msgspec.json.encode(message)))
        self._rig.step()

    def answer(self, outcome):
        """End the first job in that way, without doing it."""
        self.tell(outcome)
        del self.waiting[next(iter(self.waiting))]
        self._rig.wait(800)

    def finish(self):
        while self.waiting:
            number = next(iter(self.waiting))
            eventually(lambda: self._rig.store.is_settled)

            def progress(done, total, number=number):
                self.tell(Progress(done, total), number)
                self.meanwhile(done, total)
                if number in self.cancelled:
                    raise KeyboardInterrupt

            worker = Worker(self._rig.folder, self.stick, Config, progress)
            self.answer(worker.carry_out(self.waiting[number]))

    def plug(self, files=(), stick=Stick.READY):
        self.stick.mkdir(exist_ok=True)
        for name, content in dict(files).items():
            (self.stick / name).parent.mkdir(parents=True, exist_ok=True)
            (self.stick / name).write_bytes(
                content.encode() if isinstance(content, str) else content
            )
        self._emit(StickChange(stick, is_new=True))
        self._rig.wait(800)

    def pull(self):
        shutil.rmtree(self.stick)
        self._emit(StickChange(Stick.ABSENT, is_new=True))
        self._rig.step()
