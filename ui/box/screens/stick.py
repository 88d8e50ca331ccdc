"""The USB stick: all that can be saved to one, and taken from one."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import PurePosixPath

from device.upkeep import tasks
from device.upkeep.tasks import Outcome, Task
from device.upkeep.upkeep import Job
from device.words.areas import LANGUAGES
from drivers.values import Button, Stick
from ui.box.pages.menu import Caution, LongMenu, Menu, Option
from ui.box.pages.page import Page
from ui.box.pages.reading import Message
from ui.box.pages.screen import Screen
from ui.box.pages.word_list import Offer, ask_which
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, icon, tile
from ui.box.toolkit.fonts import Weight, legible
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_foot, draw_title
from ui.box.widgets.progress import draw_progress
from ui.text.languages import language_name
from ui.text.shortening import shortened
from ui.text.translation import _, said
from ui.text.word_lists import refusal


class StickScreen(Screen, Page):
    _focus: int | None = None

    @property
    def can_be_interrupted(self) -> bool:
        return not self.overlays

    def base_page(self) -> Page:
        return self

    def enter(self, coming_from: str) -> None:
        self._focus = None

    def keep_time(self, now_ms: int) -> int | None:
        upkeep = self.core.upkeep
        if upkeep.is_stick_new and not upkeep.is_list_waiting:
            self.dismiss_all()  # they were about another stick
        upkeep.is_stick_new = False
        if (job := upkeep.stick_job) and job.outcome and not job.is_seen:
            job.is_seen = True
            self._follow(job, job.outcome)
        return super().keep_time(now_ms)

    def draw(self, view: View) -> None:
        upkeep = self.core.upkeep
        home, _corner, rest = draw_title(view, _("USB stick"))
        if not self._is_restoring:
            self.home_button(view, home)
        if upkeep.stick_job and upkeep.is_stick_busy:
            self._draw_work(view, rest, upkeep.stick_job)
        elif upkeep.stick is Stick.READY:
            self._draw_offers(view, rest)
        else:
            words = _("Plug a USB stick into the box.")
            if upkeep.stick is Stick.UNREADABLE:
                words = _("The box cannot read this stick. It takes FAT32 and exFAT.")
            picture, line = rest.centre(rest.width - 24, 240).rows(2)
            icon(view, picture, icons.STICK, theme.MUTED, 100)
            view.text(line, words, 26)

    def peek(self, at_ms: int) -> None:
        self._focus = 0 if self._focus is None else (self._focus + 1) % len(self._offers())

    def go(self, at_ms: int) -> None:
        upkeep = self.core.upkeep
        if upkeep.is_stick_busy and not self.has_just_come(at_ms):
            self.back(at_ms)
        elif self._focus is not None and upkeep.stick is Stick.READY and not upkeep.is_stick_busy:
            self._offers()[self._focus].action()

    def roll(self, at_ms: int) -> None:
        if (
            (job := self.core.upkeep.stick_job)
            and not job.outcome
            and not self.has_just_come(at_ms)
        ):
            self.core.upkeep.cancel(job)

    def back(self, at_ms: int) -> None:
        if not self._is_restoring:
            self.go_home()

    @property
    def _is_restoring(self) -> bool:
        """A game that was played meanwhile would be replaced in mid-turn."""
        job = self.core.upkeep.stick_job
        return job is not None and not job.outcome and isinstance(job.task, tasks.Restore)

    def _offers(self) -> list[Option]:
        day = date.today().isoformat() if self.core.knows_date() else ""
        return [
            Option(
                "drawings", _("Save the drawings"), self._doing(tasks.SaveDrawings()), icons.PICTURE
            ),
            Option("add-list", _("Add a word list"), self._doing(tasks.FindLists()), icons.PLUS),
            Option("print", _("Save the Imagym board"), self._offer_boards, icons.GRID),
            Option("back-up", _("Back up"), self._doing(tasks.BackUp(day)), icons.OUT),
            Option("restore", _("Restore a backup"), self._doing(tasks.FindBackups()), icons.UNDO),
            Option(
                "report",
                _("Save a report, to ask for help"),
                self._doing(tasks.SaveReport()),
                icons.BULB,
            ),
        ]

    def _doing(self, task: Task) -> Callable[[], None]:
        return partial(self._begin, task)

    def _begin(self, task: Task) -> None:
        self.core.upkeep.begin(task)
        self.in_front_since_ms = self.core.now_ms

    def _draw_offers(self, view: View, box: Box) -> None:
        note, box = box.cut_bottom(34, 4)
        if words := self._take_out(self.core.upkeep.stick_job):
            view.text(note, words, 21, theme.GREEN)
        cells = box.grid(2, 3, 12) if view.is_portrait else box.grid(3, 2, 12)
        for number, ((name, label, action, symbol), cell) in enumerate(
            zip(self._offers(), cells, strict=True)
        ):
            colour = tile(
                view, name, cell, action, Look.MAIN if number == self._focus else Look.PLAIN
            )
            picture, words_box = cell.centre(cell.width - 20, 140).cut_top(60, 4)
            icon(view, picture, symbol, colour if number == self._focus else theme.AMBER, 48)
            view.text(words_box, label, 23, colour)

    def _draw_work(self, view: View, box: Box, job: Job) -> None:
        cancel = Choice("cancel", _("Cancel"), None if job.is_cancelled else Button.ROLL)
        box = draw_foot(view, box, _("Play meanwhile"), [cancel], is_ready=not self._is_restoring)
        headline, bar, note = box.centre(min(box.width - 24, 600), 240).rows(3)
        view.text(
            headline,
            _("Stopping…") if job.is_cancelled else _("One moment…"),
            36,
            weight=Weight.BLACK,
        )
        draw_progress(
            view, bar, job.progress.done / max(job.progress.total, 1) if job.progress else None
        )
        view.text(note, _("Leave the stick in."), 23, theme.AMBER)

    def _take_out(self, job: Job | None) -> str:
        is_free = not job or (job.outcome and job.outcome.can_take_out)
        return (
            _("You can take it out.") if is_free and self.core.upkeep.stick is Stick.READY else ""
        )

    def _follow(self, job: Job, outcome: Outcome) -> None:
        task, listing = job.task, outcome.listing
        if outcome.message:
            self._tell(said(outcome.message))
        elif job.is_cancelled:
            return
        elif isinstance(task, tasks.ReadList) and listing:
            if listing.choices:
                ask_which(
                    self, listing, lambda answer: self._begin(tasks.ReadList(task.path, answer))
                )
            elif listing.can_be_added:
                self.show(Offer(self, task.path, listing))
            else:
                self._tell(_("This list cannot be added.") + f"\n{refusal(listing)}")
        elif isinstance(task, tasks.FindLists):
            options = self._files(outcome.paths, lambda path: self._begin(tasks.ReadList(path)))
            nothing = _(
                "There is no word list on the stick. It can be a text file or a spreadsheet."
            )
            self._choose_from(_("Which word list?"), options, nothing)
        else:
            options = self._files(
                outcome.paths, lambda path: self._ask_to_restore(tasks.Restore(path))
            )
            for number, name in enumerate(outcome.kept):
                ask = partial(self._ask_to_restore, tasks.Restore(name, is_on_the_box=True))
                label = (
                    _("From before an earlier restore")
                    if number
                    else _("From before the last restore")
                )
                options.append(Option(f"kept-{number}", label, ask, _("Kept on the box")))
            self._choose_from(_("Which backup?"), options, _("There is no backup on the stick."))

    def _files(self, paths: list[str], take: Callable[[str], None]) -> list[Option]:
        return [
            Option(
                f"file-{number}",
                legible(shortened(PurePosixPath(path).name, 34)),
                partial(take, path),
                legible(shortened(path.rpartition("/")[0], 44)),
            )
            for number, path in enumerate(paths)
        ]

    def _choose_from(self, title: str, options: list[Option], nothing: str) -> None:
        self.show(LongMenu(self, title, options)) if options else self._tell(nothing)

    def _tell(self, words: str) -> None:
        self.show(Message(self, _("USB stick"), words, self._take_out(self.core.upkeep.stick_job)))

    def _offer_boards(self) -> None:
        first = self.core.preferences.language
        options = [
            Option(
                f"{code}-{paper.lower()}",
                f"{language_name(code)}, {label}",
                self._doing(tasks.SaveBoard(code, paper)),
            )
            for code in sorted(LANGUAGES, key=lambda code: code != first)
            for paper, label in (("a4", _("A4 paper")), ("letter", _("Letter paper")))
        ]
        self.show(Menu(self, _("Which board?"), options))

    def _ask_to_restore(self, task: tasks.Restore) -> None:
        note = _("What the box holds now is set aside.")
        options = [
            Option("keep", _("Leave the box as it is"), lambda: None),
            Option("restore", _("Restore this backup"), self._doing(task), note),
        ]
        self.show(Caution(self, _("Replace games, words and settings?"), options))
