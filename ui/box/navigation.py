"""Every screen of the box, and which of them is open."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from device.core import Core
from device.games.registry import CRASHES_TO_SET_ASIDE, GAMES, OPEN_GAME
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

# Each one's module under `ui.box.screens`, and its class.
SCREENS = {
    HOME: ("home", "Home"),
    **{kind: (f"{kind}.screen", kind.title()) for kind in GAMES},
    GALLERY: ("gallery", "Gallery"),
    DIE_AND_TIMER: ("die_and_timer", "DieAndTimer"),
    TOKEN_BOARD: ("token_board", "TokenBoard"),
    SKETCH: ("sketch", "Sketch"),
    OUR_WORDS: ("our_words", "OurWords"),
    SETTINGS: ("settings.screen", "Settings"),
    STICK: ("stick", "StickScreen"),
    FIRST_STEPS: ("settings.first_steps", "FirstSteps"),
}
CRASHES_TO_START_ON_HOME = 2  # in a row


def load_screens() -> None:
    """Load them all. The first picture waits only for its own, and no later tap should wait."""
    for name in SCREENS:
        _class_of(name)


def _class_of(name: str) -> Callable[..., Screen]:
    module, class_name = SCREENS[name]
    found: Callable[..., Screen] = getattr(import_module(f"ui.box.screens.{module}"), class_name)
    return found


class Navigation:
    def __init__(self, core: Core, first: str | None) -> None:
        """With no `first`, it opens the game that was being played, or else Home."""
        self._core = core
        self._screens: dict[str, Screen] = {}
        was_open = core.store.setting(OPEN_GAME, "")
        resumes = was_open in GAMES and core.crashes < CRASHES_TO_START_ON_HOME
        if (job := core.upkeep.stick_job) and isinstance(job.task, Restore) and not job.is_seen:
            first = STICK  # the box has just been built anew on that backup
        self.name = first or (was_open if resumes else HOME)
        if core.crashes >= CRASHES_TO_SET_ASIDE:  # so that the next boot does not go through it all
            core.store.save_setting(OPEN_GAME, "")
        self.screen.enter("")

    @property
    def screen(self) -> Screen:
        if (name := self.name) not in self._screens:
            lobby = [self._core.table.lobbies[name]] if name in GAMES else []
            self._screens[name] = _class_of(name)(self._core, self._open, *lobby)
        return self._screens[name]

    def follow_news(self) -> None:
        """Show a new stick, the end of work on one, or a phone's list, once nobody is playing."""
        upkeep, screen = self._core.upkeep, self.screen
        is_in_use = screen.page.keyboard and screen.page.keyboard.text
        if not screen.can_be_interrupted or is_in_use or screen.is_counting(self._core.now_ms):
            return
        if (sent := upkeep.sent) and upkeep.is_list_waiting:
            from ui.box.pages.word_list import Offer  # late, as the screens are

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
