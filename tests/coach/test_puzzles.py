"""Tests that the puzzles in `seeds/` are sound, and cannot be solved without thought.

A puzzle's *line* is its solution, and its *payoff* is the line's last move. A *reflex* is a fixed
order of preference among kinds of move, which stands for a player who does not think.
"""

import csv
from collections import Counter
from random import Random
from statistics import mean

import pytest

from solitaire import parse_move, parse_record
from solitaire.coach.answers import Habit, habits_of
from solitaire.coach.explain.reasons import payoff_missed
from solitaire.coach.habits.conduct import check_habits
from solitaire.coach.puzzles.collection import collection_of, puzzles_path, read_puzzles
from solitaire.coach.puzzles.disguise import disguise_for
from solitaire.coach.puzzles.goals import is_solved
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW
from solitaire.engine.rules import apply_all, legal_moves
from tests.cases import CORNELIUS, MCCLELLAN, ending
from tools.find_puzzles import fresh_gains, reflex_shares
from tools.puzzles.checking import verdict_on
from tools.puzzles.reflexes import Kind, reflexes_that_play


@pytest.fixture(scope="module", params=[MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def variant(request):
    return request.param


@pytest.fixture(scope="module")
def positions(variant):
    """The starting position of each of the variant's puzzles, keyed by puzzle."""
    return {each: parse_record(each.record).position() for each in read_puzzles(variant)}


def test_there_are_enough_of_each_habit(variant):
    puzzles = collection_of(variant).puzzles.values()
    counts = Counter(each.habit for each in puzzles)
    assert len(puzzles) >= 600
    assert min(counts[habit] for habit in habits_of(variant)) >= 25
    with puzzles_path(variant).open() as file:
        header, *rows = csv.reader(file)
    assert header[:6] == ["habit", "record", "tempting", "answer", "line", "rating"]
    assert all(row[4].split()[0] == row[3] for row in rows)
    assert len({row[1].split()[1] for row in rows}) == len(rows), "one puzzle to a deal"


def test_each_line_ends_on_a_gain_that_the_tempting_move_rules_out(variant, positions):
    for puzzle, position in positions.items():
        view, line = view_of(position), puzzle.line
        assert position.variant == variant and puzzle.tempting != puzzle.answer
        assert len(line) > 1 or puzzle.habit is Habit.TURN_FIRST
        assert len(payoff_missed(view, (puzzle.tempting,), line).moves) <= len(line)
        solved = [is_solved(position, line, line[:n]) for n in range(1, len(line) + 1)]
        assert solved.count(True) == 1
        if puzzle.habit:
            assert check_habits(view, puzzle.tempting).broken is puzzle.habit
            assert puzzle.habit in check_habits(view, puzzle.answer).kept


def test_no_reflex_plays_more_than_two_lines_in_five_nor_of_the_easiest_third(variant):
    assert max(reflex_shares(list(collection_of(variant).puzzles.values()))) <= 0.4


def test_a_reflex_takes_a_move_of_the_first_kind_on_offer():
    position = ending(MCCLELLAN, "KS", "KH", waste="JS QH", stock="QS JH")
    reflexes = reflexes_that_play(position, tuple(map(parse_move, ("w-1", "w-1"))))
    waste_first = Kind.WASTE, Kind.DRAW, Kind.HOME, Kind.TURN, Kind.OTHER
    assert waste_first in reflexes
    assert not any(each[0] is Kind.DRAW for each in reflexes)


def test_the_judge_still_bears_out_the_lessons_and_a_sample(variant, positions):
    lessons = list(collection_of(variant).lessons.values())
    assert [each.habit for each in lessons] == habits_of(variant)
    for puzzle in lessons + Random(1).sample(list(positions), 8):
        verdict = verdict_on(positions[puzzle], puzzle.tempting)
        assert verdict.is_mistake and mean(fresh_gains(puzzle)) > 0.15
        assert puzzle.habit in (None, verdict.habit_to_learn)


def test_a_puzzle_is_solved_by_its_payoff_in_any_order_or_by_showing_a_card():
    start = ending(MCCLELLAN, "QH", "QS", "KS", "KH", stock="JS JH")
    first, payoff = parse_move("1-3"), parse_move("2-4")
    solved = [is_solved(start, (first, payoff), played) for played in ([first], [payoff], [DRAW])]
    assert solved == [False, True, True]


def test_the_card_that_a_line_moves_last_may_go_home_instead():
    start, line = ending(MCCLELLAN, "QH", "QS", "KS", "KH"), (parse_move("1-3"), parse_move("2-4"))
    assert is_solved(start, line, [parse_move("2-f")])
    assert not is_solved(start, line, [parse_move("1-f")])


@pytest.mark.parametrize("times_seen", [1, 2, 3])
def test_a_disguise_changes_every_suit_and_the_piles_but_no_move(variant, positions, times_seen):
    disguise = disguise_for(variant.piles, times_seen)
    assert all(old != new for old, new in disguise.new_suits.items())
    assert disguise.new_piles != sorted(disguise.new_piles)
    for puzzle, position in list(positions.items())[::40]:
        changed = disguise.position(position)
        assert set(legal_moves(changed)) == set(map(disguise.move, legal_moves(position)))
        end = apply_all(changed, map(disguise.move, puzzle.line))
        assert end == disguise.position(apply_all(position, puzzle.line))
