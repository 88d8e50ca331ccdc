"""Someone who watches every picture, and Imagym's LEDs, for a secret, and knows them all."""

import re
from collections import Counter

from babel.messages import pofile

from device.games.imagym.rules.game import BEFORE_THE_REVEAL, Step
from device.lights.scene import RESTING
from device.words.areas import LANGUAGES, Area
from device.words.builtin import imagym_board, other_names
from drivers.values import Button
from tests.monkey.promises import hosts
from tests.watching import lit_squares
from ui.text import translation


def _spaced(text):
    """So that `in` finds only whole words."""
    return " ".join(["", *re.findall("[^ ,.:;!?«»“”()|=]+", text), ""])


def _interface_words():
    with next(translation.CATALOGUES.rglob("*.po")).open("rb") as file:
        texts = [text for message in pofile.read_po(file) for text in (message.id, message.string)]
    texts = [text if isinstance(text, str) else " ".join(text) for text in texts]
    texts += [area.title(language) for area in Area for language in LANGUAGES]
    return _spaced(" ".join(texts).replace("\xa0", " "))


def _spellings(word):
    return {word.en, word.fr, word.lead_in("fr") + word.fr}


class Onlooker:
    def __init__(self, rig):
        self._rig = rig
        self._view = None
        self._board = {text for word in imagym_board().words for text in _spellings(word)}
        names = (each.same for language in LANGUAGES for each in other_names(language).values())
        self._board.update(*names)
        self._interface = _interface_words()
        self._known = set()  # what has been revealed, or typed for all to see
        self._ended = set()
        self.endings, self.pages = Counter(), set()
        rig.after_step = self.look

    def look(self):
        rig = self._rig
        if rig.app.view is self._view:
            return
        self._view, self._page = rig.app.view, type(rig.app.page).__name__
        self.pages.add(type(rig.app.page))
        self._is_peeking = Button.PEEK in rig.buttons.held or "secret" in self._view.pressed
        self._known.update(rig.core.own_words.typed, rig.core.own_words.retired)
        secrets, allowed = set(), set()
        for name, host in hosts(rig).items():
            if game := host._current:
                hidden, shown = getattr(self, f"_{name}")(game)
                secrets |= hidden
                allowed |= shown if rig.app.navigation.name == name else set()
                if game.is_over and host.key not in self._ended:
                    self._ended.add(host.key)
                    self.endings[name] += 1
        harmless = allowed | self._known
        lines = {
            line.strip("|= ") for words in rig.words for line in re.split("\n| = ", words)
        } - harmless
        shown = _spaced(" / ".join(line for line in lines if not self._is_cut_from(harmless, line)))
        leaked = {text for text in secrets - harmless if text[2:] and _spaced(text) in shown}
        leaked = {text for text in leaked if _spaced(text) not in self._interface}
        assert not leaked, f"{self._page} shows {leaked}"

    def _is_cut_from(self, texts, line):
        return "…" in line and any(line.strip("…") in text for text in texts if text)

    def _imago(self, game):
        """Its secrets, and those of them that may show now."""
        self._known.update(turn.term.text for turn in game.played[-2:])
        if not game.turn:
            return set(), set()
        card = {term.text for column in game.turn.card for term in column}
        if self._page == "OpenCard":
            return card, card
        return card, {game.turn.term.text} if game.turn.term and self._is_peeking else set()

    def _imagym(self, game):
        page, hands = self._rig.app.page, game.round.hands
        for hand in hands[: game.round.shown]:
            self._known.update(_spellings(hand.word), hand.guesses.values())
        self._known.update(name for entrant in game.setup.entrants for name in entrant.names)
        secrets = {text for h in hands for text in (*_spellings(h.word), *h.guesses.values())}
        if self._rig.app.navigation.name == "imagym":
            self._check_imagyms_lights_and_ink(game)
        at_box = hosts(self._rig)["imagym"].next_at_box
        allowed = {hand.guesses.get(at_box) for hand in hands} if page.is_private else set()
        if self._page in ("Search", "GuessEntry"):
            allowed |= self._board
        elif self._page in ("Cover", "DrawingPage") and self._is_peeking and page.is_private:
            allowed |= _spellings(game.round.hand(page.side).word)
        return secrets, allowed

    def _check_imagyms_lights_and_ink(self, game):
        rig = self._rig
        clock = hosts(rig)["imagym"].public_clock
        if game.step in BEFORE_THE_REVEAL and not (clock or rig.app.screen.lobby.is_setting_up):
            tokens = {square.name for square in game.board.owners()}
            assert set(rig.lit) <= (tokens or lit_squares(RESTING.frame).keys()), "a lit deal"
        if game.step is Step.DEALING and self._page != "DrawingPage":
            assert not self._view.inkings, "a drawing shows before all have drawn"
