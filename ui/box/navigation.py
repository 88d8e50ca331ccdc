"""Every screen of the box, and which of them is open."""

from functools import partial

from device.core import Core
from device.games.registry import CRASHES_TO_SET_ASIDE, GAMES, OPEN_GAME, part_of
from device.upkeep.tasks import Restore
from ui.box.pages.screen import (
    DIE_AND_TIMER,
    FIRST_STEPS,
    GALLERY,
    HOME,
    OUR_WORDS,
    SETTINGS,
    SKETCH,
    STICK,
    TOKEN_BOARD,
    Screen,
)
from ui.box.pages.word_list import Offer
from ui.box.screens.die_and_timer import DieAndTimer
from ui.box.screens.gallery import Gallery
from ui.box.screens.home import Home
from ui.box.screens.our_words import OurWords
from ui.box.screens.settings.first_steps import FirstSteps
from ui.box.screens.settings.screen import Settings
from ui.box.screens.sketch import Sketch
from ui.box.screens.stick import StickScreen
from ui.box.screens.token_board import TokenBoard

TOOLS: dict[str, type[Screen]] = {
    DIE_AND_TIMER: DieAndTimer,
    TOKEN_BOARD: TokenBoard,
    SKETCH: Sketch,
    OUR_WORDS: OurWords,
    SETTINGS: Settings,
    STICK: StickScreen,
    FIRST_STEPS: FirstSteps,
}
SCREEN_NAMES = (HOME, *GAMES, GALLERY, *TOOLS)
CRASHES_TO_START_ON_HOME = 2  # in a row


class Navigation:
    def __init__(self, core: Core, first: str | None) -> None:
        """With no `first`, it opens the game that was being played, or else Home."""
        self._core = core
        games = {
            kind: part_of(kind, "ui.box.screens.{}.screen", kind.title())(core, self._open, lobby)
            for kind, lobby in core.table.lobbies.items()
        }
        self.screens: dict[str, Screen] = {
            HOME: Home(core, self._open, games),
            GALLERY: Gallery(core, self._open, games),
            **games,
            **{name: kind(core, self._open) for name, kind in TOOLS.items()},
        }
        was_open = core.store.setting(OPEN_GAME, "")
        resumes = was_open in games and core.crashes < CRASHES_TO_START_ON_HOME
        if (job := core.upkeep.stick_job) and isinstance(job.task, Restore) and not job.is_seen:
            first = STICK  # the box has just been built anew on that backup
        self.name = first or (was_open if resumes else HOME)
        if core.crashes >= CRASHES_TO_SET_ASIDE:  # so that the next boot does not go through it all
            core.store.save_setting(OPEN_GAME, "")
        self.screen.enter("")

    @property
    def screen(self) -> Screen:
        return self.screens[self.name]

    def follow_news(self) -> None:
        """Show a new stick, the end of work on one, or a phone's list, once nobody is playing."""
        upkeep, screen = self._core.upkeep, self.screen
        is_in_use = screen.page.keyboard and screen.page.keyboard.text
        if not screen.can_be_interrupted or is_in_use or screen.is_counting(self._core.now_ms):
            return
        if (sent := upkeep.sent) and upkeep.is_list_waiting:
            if not any(isinstance(page, Offer) for page in screen.overlays):
                assert sent.listing
                settle = partial(upkeep.settle, sent)
                screen.show(Offer(screen, sent.path, sent.listing, sent.sender, settle))
        elif upkeep.has_stick_news:
            self._open(STICK)

    def _open(self, name: str) -> None:
        left = self.name
        if name != left:
            self.screen.page.leave()
            self.screen.exit()
            self.name = name
            if name in GAMES or left in GAMES:
                self._core.store.save_setting(OPEN_GAME, name if name in GAMES else "")
            self.screen.enter(left)
