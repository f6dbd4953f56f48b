"""Tests that the code of each habit (a rule of thumb) does what its sentence tells the player.

The *student* is a simulated player who knows only the habits.
"""

from collections import Counter
from random import Random

import pytest

from solitaire import apply, deal, parse_move
from solitaire.coach.answers import Habit, habits_of
from solitaire.coach.habits.conduct import check_habits
from solitaire.core.view import view_of
from solitaire.engine.rules import apply_all
from solitaire.words.habits import HABIT_SKETCHES, habit_sentence
from tests.cases import CORNELIUS, MCCLELLAN, ending, with_unseen_shuffled
from tools.student import student_game

variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def mcclellan(*piles, hidden=(), **talon):
    """Return an ending from card names. `hidden` counts the face-down cards of the first piles."""
    position = ending(MCCLELLAN, *piles, **talon)
    return position._replace(face_down=(*hidden, *(0,) * (8 - len(hidden))))


def cornelius(*piles, **talon):
    return ending(CORNELIUS, *piles, redeals=1, **talon)


# A position in which moving the Queen of hearts from pile 1 turns up a card.
TURNING = mcclellan(
    "JS QH", "KS", "KC", "JC QC KH", "KD", hidden=(1,), waste="JH QD", stock="JD QS"
)
# A position, a move, and the habit that the move breaks, or None.
CASES = [
    (TURNING, "d", Habit.MOVE_FIRST),
    (TURNING, "w-2", Habit.TURN_FIRST),
    (TURNING, "1-2", None),
    (TURNING, "1-7", Habit.SPACE_FOR_TWO),
    # The Queen of hearts can follow the King into the empty pile.
    (mcclellan("QS KS", "JS QH", hidden=(1, 1), stock="JH KH"), "1-8", None),
    (mcclellan("QS KS", "JS QH", hidden=(1, 1), stock="JH KH"), "2-8", Habit.SPACE_FOR_TWO),
    # The Jack of spades may still need the Queen.
    (mcclellan("KH QH", "KS", hidden=(1,), stock="JS QS"), "1-f", Habit.HOME_LAST),
    (mcclellan("KH QH", "KS", hidden=(1,), stock="JS QS"), "1-2", None),
    (cornelius("KH", "KS", waste="QS", stock="QH QH KH QS KS"), "d", Habit.WASTE_FIRST),
    (cornelius("KS QH", "KH", waste="QS", stock="QH KH QS KS JS JS"), "d", Habit.WASTE_FIRST),
    (cornelius("KS QH", "KH", "KH", waste="QS", stock="QH QS KS JS JS JH JH"), "1-2", None),
    # One Jack is home. The other waits for the second Ten, so it needs a Queen.
    (cornelius("QS", stock="KS KS QS JS TS"), "1-f", Habit.KEEP_CARD),
    (cornelius("QS", stock="KS KS QS JS TS"), "d", None),
    (cornelius("QS", stock="KS KS QS JS"), "1-f", None),
    (cornelius("QS", "QS", stock="KS KS JS TS"), "1-f", None),
    (cornelius("QS", stock="KS KS QS JS"), "d", Habit.WASTE_FIRST),
    (cornelius("KH JS", "QS", stock="KS KS QS JS TS TS QH QH KH"), "1-2", Habit.WAIT_FOR_TWIN),
    (cornelius("KH JS", "QS", "KH JS", stock="KS KS QS TS TS QH QH"), "1-2", None),
    (cornelius("QH JS", "QS", stock="KS KS QS JS TS TS KH QH KH"), "1-2", None),
    (cornelius("TS KH JS", "QS", stock="KS KS QS JS TS QH QH KH"), "1-2", None),
    (cornelius("TS KH JS", "QS", stock="KS KS QS JS TS QH QH KH"), "d", Habit.WASTE_FIRST),
    (cornelius("KH JS", "QS", stock="KS KS QS JS TS TS QH QH KH"), "d", None),
]


@pytest.mark.parametrize(("position", "move", "broken"), CASES)
def test_a_move_breaks_the_habit_that_its_sentence_says(position, move, broken):
    assert check_habits(view_of(position), parse_move(move)).broken is broken


@variants
def test_the_students_games_are_legal_and_the_habits_win_more_of_them(variant):
    wins = Counter()
    for seed in range(40):
        start = deal(variant, seed)
        moves, won = student_game(start, habits_of(variant), Random(seed))
        assert apply_all(start, moves).won == won
        wins.update(student=won, chance=student_game(start, [], Random(seed))[1])
    assert wins["student"] > 1.5 * wins["chance"]


@variants
def test_the_student_does_not_peek(variant):
    for seed in range(10):
        start = deal(variant, seed)
        starts = start, with_unseen_shuffled(start, Random(seed))
        first, second = (student_game(each, habits_of(variant), Random(1))[0] for each in starts)
        # Until a move reveals a card, the two deals look the same.
        position = start
        for move, other_move in zip(first, second, strict=False):
            assert move == other_move
            if view_of(position).shows_a_card(move):
                break
            position = apply(position, move)
        else:
            pytest.fail("the student revealed no card")


@pytest.mark.parametrize("habit", Habit)
def test_a_habit_is_one_sentence_and_a_picture_of_a_few_cards(habit):
    heaps, links = HABIT_SKETCHES[habit]
    assert habit_sentence(habit).count(".") == 1
    assert sum(len(heap.cards) for heap in heaps) <= 4 and len(links) == len(heaps) - 1
