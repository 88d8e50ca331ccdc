"""Home: what the box can do, and anything that is wrong with it."""

from functools import partial
from itertools import accumulate

from device.games.registry import GAMES
from drivers.values import Fault, Part, Stick
from ui.box.pages.phones import PhonesPage, phones_label
from ui.box.pages.poster import Poster, poster_of
from ui.box.pages.screen import (
    DIE_AND_TIMER,
    FIRST_STEPS,
    GALLERY,
    OUR_WORDS,
    SETTINGS,
    SKETCH,
    STICK,
    TOKEN_BOARD,
)
from ui.box.pages.tool_screen import ToolScreen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, tile
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets import doodles
from ui.box.widgets.notices import draw_notice, line_height, notice_height
from ui.box.widgets.timer import draw_timer_button
from ui.text.translation import _

SPACING = 14
SMALLEST_DOODLE = 50  # notices can leave less
TOOL_HEIGHT = 112
MOST_NOTICES = 5


class Home(ToolScreen):
    can_be_interrupted = True
    _focus: str | None = None  # the screen that GO opens

    def enter(self, coming_from: str) -> None:
        self._focus = coming_from if coming_from in GAMES else None

    def draw(self, view: View) -> None:
        title, rest = view.area.inset(12, 6).cut_top(52)
        settings, title = title.cut_right(60)
        look = Look.MAIN if self._focus == SETTINGS else Look.PLAIN
        button(
            view,
            SETTINGS,
            settings,
            partial(self.open_screen, SETTINGS),
            symbol=icons.SLIDERS,
            look=look,
        )
        phones, title = title.cut_right(60 if view.is_portrait else 170)
        label = "" if view.is_portrait else phones_label(self.core.phones)
        look = Look.CHOSEN if self.core.phones.is_on else Look.PLAIN
        show = partial(self.show, PhonesPage(self))
        button(view, "phones", phones, show, label=label, symbol=icons.PHONE, look=look, size=19)
        if self.core.upkeep.stick is not Stick.ABSENT and not (view.is_portrait and self._is_new):
            stick, title = title.cut_right(60)
            button(view, STICK, stick, partial(self.open_screen, STICK), symbol=icons.STICK)
        self._draw_title(view, title)
        for part, fault in self._worst_faults(view):
            notice, rest = rest.cut_top(notice_height(view, part, fault), 6)
            draw_notice(view, notice, part, fault)
        height = min(TOOL_HEIGHT, 0.3 * rest.height / (2 if view.is_portrait else 1) + 4)
        tools, rest = rest.cut_bottom(2 * height + SPACING if view.is_portrait else height, SPACING)
        split = Box.rows if view.is_portrait else Box.columns
        for name, box in zip(GAMES, split(rest, len(GAMES), SPACING), strict=True):
            self._draw_game(view, box, name, poster_of(self.core, name))
        self._draw_tools(view, tools)

    def peek(self, at_ms: int) -> None:
        """Step through the games and the settings, for when touch is missing or wrong."""
        stops = [None, *GAMES, SETTINGS, *[FIRST_STEPS] * self._is_new]
        if not self.core.timer.countdown.is_under_way(at_ms):
            self._focus = stops[(stops.index(self._focus) + 1) % len(stops)]

    def go(self, at_ms: int) -> None:
        if self._focus:
            self.open_screen(self._focus)
        else:
            super().go(at_ms)

    @property
    def _is_new(self) -> bool:
        """Whether to offer the first steps. Once a game has been started, the box is in use."""
        lobbies = self.core.table.lobbies.values()
        return self.core.preferences.is_new and not any(lobby.key for lobby in lobbies)

    def _draw_title(self, view: View, box: Box) -> None:
        if self.core.timer.countdown.is_under_way(view.now_ms):
            draw_timer_button(view, box.cut_right(min(box.width, 330))[0], self.core.timer)
        elif self._is_new:
            skip, box = box.cut_right(52, 4)
            look = Look.MAIN if self._focus == FIRST_STEPS else Look.CHOSEN
            label = _("New box? Set it up")
            button(
                view,
                FIRST_STEPS,
                box,
                partial(self.open_screen, FIRST_STEPS),
                label=label,
                look=look,
            )
            button(view, "not-now", skip, self._decline, symbol=icons.CROSS)
        else:
            view.text(box, _("What shall we play?"), 33, weight=Weight.BLACK, align=Align.LEFT)

    def _decline(self) -> None:
        self._focus = None
        self.core.prefer(is_new=False)

    def _worst_faults(self, view: View) -> list[tuple[Part, Fault]]:
        """As many as leave room for the games. The others show once those are mended."""
        faults = sorted(self.core.faults.items(), key=lambda known: -list(Part).index(known[0]))
        heights = accumulate(notice_height(view, *known) for known in faults)
        most = MOST_NOTICES * line_height(view)
        return [known for known, height in zip(faults, heights, strict=True) if height <= most]

    def _draw_game(self, view: View, box: Box, name: str, poster: Poster) -> None:
        is_focus = name == self._focus
        tile(view, name, box, partial(self.open_screen, name), Look.MAIN if is_focus else Look.CARD)
        faint = theme.INK if is_focus else theme.FAINT_INK
        words, above = box.inset(20, 14).cut_bottom(70, 0)
        title, blurb = words.cut_top(46, 0)
        side = min(above.height + title.height, 0.48 * above.width)
        if side >= SMALLEST_DOODLE:
            doodle = above.cut_right(side)[0].cut_top(side)[0]
            view.art(doodle, poster.doodle)
            title = title.cut_right(side, 0)[1]
        if above.height >= 24:
            players = above.cut_top(24)[0].cut_right(side, 0)[1]
            fewest, most = poster.players
            span = _("{fewest}–{most} players").format(fewest=fewest, most=most)
            view.text(players, span, 17, faint, Weight.MEDIUM, Align.LEFT)
        view.text(title, poster.title, 38, theme.INK, Weight.BLACK, Align.LEFT)
        line, weight = (poster.progress, Weight.BOLD) if poster.progress else (poster.blurb, None)
        view.text(blurb, line, 19, faint, weight or Weight.MEDIUM, Align.LEFT)

    def _draw_tools(self, view: View, box: Box) -> None:
        tools = (
            (DIE_AND_TIMER, _("Die & timer"), doodles.DIE),
            (TOKEN_BOARD, _("Token board"), doodles.TOKENS),
            (SKETCH, _("Sketch pad"), doodles.SQUIGGLE),
            (GALLERY, _("Gallery"), doodles.FRAMED),
            (OUR_WORDS, _("Our words"), doodles.WORD_CARDS),
        )
        cells = box.columns(len(tools), SPACING)
        if view.is_portrait:
            upper, lower = box.rows(2, SPACING)
            cells = [*upper.columns(2, SPACING), *lower.columns(3, SPACING)]
        for (name, label, doodle), cell in zip(tools, cells, strict=True):
            colour = tile(view, name, cell, partial(self.open_screen, name))
            words, picture = cell.inset(6, 0.1 * cell.height).cut_bottom(26, 4)
            view.art(picture.centre(min(picture.height, 48)), doodle)
            view.text(words, label, 20, colour, Weight.MEDIUM)
