"""The puzzles in `seeds/` are what they claim, and cannot be guessed."""

import csv
from collections import Counter
from itertools import permutations
from random import Random
from statistics import mean

import pytest

from solitaire import parse_move, parse_record
from solitaire.coach.answers import Habit, habits_of
from solitaire.coach.habits.conduct import conduct_of
from solitaire.coach.puzzles import blind
from solitaire.coach.puzzles.collection import collection_of, puzzles_path, read_puzzles
from solitaire.coach.puzzles.goals import goals_after, goals_of
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW, HOME, WASTE
from solitaire.engine.rules import apply, apply_all, legal_moves
from tests.cases import CORNELIUS, MCCLELLAN, ending
from tools.find_puzzles import fresh_gains
from tools.puzzles import ladder
from tools.puzzles.checking import speaks_of, verdict_on


@pytest.fixture(scope="module", params=[MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def variant(request):
    return request.param


@pytest.fixture(scope="module")
def positions(variant):
    return {each: parse_record(each.record).position() for each in read_puzzles(variant)}


def test_there_are_enough_of_each_habit_and_a_third_are_combinations(variant):
    puzzles = collection_of(variant).puzzles.values()
    plain = Counter(each.habit for each in puzzles if not each.is_exception)
    assert len(puzzles) >= 600
    assert min(plain[habit] for habit in habits_of(variant)) >= 50
    assert mean(len(each.line) >= 3 for each in puzzles) >= 1 / 3
    assert all(each.habit or len(each.line) >= 3 for each in puzzles)
    with puzzles_path(variant).open() as file:
        header, *rows = csv.reader(file)
    assert header[:6] == ["habit", "record", "tempting", "answer", "line", "rating"]
    assert all(row[4].split()[0] == row[3] for row in rows)
    assert len({row[1].split()[1] for row in rows}) == len(rows), "one puzzle to a deal"


def test_each_can_be_played_and_only_an_exceptions_answer_breaks_its_habit(variant, positions):
    for puzzle, position in positions.items():
        assert position.variant == variant and puzzle.tempting != puzzle.answer
        apply_all(position, puzzle.line)
        keeping, breaking = puzzle.answer, puzzle.tempting
        if puzzle.is_exception:
            keeping, breaking = breaking, keeping
        if puzzle.habit:
            assert conduct_of(view_of(position), breaking).broken is puzzle.habit
            assert puzzle.habit in conduct_of(view_of(position), keeping).kept


def test_no_blind_rule_finds_more_than_35_in_100_answers(positions):
    """It is worked out here from the cards, and not from the file's `choices`."""

    def kind(move):
        if move.uses_stock or move.target == HOME:
            return "draw" if move.uses_stock else "home"
        return "waste" if move.source == WASTE else "piles"

    offers = [(puzzle.answer, legal_moves(position)) for puzzle, position in positions.items()]
    for order in permutations(("draw", "waste", "home", "piles")):
        chances = []
        for answer, moves in offers:
            first = min(map(kind, moves), key=order.index)
            chances.append((kind(answer) == first) / sum(kind(move) == first for move in moves))
        assert mean(chances) <= 0.35, order
    assert blind.best_rules_share(each.choices for each in positions) <= 0.35
    assert blind.best_rules_share(each.useful_choices for each in positions) <= 0.56


def test_a_blind_rule_takes_any_move_of_the_first_kind_on_offer():
    chances = dict(
        zip(
            blind.RULES,
            blind.blind_chances(blind.parse_choices("0/1 0/0 0/0 0/1 1/4")),
            strict=True,
        )
    )
    draw, home, piles = (blind.Kind.DRAW,), (blind.Kind.PILE_HOME,), (blind.Kind.BETWEEN_PILES,)
    waste = (blind.Kind.WASTE_TO_PILE, blind.Kind.WASTE_HOME)
    assert (chances[waste, piles, home, draw], chances[waste, home, piles, draw]) == (0.25, 0)


def test_the_judge_still_explains_the_lessons_and_a_sample_by_their_own_habits(variant, positions):
    lessons = list(collection_of(variant).lessons.values())
    assert [each.habit for each in lessons] == habits_of(variant)
    for puzzle in lessons + Random(1).sample(list(positions), 8):
        position = positions[puzzle]
        verdict = verdict_on(position, puzzle.tempting)
        assert verdict.is_mistake and mean(fresh_gains(puzzle)) > 0.15
        assert ladder.solves(ladder.coach, position, puzzle.line, Random(0))
        if puzzle.habit and not puzzle.is_exception:
            assert speaks_of(puzzle.habit, verdict.reason, position, puzzle.answer)


def test_a_card_sent_home_too_early_is_not_explained_as_the_waste_habit():
    puzzle = collection_of(CORNELIUS).lessons[Habit.KEEP_CARD]
    position = parse_record(puzzle.record).position()
    reason = verdict_on(position, puzzle.tempting).reason
    assert not speaks_of(Habit.WASTE_FIRST, reason, position, puzzle.answer)


def test_a_plan_may_be_played_in_any_order_and_a_draw_ends_it():
    start = ending(MCCLELLAN, "QH", "QS", "KS", "KH", stock="JS JH")
    first, second = parse_move("1-3"), parse_move("2-4")
    goals = goals_of(start, (first, second))
    left = goals_after(goals, start, second)
    assert (left, goals_after(left, apply(start, second), first)) == (goals[:1], ())
    assert goals_after(goals, start, DRAW) == ()
    assert goals_after(goals_of(start, (DRAW,)), start, first)
