"""What the whole table is told at each step of Imagym."""

from device.games.imagym.rules.game import Game, Step
from device.games.imagym.rules.judging import Verdict
from device.games.imagym.seat import ImagymSeat
from device.pieces.board import Side, Square
from device.pieces.countdown import Stage
from device.words.areas import other_than
from device.words.spelling import fold
from ui.text.imagym.wording import cheer, entrant_name, no_letters
from ui.text.prompt import Prompt
from ui.text.shortening import shortened
from ui.text.translation import _


def round_title(game: Game) -> str:
    return _("Round {number}").format(number=len(game.rounds))


def before_the_reveal(seat: ImagymSeat, now_ms: int) -> Prompt:
    game = seat.game
    if game.awaited:
        return _awaiting(game, seat.next_at_box)
    if game.step is Step.DRAWING:
        stage = seat.clock.stage(now_ms) if seat.clock else Stage.RUNNING
        labels = {Stage.READY: _("Start the clock"), Stage.PAUSED: _("Resume")}
        headline = _("Stop drawing!") if stage is Stage.EXPIRED else _("Everyone, draw!")
        return Prompt(headline, no_letters(), labels.get(stage, _("We have all drawn")))
    if game.step is Step.GUESSING:
        notes = {
            "en": _("Secretly write one guess for each drawing, in English."),
            "fr": _("Secretly write one guess for each drawing, in French."),
        }
        headline = _("Show your drawings") if game.setup.on_paper else _("Everyone, guess!")
        return Prompt(headline, notes[game.setup.answer_language], _("Pencils down!"))
    if game.setup.types_guesses:
        note = _("Put the box where everyone can see it.")
        return Prompt(_("All the guesses are in"), note, _("Reveal the words"))
    note = _("No more changes! Each right guess wins a token.")
    return Prompt(_("Pencils down!"), note, _("Reveal the words"))


def waiting(game: Game) -> Prompt:
    """Say which sides have yet to draw, or to guess."""
    names = ", ".join(shortened(entrant_name(game.setup, side), 12) for side in game.awaited)
    note = _("They are guessing.") if game.step is Step.GUESSING else _("They are drawing.")
    note = "" if game.setup.on_paper else note  # there they only read their words
    side = None if game.awaited[1:] else game.awaited[0]
    return Prompt(_("Waiting for {name}").format(name=names), note, side=side)


def reveal(game: Game) -> Prompt:
    """Return the prompt of the word that is showing. Its note asks for the table's verdicts."""
    now, setup = game.round, game.setup
    hand = now.hands[now.shown - 1]
    assert hand.word
    note, main = "", _("Next word") if now.shown < len(now.hands) else _("Place the tokens")
    if not setup.types_guesses:
        note = _("Who guessed it? Tap the tick.")
        main = main if hand.guessed_by else _("Nobody guessed it")
    elif not hand.is_judged:
        near = {fold(hand.guesses[s]) for s, seen in hand.verdicts.items() if seen is Verdict.NEAR}
        note, main = _("So close! Does it count?"), ""
        if near == {fold(hand.word.spelt(other_than(setup.answer_language)))}:
            note = _("Wrong language! Does it count?")
    drawn_by = _("Drawn by {name}").format(name=entrant_name(setup, hand.side))
    return Prompt(drawn_by, note, main, hand.side)


def tokens(game: Game, marked: Square | None) -> Prompt:
    """Return the prompt after the reveal. `marked` is the square that a chooser has in mind."""
    if game.step is Step.WON:
        main = _("All the words") if game.setup.on_paper else _("All the drawings")
        return Prompt(cheer(game), _why_won(game), main)
    if not (side := game.open_choice[0]):
        note = _("A right guess wins that word’s square. Get four in a line!")
        return Prompt(_("The round is over"), note, _("Next round"))
    headline, main = _("{name}, give one back"), _("Take {square} back")
    if game.step is Step.BONUS:
        headline, main = _("A bonus for {name}!"), _("Place on {square}")
        note = _("Everyone guessed your word! Tap a bright square for one more token.")
    elif game.round.owed(side) > game.round.surplus(side):
        note = _("Nobody guessed your word. Tap one of your tokens.")
    else:
        note = _("You have only 20 tokens to play with. Tap one.")
    main = main.format(square=marked.name) if marked else _("Tap a square")
    return Prompt(headline.format(name=entrant_name(game.setup, side)), note, main, side)


def _awaiting(game: Game, at_box: Side | None) -> Prompt:
    note, main = _("You get a secret word to draw, and the others guess it."), _("I have the box")
    if game.step is Step.GUESSING:
        note = _("Look closely, but say nothing! Each right guess wins a token.")
        main = _("Guess in secret")
    if at_box:
        name = entrant_name(game.setup, at_box)
        return Prompt(_("Pass the box to {name}").format(name=name), note, main, at_box)
    return waiting(game)


def _why_won(game: Game) -> str:
    lines, winners = game.board.lines(), game.winners
    if not lines and game.is_cut_short:
        return _("Ended early: of those playing, the most tokens win.")
    if not lines:
        return _("The board is full, so the most tokens win.")
    if len(lines) > len(winners):
        return _("Several have four in a line, so the most tokens win.")
    if winners[1:]:
        return _("Four in a line each, and just as many tokens!")
    return _("Four in a line!")
