"""Over different secrets, every byte to one who may not know is the same until the reveal."""

import pytest
from msgspec.structs import replace

from device.games.imago.rules.game import CardTerm
from device.pieces.board import Side
from device.words.builtin import imagym_board
from tests import imago_table as imago
from tests import imagym_table as imagym
from tests.device.games.screenless import stroke
from tests.ui.web.scripted import Scripted


def bytes_of(lobby, visitors):
    """Apart from its own token and the game's key, which are random."""
    return [
        [
            line.replace(lobby.key, "KEY").replace(each.token or "?!", "TOKEN")
            for line in each.received
        ]
        for each in visitors
    ]


def imagym_until_the_reveal(rig, secret, choices):
    table = Scripted(rig)
    rig.tap("imagym", "sides-3", *choices)
    red, green, yellow = (table.join(side.value, side.value) for side in list(Side)[:3])
    onlookers = [red, table.open(is_screen=True), table.join("Late"), table.open()]
    red.press("go")
    host = imagym.host(rig)
    for number, side in enumerate((Side.GREEN, Side.YELLOW)):
        host._current = host.game.with_hand(side, word=imagym_board().words[100 * secret + number])
    for phone in (green, red, yellow):
        phone.press("go")
        for _ in range(secret * (phone is not red)):  # how they got there is theirs alone
            phone.draw(stroke(secret / 10))
            phone.press("undo")
        phone.draw(stroke())
        phone.press("go")
    for phone in (green, red, yellow):
        for _ in range(2):
            text = "cat" if phone is red else "abc"[secret] * secret
            phone.press("typing", text)
            phone.press("search")
            phone.press("back")
            phone.press("go", text)
        phone.press("go")
    assert "Reveal the words" in red.html
    return bytes_of(imagym.lobby(rig), onlookers), bytes_of(imagym.lobby(rig), [green])


@pytest.mark.parametrize("choices", [[], ["answer_language"]], ids=["one language", "two"])
def test_imagym(make_rig, choices):
    one, other = (imagym_until_the_reveal(make_rig(), secret, choices) for secret in (1, 2))
    assert one[0] == other[0]
    assert one[1] != other[1]


def imago_until_the_reveal(rig, secret):
    table = Scripted(rig)
    rig.tap("imago")
    phones = {(t, n): table.join(f"P{t}{n}", f"{t}-{n}") for t in (0, 1) for n in (1, 2)}
    screen = table.open(is_screen=True)
    phones[0, 1].press("go")
    while not imago.game(rig).has_begun:
        phones[0, 1].press("go")
    host, team = imago.host(rig), imago.game(rig).team
    drawer, other = phones[team, 1], phones[1 - team, 1]
    card = ((CardTerm("x" * secret, f"area {secret}"),) * 6,) * 4
    host._current = replace(host.game, turn=replace(host.game.turn, card=card))
    for phone, name in ((drawer, "column-1"), (drawer, "go"), (other, "go")):
        phone.press(name)
    drawer.draw(stroke())
    rig.wait(70_000)
    assert "Reveal" in phones[team, 2].html
    return bytes_of(imago.lobby(rig), [phones[team, 2], screen]), bytes_of(
        imago.lobby(rig), [other]
    )


def test_imago(make_rig):
    one, other = (imago_until_the_reveal(make_rig(), secret) for secret in (5, 9))
    assert one[0] == other[0]
    assert one[1] != other[1]
