"""Changing a game that is under way."""

from tests import imago_table as table


def test_the_pace_changes_between_turns_with_the_score_kept(rig):
    table.start(rig)
    table.play_turn(rig, 10_000)
    rig.tap("menu", "change", "speed", "limit", "go", then=table.SETTLED_MS)
    table.play_turn(rig, 80_000)
    assert table.game(rig).positions == (2, 2)


def test_ending_now_shows_the_leader_as_the_winner_and_can_be_taken_back(rig):
    table.start(rig)
    table.play_turn(rig, 10_000)
    table.roll(rig)
    term, leader = table.term(rig), ("Team Red", "Team Blue")[table.game(rig).first_team]
    rig.tap("menu", "end-now", "end")
    assert (f"{leader} wins!" in rig.words, term in rig.words) == (True, False)
    rig.tap("menu", "take-back")
    assert (table.term(rig), rig.can_tap("secret")) == (term, True)
