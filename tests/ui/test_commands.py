"""Commands and their keys, and playing by keyboard."""

import pygame
import pytest

from solitaire.engine.moves import HOME, STOCK
from solitaire.engine.record import parse_record
from solitaire.ui.commands import COMMAND_NAME_BY_CHORD, COMMANDS
from solitaire.ui.platform.keys import Key
from solitaire.ui.table.spots import Spot
from tests.cases import CORNELIUS, MCCLELLAN, prefix, won_record
from tests.desktop import keys_for
from tests.window import key_event

ONE = "mcclellan 1"


def test_a_whole_game_is_won_by_keyboard(window):
    record = won_record(CORNELIUS)
    w = window(prefix(record, 0), animation="none")
    for move in record.moves:
        w.frame(0.5)
        w.keys(*(key.lower() for key in keys_for(move)))
    assert w.position.won


def test_arrows_and_space_alone_reach_piles_stock_and_foundations(window):
    w = window(ONE)
    w.keys("right", "right", "right", "space", "left", "space")
    w.keys("left", "up", "space", "right", "space", "right", "space")
    assert w.played == ["3-2", "d", "w-f"]
    assert w.table.keys.cursor == Spot(HOME, 0)


def test_no_two_commands_share_a_key():
    assert len(COMMAND_NAME_BY_CHORD) == sum(
        len(command.chords.split()) for command in COMMANDS.values()
    )


@pytest.mark.parametrize("in_review", [False, True])
def test_no_command_has_a_key_that_the_cards_or_a_review_use(window, in_review):
    """A command gets its key first, even in a mode that has not bound the command."""
    w = window(won_record(MCCLELLAN) if in_review else ONE)
    if in_review:
        w.keys("v")
    assert w.reviewing == in_review
    taker = w.window.modes.current if in_review else w.table.keys
    plain_keys = [chord for chord in COMMAND_NAME_BY_CHORD if "+" not in chord]
    assert [name for name in plain_keys if taker.key(Key(name))] == []


def test_while_paused_nothing_moves_and_the_clock_stands(window):
    w = window(ONE)
    w.keys("d", "p")
    seconds = w.game.clock.seconds
    w.click(w.at(STOCK, 0))
    w.drag(w.at(2), w.at(1))
    w.press(w.at(2), button=3)
    w.keys("d", "ctrl+z", "r", "n", "a")
    w.frame(60)
    assert (w.played, w.game.clock.seconds) == (["d"], seconds)
    w.keys("p", "d")
    assert w.played == ["d", "d"]


def test_a_right_click_sends_home_what_is_safe_as_one_step(window):
    w = window("mcclellan 1 d d d")
    w.press((400, 500), button=3)
    assert w.played[3:] == ["w-f"]
    w.press((400, 500), button=3)
    assert w.remark == "No card can safely go home yet"


def test_holding_undo_stops_at_the_deal(window):
    w = window("mcclellan 1 d")
    w.session.open_record(parse_record("mcclellan 2 d d"))
    for _ in range(6):
        w.post(pygame.KEYDOWN, **key_event("ctrl+z"))
    assert str(w.game.record()) == "mcclellan 2"
