"""Imago on a phone or a big screen."""

from functools import partial

from device.core import Core
from device.games.imago import intents
from device.games.imago.lobby import ImagoLobby
from device.games.imago.rules.game import Game, Role, Step, Turn, picture_names
from device.games.imago.rules.setup import TEAM_SIDES
from device.games.imago.seat import INKS, ImagoSeat
from device.games.intents import Next, Pause, Peek, TakeBack
from device.pieces.guess_time import Outcome, spaces_for
from ui.text.imago import prompts, questions
from ui.text.imago.wording import area_name, player_name, team_name
from ui.text.translation import _
from ui.web.blocks import Buttons, Card, Dice, Heading, Note, Picture, Pictures, Track, Word
from ui.web.builder import PageBuilder
from ui.web.pages import album
from ui.web.pages.drawing import add_clock, add_pad


def build(page: PageBuilder, core: Core, lobby: ImagoLobby, seat: ImagoSeat) -> None:
    game = seat.game
    step = game.step(page.now_ms)
    if not page.begin(lobby.key, step, game.deals, game.opening, game.turn and game.turn.is_peeked):
        return
    if step is Step.OVER:
        album.ending(page, core, lobby)
    elif not game.has_begun:
        _opening(page, seat)
    elif not game.turn:
        _result(page, core, lobby, seat)
    elif step is Step.CHOOSING:
        _choosing(page, seat, game.turn)
    elif step is Step.COVERED:
        _covered(page, seat, game.turn)
    else:
        _drawing(page, lobby, seat, game.turn, step)


def _opening(page: PageBuilder, seat: ImagoSeat) -> None:
    prompt, rolled = prompts.opening(seat.game, is_tumbling=False), seat.game.opening
    faces = rolled[max(len(rolled) - 1, 0) // 2 * 2 :]
    page.say(prompt)
    page.add(Dice(list(zip(TEAM_SIDES, (*faces, 0, 0), strict=False))))
    page.main(prompt.main, partial(seat.send, Next()))


def _result(page: PageBuilder, core: Core, lobby: ImagoLobby, seat: ImagoSeat) -> None:
    game, prompt = seat.game, prompts.result(seat.game)
    turn = game.played[-1]
    page.say(prompt)
    page.add(Word(turn.term.text, prompts.explain_score(turn), is_small=True))
    if drawn := [name for name in picture_names(turn) if seat.steps(name)]:
        card = Card(
            page.drawing(lobby, seat, drawn[-1]), player_name(turn.team, turn.drawer), prompt.side
        )
        page.add(Picture(card, replays=True))
    page.add(_track(game))
    if not turn.wins:
        upcoming = prompts.next_turn(game)
        page.add(Note(" ".join(filter(None, (f"{upcoming.headline}.", upcoming.note)))))
    album.offer(page, core)
    page.offer("correct", _("Change result"), partial(page.ask, questions.correction(game), seat))
    if seat.role is Role.DRAWER and not game.is_event:
        page.offer_intent("card", _("Read the card"), seat, intents.TakeCard())
    page.main(prompt.main, partial(seat.send, Next()))


def _choosing(page: PageBuilder, seat: ImagoSeat, turn: Turn) -> None:
    game, prompt = seat.game, prompts.turn_start(seat.game)
    if seat.role is not Role.DRAWER:
        page.say(prompt)
        page.add(_track(game))
        return
    page.add(Heading(_("Pick any term") if game.is_event else _("Pick a column, then roll")))
    buttons = []
    for column, terms in enumerate(turn.card):
        if game.is_event:
            buttons += [
                page.button(
                    f"term-{column}-{row}",
                    term.text,
                    partial(seat.send, intents.PickTerm(column, row)),
                    note=area_name(term.area),
                )
                for row, term in enumerate(terms)
            ]
        else:
            lines = "\n".join(f"{face}  {term.text}" for face, term in enumerate(terms, 1))
            roll = partial(seat.send, intents.RollDie(column))
            buttons.append(page.button(f"column-{column}", _("Roll on this one"), roll, note=lines))
    page.add(Buttons(buttons, "grid"))
    page.main(
        _("Random term") if game.is_event else _("Roll"), partial(seat.send, intents.RollDie())
    )


def _covered(page: PageBuilder, seat: ImagoSeat, turn: Turn) -> None:
    game, role = seat.game, seat.role
    prompt = prompts.drawing(game, Step.DRAWING)
    page.say(prompt)
    is_covered = role is Role.DRAWER and not turn.is_peeked
    if turn.face and (is_covered or not turn.term):
        page.add(Dice([(None, turn.face)]))
    if is_covered:
        page.main(_("Show my term"), partial(seat.send, Peek()))
        return
    if turn.term:
        page.add(Word(turn.term.text, area_name(turn.term.area)))
    if turn.told_area:
        page.add(Note(area_name(turn.told_area), is_urgent=True))
    if role is Role.TABLE:
        return
    page.offer("redeal", _("Another term"), partial(page.ask, questions.new_term(), seat))
    if not turn.told_area:
        page.offer_intent("tell", _("Tell the topic"), seat, intents.TellArea())
    if not turn.is_peeked:
        page.add(Note(_("Waiting for {name}").format(name=player_name(game.team, game.drawer))))
    page.main(prompts.cover(game).main, partial(seat.send, Next()) if turn.is_peeked else None)


def _drawing(page: PageBuilder, lobby: ImagoLobby, seat: ImagoSeat, turn: Turn, step: Step) -> None:
    game, role, clock = seat.game, seat.role, turn.countdown
    prompt, (*earlier, latest) = prompts.drawing(game, step), picture_names(turn)
    if turn.term:
        page.add(Word(turn.term.text, area_name(turn.term.area), is_small=True))
    else:
        page.add(Heading(prompt.headline, prompt.side))
    spaces = game.factor * spaces_for(clock.elapsed_ms(page.now_ms), clock.limit_ms)
    is_foul = turn.outcome(page.now_ms) is Outcome.FOUL
    if is_foul:
        page.add(Heading(_("Foul!")))
    else:
        add_clock(page, clock, _("worth +{spaces}").format(spaces=spaces))
    if role is Role.DRAWER and not game.setup.on_paper:
        page.shares = add_pad(page, lobby, seat, latest, INKS, has_all_tools=False)
        if seat.allows(intents.NewPicture()):
            page.offer("new-picture", _("New picture"), partial(_add_picture, seat, latest))
    elif not game.setup.on_paper:
        page.add(Picture(Card(page.drawing(lobby, seat, latest), "")))
        cards = [Card(page.drawing(lobby, seat, name), "") for name in earlier]
        page.add(*[Pictures(cards)] * bool(cards))
    if turn.told_area and not turn.term:
        page.add(Note(area_name(turn.told_area), is_urgent=True))
    if step is not Step.DRAWING or game.setup.on_paper:
        page.add(Note(prompt.note))
    _clock_buttons(page, seat, step, prompt.main)


def _add_picture(seat: ImagoSeat, latest: str) -> None:
    if seat.steps(latest):  # or a double tap would leave a blank one behind
        seat.send(intents.NewPicture())


def _clock_buttons(page: PageBuilder, seat: ImagoSeat, step: Step, main: str) -> None:
    """The other team keeps the clock. The drawer may stop it too, and anyone may reveal."""
    if step is Step.ENDED:
        page.offer_intent("back", _("No, go on"), seat, TakeBack())
        if not seat.allows(TakeBack()):
            page.offer("just", _("Just got it"), partial(seat.send, intents.LateGuess()))
    elif seat.role is Role.OTHER_TEAM:
        page.offer_intent("foul", _("Foul!"), seat, intents.Foul())
        page.offer_intent("pause", _("Pause"), seat, Pause())
    if step is Step.ENDED or seat.role is not Role.TABLE:
        page.main(main, partial(seat.send, Next()))


def _track(game: Game) -> Track:
    spaces = enumerate(game.positions)
    return Track([(TEAM_SIDES[team], team_name(game.setup, team), at) for team, at in spaces])
