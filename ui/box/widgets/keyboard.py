"""The on-screen keyboard. It makes no sound, so it gives nothing away."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap

from device.touch.values import Gesture
from ui.box.toolkit import icons, theme
from ui.box.toolkit.box import Box
from ui.box.toolkit.buttons import Look, button, tile
from ui.box.toolkit.fonts import Align, Weight, unshowable
from ui.box.toolkit.view import View
from ui.text.translation import _

KEY_GAP = 4
WIDTH_OF_A_LETTER = 12
KEYS_ACROSS_PORTRAIT = 8  # ten would be too small for a finger
ACCENTS = "éèêëàâçîïôûœ"
MORE = ("äöüßñáíóúãõ", "åæøìòùčšł", "1234567890", ".,!?&:()+")
SIGNS = ("1234567890", "!@#$%^&*()", "_=+[]{}\\|~", '/?.,:;"<>`')

_key = partial(button, gesture=Gesture.KEY)


class Keyboard:
    def __init__(
        self,
        text: str,
        longest: int,
        *,
        capitalises: bool = False,
        more: tuple[str, ...] = MORE,
        on_change: Callable[[str], None] | None = None,
    ) -> None:
        self.text = text
        self._longest = longest
        self._capitalises = capitalises
        self._on_change = on_change
        self._more, self._shows_more = more, False
        self._is_shifted = self._wants_capital()

    @property
    def typed(self) -> str:
        return self.text.strip()

    def replace(self, text: str) -> None:
        self.text = text
        self._is_shifted = self._wants_capital()
        if self._on_change:
            self._on_change(self.typed)

    def take(self, keys: str) -> None:
        """Type those keys, which come from a real keyboard."""
        for key in keys:
            if key == "\b":
                self._rub_out()
            elif not unshowable(key):
                self._type(key)

    def draw_field(self, view: View, box: Box, prompt: str) -> None:
        """Draw what has been typed, or until then the prompt."""
        rub, field = box.cut_right(72)
        view.plate(field, theme.PAPER)
        words = field.inset(14, 1)
        if len(self.text) >= self._longest:
            full, words = words.cut_right(56, 4)
            view.text(full, _("full"), 17, theme.RED)
        if self.text:
            room = int(words.width / WIDTH_OF_A_LETTER)
            end = self.text if len(self.text) <= room else f"…{self.text[2 - room :]}"
            view.text(words, f"{end}|", 25, theme.INK, Weight.MEDIUM, Align.LEFT)
        else:
            view.text(words, prompt, 21, theme.FAINT_INK, Weight.MEDIUM, Align.LEFT)
        _key(view, "rub-out", rub, self._rub_out if self.text else None, symbol=icons.RUB_OUT)

    def draw_keys(self, view: View, box: Box) -> Box:
        """Return a place among the last keys for the page's main button."""
        # Translators: the keyboard's three rows of letters.
        rows = (
            self._more
            if self._shows_more
            else (ACCENTS, *_("qwertyuiop asdfghjkl' zxcvbnm-").split())
        )
        if view.is_portrait:
            keys = "".join(rows)
            if not self._shows_more:
                keys = "".join(sorted(keys, key=_alphabetical))
            rows = tuple(wrap(keys, KEYS_ACROSS_PORTRAIT, break_on_hyphens=False))
        *lines, last = box.rows(len(rows) + 1, KEY_GAP)
        for row, line in zip(rows, lines, strict=True):
            across = KEYS_ACROSS_PORTRAIT if view.is_portrait else max(len(row), 10)
            width = (line.width + KEY_GAP) * len(row) / across - KEY_GAP
            cells = line.centre(width, line.height).columns(len(row), KEY_GAP)
            for key, cell in zip(row, cells, strict=True):
                self._draw_key(view, cell, key)
        return self._draw_last_row(view, last)

    def _draw_key(self, view: View, box: Box, key: str) -> None:
        colour = tile(view, f"key-{key}", box, partial(self._type, key), gesture=Gesture.KEY)
        view.text(box.inset(4), self._shifted(key), 26, colour, Weight.MEDIUM)

    def _shifted(self, key: str) -> str:
        return key.upper() if self._is_shifted and len(key.upper()) == 1 else key

    def _draw_last_row(self, view: View, box: Box) -> Box:
        narrow = 60 if view.is_portrait else 84
        shift, rest = box.cut_left(narrow, KEY_GAP)
        more, rest = rest.cut_left(narrow, KEY_GAP)
        main, space = rest.cut_right(0.48 * rest.width, 2 * KEY_GAP)
        look = Look.CHOSEN if self._is_shifted else Look.PLAIN
        _key(view, "shift", shift, self._shift, symbol=icons.SHIFT, look=look)
        label = _("abc") if self._shows_more else "1 ñ" if self._more is MORE else "1 #"
        _key(view, "more-keys", more, self._switch_keys, label=label, size=20)
        _key(view, "key- ", space, partial(self._type, " "), label=_("space"), size=18)
        return main

    def _type(self, character: str) -> None:
        is_stray_space = character == " " and self.text[-1:] in ("", " ")
        if len(self.text) < self._longest and not is_stray_space:
            self.replace(self.text + self._shifted(character))

    def _rub_out(self) -> None:
        self.replace(self.text[:-1])

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _switch_keys(self) -> None:
        self._shows_more = not self._shows_more

    def _wants_capital(self) -> bool:
        return self._capitalises and self.text[-1:] in ("", " ", "-")


def _alphabetical(key: str) -> tuple[bool, int]:
    """A to Z, then the apostrophe and the hyphen, then the accents as they stand."""
    return (not "a" <= key <= "z", ord(key) if key.isascii() else 128)
