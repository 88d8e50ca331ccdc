"""Switching phones on, the code that they join by, and who has joined."""

from functools import partial

from device.phones.party import Phones
from device.phones.seating import Guest
from drivers.values import Part
from ui.box.pages.menu import Caution, Menu, Option
from ui.box.pages.page import Page
from ui.box.pages.screen import Screen
from ui.box.pages.wifi import WifiPage
from ui.box.toolkit import theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import tile
from ui.box.toolkit.fonts import Align, Weight
from ui.box.toolkit.view import View
from ui.box.widgets.frame import Choice, draw_back_title, draw_foot
from ui.box.widgets.pager import Pager
from ui.box.widgets.qr_code import draw_qr_code
from ui.box.widgets.sides import token_art
from ui.text.seats import seats_of
from ui.text.shortening import shortened
from ui.text.translation import _

ROW = theme.SMALLEST_TARGET + 1


def phones_label(phones: Phones) -> str:
    count = len(phones.guests)
    return _("Phones: {count}").format(count=count) if phones.is_on else _("Phones")


class PhonesPage(Page):
    def __init__(self, screen: Screen, game: str = "") -> None:
        """With the key of a `game`, the code leads to that game's drawings."""
        self._screen, self._game = screen, game
        self._core, self._phones = screen.core, screen.core.phones
        self._pager = Pager()

    def draw(self, view: View) -> None:
        title = _("Take the drawings home") if self._game else _("Phones")
        corner, rest = draw_back_title(view, title)
        self._screen.home_button(view, corner)
        if not self._phones.party:
            self._draw_off(view, draw_foot(view, rest, _("Switch phones on")))
            return
        off = Choice("phones-off", _("Switch phones off"), self._offer_to_switch_off)
        wifi = Choice("wifi", _("Wi-Fi"), lambda: self._screen.show(WifiPage(self._screen)))
        rest = draw_foot(view, rest, _("Done"), [off, *[wifi] * self._phones.wifi.is_fitted])
        hotspot = self._phones.party.hotspot if self._phones.wifi.has_hotspot else None
        width = 0.66 * rest.width if hotspot else min(rest.height, 0.45 * rest.width)
        code, rest = rest.cut_top(290) if view.is_portrait else rest.cut_left(width, 16)
        self._draw_code(view, self._draw_hotspot(view, code, *hotspot) if hotspot else code)
        if self._game:
            words = _("Scan this with a phone that is on the same Wi-Fi as the box.")
            view.text(rest.inset(12), words, 24, theme.WHITE, Weight.MEDIUM)
            return
        screen, rest = rest.cut_bottom(70 if rest.width < 300 else 48, 4)
        if self._phones.host:
            words = _("For a big screen, open {address} and type {code}")
            words = words.format(address=self._phones.host, code=self._phones.party.code)
            view.text(screen, words, 18, theme.MUTED, Weight.MEDIUM)
        self._draw_guests(view, rest)

    def come_to_front(self) -> None:
        if self._game:
            self._phones.share_game(self._game)

    def go(self, at_ms: int) -> None:
        if not self._phones.is_on:
            self._phones.switch_on()
            self.come_to_front()
            self.in_front_since_ms = at_ms
        elif not self.has_just_come(at_ms):
            self._screen.dismiss()

    def back(self, at_ms: int) -> None:
        self._screen.dismiss()

    def _draw_off(self, view: View, box: Box) -> None:
        gain, need = box.centre(min(box.width - 16, 640), min(box.height, 300)).rows(2)
        words = _("Everyone draws at once, and secrets stay in the hand. No app is needed.")
        view.text(gain, words, 30, weight=Weight.BLACK)
        words = _("Phones reach the box by Wi-Fi. Use one that you trust, or the box’s own.")
        view.text(need, words, 21, theme.MUTED, Weight.MEDIUM)

    def _draw_hotspot(self, view: View, box: Box, name: str, password: str) -> Box:
        """Draw the first of two codes and both captions, and return the place of the second."""
        captions, codes = box.cut_bottom(84, 0)
        (first, second), (wifi, page) = captions.columns(2), codes.columns(2)
        draw_qr_code(view, wifi, f"WIFI:T:WPA;S:{name};P:{password};;")  # neither needs escaping
        words = _("1. Join {name}, password {password}").format(name=name, password=password)
        view.text(first, words, 18, theme.WHITE, Weight.MEDIUM)
        words = _("2. Stay connected if the phone asks, and scan this.")
        view.text(second, words, 18, theme.WHITE, Weight.MEDIUM)
        return page

    def _draw_code(self, view: View, box: Box) -> None:
        if address := self._phones.address:
            draw_qr_code(view, box, f"{address}#{self._game}" if self._game else address)
            return
        words = _("Looking for the box’s network…")
        if self._phones.wifi.is_fitted:
            words += "\n" + _("If it has none, tap Wi-Fi.")
        if Part.PHONES in self._core.faults:
            words = _("The box cannot serve phones. It keeps trying.")
        view.plate(box.fit(), theme.PANEL)
        view.text(box.fit().inset(16), words, 22, theme.MUTED, Weight.MEDIUM)

    def _draw_guests(self, view: View, box: Box) -> None:
        guests, kind = self._phones.guests, self._core.table.latest
        across = 1 if box.width < 300 else 2
        if not guests and self._phones.address and not self._phones.wifi.has_hotspot:
            words = _("Scan this with a phone that is on the same Wi-Fi as the box.")
            view.text(box.inset(12), words, 24, theme.WHITE, Weight.MEDIUM)
        down, arrows = max(int((box.height + 4) // (ROW + 4)), 1), box
        if len(guests) > across * down:
            arrows, box = box.cut_bottom(ROW, 4)
            down = max(down - 1, 1)
        seats = seats_of(self._core.table, kind) if kind else {}
        shown = self._pager.draw(view, arrows, guests, across * down)
        for guest, cell in zip(shown, box.grid(across, down, 4), strict=False):
            tile(view, f"guest-{guests.index(guest)}", cell, partial(self._offer_for, guest))
            token, name = cell.inset(10, 2).cut_left(22, 6)
            if seat := seats.get(kind and self._phones.seating.seat_of(guest, kind)):
                view.art(token, token_art(seat.side))
            colour = theme.WHITE
            if not self._phones.seating.is_connected(guest):
                (away, name), colour = name.cut_bottom(18, 0), theme.MUTED
                view.text(away, _("away"), 15, colour, Weight.MEDIUM, Align.LEFT)
            view.text(name, shortened(guest.name, 13), 20, colour, align=Align.LEFT)

    def _offer_for(self, guest: Guest) -> None:
        phones, kind, options = self._phones, self._core.table.latest, []
        if kind:
            options.append(Option("move", _("Give them a seat"), partial(self._offer_seats, guest)))
        if kind and phones.seating.seat_of(guest, kind):
            unseat = partial(phones.seating.seat, guest, kind, "")
            options.append(Option("unseat", _("Play their seat on the box"), unseat))
        options.append(Option("remove", _("Remove this phone"), partial(phones.remove, guest)))
        self._screen.show(Menu(self._screen, guest.name, options))

    def _offer_seats(self, guest: Guest) -> None:
        kind = self._core.table.latest
        options = [
            Option(
                f"seat-{name}", seat.label, partial(self._phones.seating.seat, guest, kind, name)
            )
            for name, seat in seats_of(self._core.table, kind).items()
        ]
        self._screen.show(Menu(self._screen, _("Which seat?"), options))

    def _offer_to_switch_off(self) -> None:
        note = _("Everyone then plays on the box.")
        options = [
            Option("keep", _("Leave them on"), lambda: None),
            Option("off", _("Switch phones off"), self._phones.switch_off, note),
        ]
        self._screen.show(Caution(self._screen, _("Switch phones off?"), options))
