"""Stepping through a game's moves tells the table how to get to each position."""

import pytest

from solitaire import parse_record
from solitaire.play.events import Events, Jumped, Played
from solitaire.play.review.replay import Replay
from tests.cases import prefix

RECORD = parse_record("mcclellan 1 d d d")


@pytest.mark.parametrize(
    ("cursor", "table_shows_other_position", "told"),
    [
        (2, False, [Played]),
        (3, False, [Jumped]),
        (0, False, [Jumped]),
        (1, False, []),
        (1, True, [Jumped]),
        (2, True, [Jumped]),
    ],
)
def test_one_move_on_is_played_and_any_other_change_is_a_jump(
    cursor, table_shows_other_position, told
):
    events, heard = Events(), []
    events.listen(heard.append)
    replay = Replay(RECORD.moves, lambda moves: prefix(RECORD, moves).position(), events, cursor=1)
    replay.seek(cursor, table_shows_other_position)
    assert [type(event) for event in heard] == told
    assert all(event.after == prefix(RECORD, cursor).position() for event in heard)
