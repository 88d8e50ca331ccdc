"""The box's Wi-Fi: making one of its own, joining one, and its country."""

from collections.abc import Callable
from functools import partial

from drivers.values import Button, Network, WifiProblem, WifiTask
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.toolkit import icons, theme
from ui.box.toolkit.buttons import Look, button
from ui.box.toolkit.fonts import Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_back_title, draw_foot
from ui.box.widgets.keyboard import SIGNS, Keyboard
from ui.box.widgets.pager import Pager
from ui.text.shortening import shortened
from ui.text.translation import _

ROW = theme.SMALLEST_TARGET + 1
LONGEST_PASSWORD = 64


class WifiPage(Page):
    def __init__(self, screen: Screen) -> None:
        self._screen, self._phones, self._wifi = screen, screen.core.phones, screen.core.phones.wifi
        self._pager = Pager()
        if not self._wifi.has_hotspot:
            self._wifi.ask(WifiTask.SCAN)

    def draw(self, view: View) -> None:
        wifi = self._wifi
        corner, rest = draw_back_title(view, _("Wi-Fi"))
        self._screen.home_button(view, corner)
        country = _("Country: {code}").format(code=wifi.country or "?")
        own = _("End its own Wi-Fi") if wifi.has_hotspot else _("Make its own Wi-Fi")
        others = [
            Choice("country", country, None if wifi.busy_with else self._ask_country),
            Choice("hotspot", own, None if wifi.busy_with else self._switch_hotspot),
        ]
        rest = draw_foot(view, rest, _("Done"), others)
        status, rest = rest.cut_top(56, 4)
        is_problem = not wifi.busy_with and wifi.last and wifi.last.problem
        view.text(
            status, self._status(), 20, theme.AMBER if is_problem else theme.MUTED, Weight.MEDIUM
        )
        if wifi.has_hotspot:
            return
        arrows, rest = rest.cut_bottom(ROW, 4)
        cells = rest.grid(2 - view.is_portrait, int((rest.height + 4) // (ROW + 4)), 4)
        shown = self._pager.draw(view, arrows, wifi.networks, len(cells))
        for number, (network, cell) in enumerate(zip(shown, cells, strict=False)):
            join = None if wifi.busy_with else partial(self._choose, network)
            symbol, look = (icons.TICK, Look.CHOSEN) if network.is_joined else ("", Look.PLAIN)
            label = shortened(network.name, 24)
            button(
                view,
                f"network-{number}",
                cell,
                join,
                label=label,
                symbol=symbol,
                look=look,
                size=20,
            )

    def go(self, at_ms: int) -> None:
        if not self.has_just_come(at_ms):
            self._screen.dismiss()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    def _status(self) -> str:
        wifi = self._wifi
        if wifi.busy_with:
            return (
                _("Looking for networks…") if wifi.busy_with is WifiTask.SCAN else _("One moment…")
            )
        if wifi.last and wifi.last.problem:
            return _explain(wifi.last.task, wifi.last.problem)
        if wifi.has_hotspot:
            return _("The box has its own Wi-Fi. It has no internet, and ends with the phones.")
        if wifi.last and wifi.last.task is WifiTask.JOIN:
            return _("The box has joined that Wi-Fi, and will again by itself.")
        return _("Tap a Wi-Fi to join it, or let the box make its own.")

    def _switch_hotspot(self) -> None:
        if self._wifi.has_hotspot:
            self._phones.end_hotspot()
            self._wifi.ask(WifiTask.SCAN)
        else:
            self._phones.make_hotspot()

    def _choose(self, network: Network) -> None:
        def join(password: str) -> None:
            self._phones.end_hotspot()
            self._wifi.ask(WifiTask.JOIN, network.name, password)

        if not network.has_password:
            join("")
            return
        keyboard = Keyboard("", LONGEST_PASSWORD, more=SIGNS)
        title = shortened(network.name, 24)
        self._screen.show(_Typing(self._screen, title, _("Type its password"), keyboard, join))

    def _ask_country(self) -> None:
        def keep(code: str) -> None:
            self._wifi.ask(WifiTask.COUNTRY, code.upper())

        prompt = _("Two letters, such as GB, US, FR or CA")
        self._screen.show(_Typing(self._screen, _("Country"), prompt, Keyboard("", 2), keep))


class _Typing(Page):
    is_private = True
    keyboard: Keyboard

    def __init__(
        self,
        screen: Screen,
        title: str,
        prompt: str,
        keyboard: Keyboard,
        keep: Callable[[str], None],
    ) -> None:
        self._screen, self._title, self._prompt = screen, title, prompt
        self.keyboard, self._keep = keyboard, keep

    def draw(self, view: View) -> None:
        corner, rest = draw_back_title(view, self._title)
        self._screen.home_button(view, corner)
        field, rest = rest.cut_top(theme.BUTTON_HEIGHT)
        self.keyboard.draw_field(view, field, self._prompt)
        main = self.keyboard.draw_keys(view, rest)
        button(view, "go", main, Button.GO, label=_("Done"), look=Look.MAIN, size=23)

    def go(self, at_ms: int) -> None:
        self._screen.dismiss()
        if self.keyboard.text:
            self._keep(self.keyboard.text)

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()


def _explain(task: WifiTask, problem: WifiProblem) -> str:
    if problem is WifiProblem.NO_RADIO:
        return _("This box has no Wi-Fi.")
    if problem is WifiProblem.NO_COUNTRY:
        return _("The Wi-Fi stays off until you have set the country.")
    if task is WifiTask.COUNTRY and problem is WifiProblem.BAD_REQUEST:
        return _("No country has those two letters.")
    if task is WifiTask.JOIN:
        return _("The box could not join. Check the password.")
    return _("That did not work. Try again.")
