"""Imagym on a phone or a big screen."""

from functools import partial

from msgspec.structs import replace

from device.core import Core
from device.drawing.strokes import Ink
from device.games.imagym import intents
from device.games.imagym.lights import winning_squares
from device.games.imagym.lobby import ImagymLobby
from device.games.imagym.rules.game import BEFORE_THE_REVEAL, Step
from device.games.imagym.rules.judging import Verdict
from device.games.imagym.rules.round import Hand
from device.games.imagym.seat import ImagymSeat
from device.games.intents import Next, Pause, Peek, TakeBack
from device.pieces.board import SQUARES, Side
from device.pieces.countdown import Stage
from device.storage.history import since_clear
from ui.text.imagym import prompts, questions
from ui.text.imagym.search import ages_in
from ui.text.imagym.wording import both_languages, entrant_name, no_letters, own_word
from ui.text.translation import _
from ui.web import blocks
from ui.web.blocks import Board, Cell, Heading, Note, Picture, Pictures, Verdicts, Word
from ui.web.builder import PageBuilder
from ui.web.pages import album
from ui.web.pages.drawing import add_clock, add_pad
from ui.web.pages.imagym_guessing import Guessing, card_of
from ui.web.pages.imagym_search import show_search


def build(page: PageBuilder, core: Core, lobby: ImagymLobby, seat: ImagymSeat) -> None:
    game, step, now = seat.game, seat.game.step, seat.game.round
    hand = now.hand(seat.side) if seat.side and step in (Step.DEALING, Step.GUESSING) else None
    if hand and (not hand.is_ready or (game.setup.types_guesses and not hand.is_locked)):
        # No other side's move may close this page.
        if page.begin(lobby.key, hand.deal, hand.is_peeked, hand.is_ready):
            Guessing(page, lobby, seat, hand.side).build() if hand.is_ready else _own(
                page, lobby, seat, hand
            )
        return
    stage = seat.clock and seat.clock.set_to
    if not page.begin(lobby.key, step, game.deals, now.shown, now.bonuses, now.removals, stage):
        return
    if step in BEFORE_THE_REVEAL:
        _before_the_reveal(page, lobby, seat)
    elif step is Step.REVEALING:
        _reveal(page, lobby, seat)
    elif step is Step.OVER:
        album.ending(page, core, lobby)
    else:
        _tokens(page, core, seat)


def _own(page: PageBuilder, lobby: ImagymLobby, seat: ImagymSeat, hand: Hand) -> None:
    game, clock = seat.game, seat.clock
    if not hand.is_peeked:
        name = entrant_name(game.setup, hand.side)
        page.add(Heading(_("For {name} only").format(name=name), hand.side), Note(no_letters()))
        page.main(_("Show my word"), partial(seat.send, Peek()))
        return
    is_waiting = clock and clock.stage(page.now_ms) in (Stage.READY, Stage.PAUSED)
    is_drawing = not (game.setup.on_paper or is_waiting)
    page.moment = (page.moment, is_drawing)
    page.add(Word(*own_word(game, hand.side), is_small=is_drawing))
    add_clock(page, clock)
    if seat.allows(intents.NewWord()):
        page.offer("redeal", _("New word"), lambda: page.ask(questions.new_word(seat), seat))
    if is_drawing:
        add_pad(page, lobby, seat, hand.drawing, Ink, has_all_tools=True)
        page.main(_("Done"), partial(_hand_in, page, seat, hand))
    elif is_waiting:
        page.main(_("Draw it"), partial(seat.send, intents.StartDrawing()))
    else:
        page.main(_("I have my word"), partial(seat.send, intents.Done()))


def _hand_in(page: PageBuilder, seat: ImagymSeat, hand: Hand) -> None:
    is_late = seat.clock and seat.clock.stage(page.now_ms) is Stage.EXPIRED
    if is_late or any(s.brush.ink is not Ink.ERASER for s in since_clear(seat.steps(hand.drawing))):
        seat.send(intents.Done())
    else:
        page.ask(questions.empty_page(), seat)


def _before_the_reveal(page: PageBuilder, lobby: ImagymLobby, seat: ImagymSeat) -> None:
    game, setup = seat.game, seat.game.setup
    prompt = prompts.waiting(game) if game.awaited else prompts.before_the_reveal(seat, page.now_ms)
    page.say(prompt)
    add_clock(page, None if game.awaited else seat.clock)
    # Once the drawings are shown, the phone lies on the table among them.
    if seat.side and setup.on_paper and game.step in (Step.DEALING, Step.DRAWING):
        page.add(Word(*own_word(game, seat.side), is_small=True))
    if not setup.on_paper and game.step is not Step.DEALING:
        page.add(Pictures([card_of(page, lobby, seat, game.round.hand(s)) for s in setup.sides]))
    if game.step is Step.GUESSING and not setup.types_guesses:
        search = partial(show_search, page, seat, ages_in(setup), None)
        page.offer("search", _("Search the board"), search)
    is_locked = seat.side and game.round.hand(seat.side).is_locked
    label = _("Change my guesses") if is_locked else _("Draw some more")
    page.offer_intent("reopen", label, seat, intents.Reopen())
    if not game.awaited:
        page.offer_intent("pause", _("Pause"), seat, Pause())
        page.main(prompt.main, partial(seat.send, Next()))


def _reveal(page: PageBuilder, lobby: ImagymLobby, seat: ImagymSeat) -> None:
    game, prompt = seat.game, prompts.reveal(seat.game)
    hand = game.round.hands[game.round.shown - 1]
    assert hand.word
    written, translated = both_languages(hand.word, game.setup)
    page.add(Heading(prompt.headline, prompt.side))
    page.add(Word(written, f"{translated}, {hand.word.square.name}", is_small=True))
    if not game.setup.on_paper:
        page.add(Picture(replace(card_of(page, lobby, seat, hand), label=""), replays=True))
    page.add(*[Note(prompt.note, is_urgent=True)] * bool(prompt.note))
    guessers = [side for side in game.setup.sides if side is not hand.side]
    page.add(Verdicts([_verdict(page, seat, hand, side) for side in guessers]))
    page.offer_intent("back", _("Previous word"), seat, TakeBack())
    page.main(prompt.main, partial(seat.send, Next()))


def _verdict(page: PageBuilder, seat: ImagymSeat, hand: Hand, side: Side) -> blocks.Verdict:
    setup, verdict = seat.game.setup, hand.verdicts[side]
    guess = (hand.guesses.get(side) or _("no guess")) if setup.types_guesses else ""
    right, wrong = (partial(seat.send, intents.Overrule(side, mark)) for mark in (True, False))
    return blocks.Verdict(
        side,
        entrant_name(setup, side),
        guess,
        page.button(
            f"right-{side.value}",
            _("It counts"),
            right,
            "right" if verdict is Verdict.RIGHT else "plain",
        ),
        page.button(
            f"wrong-{side.value}",
            _("It does not count"),
            wrong,
            "wrong" if verdict is Verdict.WRONG else "plain",
        ),
    )


def _tokens(page: PageBuilder, core: Core, seat: ImagymSeat) -> None:
    game, scratch = seat.game, page.scratch
    chooser, offered = game.open_choice
    is_mine = chooser is not None and chooser is seat.side
    prompt, owners = prompts.tokens(game, scratch.marked), game.board.owners()
    if chooser and not is_mine:
        prompt = prompt._replace(
            note=_("Waiting for {name}").format(name=entrant_name(game.setup, chooser))
        )
    page.say(prompt)
    marked = {square for line in winning_squares(game).values() for square in line} | {
        scratch.marked
    }
    cells = []
    for square in SQUARES:
        mark = (
            partial(setattr, scratch, "marked", square) if is_mine and square in offered else None
        )
        cells.append(
            Cell(square.name, owners.get(square, []), page.act(square.name, mark), square in marked)
        )
    sides = game.setup.sides
    tally = [
        (side, entrant_name(game.setup, side), len(game.board.squares_of(side))) for side in sides
    ]
    page.add(Board(cells, tally))
    if is_mine:
        page.main(
            prompt.main, scratch.marked and partial(seat.send, intents.Choose(scratch.marked))
        )
    elif not chooser:
        album.offer(page, core)
        page.main(prompt.main, partial(seat.send, Next()))
