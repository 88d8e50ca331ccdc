"""A side's guesses on its phone, with the box's own suggestions and search."""

from functools import partial

from msgspec.structs import replace

from device.games.imagym import intents
from device.games.imagym.lobby import ImagymLobby
from device.games.imagym.rules.game import Step
from device.games.imagym.rules.round import Hand
from device.games.imagym.seat import ImagymSeat
from device.pieces.board import Side
from device.words.packs import LONGEST_WORD, BoardWord
from ui.text.imagym import prompts, questions
from ui.text.imagym.guess_help import GuessHelper
from ui.text.imagym.wording import entrant_name
from ui.text.translation import _
from ui.web.blocks import Buttons, Card, Field, Heading, Note, Picture, Pictures
from ui.web.builder import PageBuilder
from ui.web.pages.imagym_search import show_search
from ui.web.pages.typed_text import showable

SUGGESTIONS = 4


def card_of(page: PageBuilder, lobby: ImagymLobby, seat: ImagymSeat, hand: Hand) -> Card:
    """Return that side's drawing over its name."""
    name, instead = entrant_name(seat.game.setup, hand.side), _("On paper") * hand.is_on_paper
    return Card(page.drawing(lobby, seat, hand.drawing), name, hand.side, instead=instead)


class Guessing:
    def __init__(self, page: PageBuilder, lobby: ImagymLobby, seat: ImagymSeat, side: Side) -> None:
        self._page, self._lobby, self._seat, self._side = page, lobby, seat, side
        self._scratch, game = page.scratch, seat.game
        self._others = [game.round.hand(each) for each in game.setup.sides if each is not side]

    def build(self) -> None:
        """Ask for each drawing that is in and unanswered, a half-typed one first. Then show all."""
        scratch, ready = self._scratch, [hand for hand in self._others if hand.is_ready]
        asked = next((hand for hand in ready if hand.side is scratch.guessing), None)
        if asked and self._side in asked.answered and not scratch.is_changing:
            asked = None  # its partner has
        if not asked:  # what it had found belongs to the drawing that has gone
            scratch.found, scratch.is_changing = None, False
        if not asked and not scratch.is_reviewing:
            unanswered = (hand for hand in ready if self._side not in hand.answered)
            asked = max(unanswered, key=lambda hand: self._side in hand.guesses, default=None)
        scratch.guessing = asked.side if asked else None
        self._page.moment = (self._page.moment, asked and asked.deal)
        self._entry(asked) if asked else self._overview(ready)

    def _overview(self, ready: list[Hand]) -> None:
        page, seat, game = self._page, self._seat, self._seat.game
        name = entrant_name(game.setup, self._side)
        page.add(Heading(_("{name}’s guesses").format(name=name), self._side))
        is_early = game.step is Step.DEALING
        hint = _("Tap a drawing to change your guess.")
        page.add(Note(prompts.waiting(game).headline if is_early else hint))
        cards = [
            replace(
                card_of(page, self._lobby, seat, hand),
                label=hand.guesses.get(self._side) or _("no guess"),
                note=entrant_name(game.setup, hand.side),
                name=page.act(f"guess-{hand.side.value}", partial(self._ask, hand.side)),
            )
            for hand in ready
        ]
        page.add(Pictures(cards))
        page.offer_intent("reopen", _("Draw some more"), seat, intents.Reopen())
        page.main(_("Lock in my guesses"), None if is_early else self._lock)

    def _entry(self, hand: Hand) -> None:
        page, scratch, helper = self._page, self._scratch, GuessHelper(self._seat, hand.side)
        typed = hand.guesses.get(self._side, "")
        if typed != scratch.in_field:  # by a suggestion, or on its partner's phone
            scratch.in_field, scratch.revision = typed, scratch.revision + 1
        offered = helper.help(typed, scratch.found)
        card = card_of(page, self._lobby, self._seat, hand)
        key = f"{card.drawing}:{scratch.revision}"
        page.act("typing", partial(self._typing, hand))
        suggestions = [
            page.button(
                f"suggestion-{n}",
                each.label,
                partial(self._take, hand, each.word, each.text),
                "chosen",
            )
            for n, each in enumerate(offered.suggestions[:SUGGESTIONS])
        ]
        page.add(Field(key, offered.prompt, typed, LONGEST_WORD))
        page.add(Buttons(suggestions) if suggestions else Note(offered.note), Picture(card))

        def take(word: BoardWord) -> None:
            self._take(hand, word, helper.text_for(word))

        page.offer("back", _("All drawings"), partial(self._ask, None))
        page.offer(
            "search",
            _("Search the board"),
            partial(show_search, page, self._seat, [helper.age], (card, take)),
        )
        page.main(offered.main, partial(self._hand_in, hand, helper))

    def _ask(self, side: Side | None) -> None:
        self._scratch.is_changing = bool(side)
        self._scratch.guessing, self._scratch.found, self._scratch.is_reviewing = (
            side,
            None,
            not side,
        )

    def _typed(self) -> str:
        return showable(self._scratch.text)[:LONGEST_WORD]

    def _typing(self, hand: Hand) -> None:
        if not self._typed():  # rubbing it all out is starting afresh
            self._scratch.found = None
        self._scratch.in_field = self._typed().strip()
        self._seat.send(intents.Guess(hand.drawing, self._typed(), is_draft=True))

    def _take(self, hand: Hand, word: BoardWord, text: str | None) -> None:
        self._scratch.found = word
        if text is not None:
            self._seat.send(intents.Guess(hand.drawing, text, is_draft=True))

    def _hand_in(self, hand: Hand, helper: GuessHelper) -> None:
        guess = helper.final_guess(self._typed(), self._scratch.found)
        self._seat.send(intents.Guess(hand.drawing, guess))
        self._scratch.guessing = None

    def _lock(self) -> None:
        if any(hand.guesses.get(self._side) for hand in self._others):
            self._seat.send(intents.Lock())
        else:
            self._page.ask(questions.no_guesses(), self._seat)
