"""The solver's verdicts and winning lines, the simulated players, and the catalogue of deals.

*Twins* are the two copies of a card in a game with two decks.
"""

import datetime
import hashlib
from random import Random

import pytest

from solitaire import Verdict, apply, deal, parse_record, solve
from solitaire.engine.rules import apply_all
from solitaire.play.assists import safe_moves
from solitaire.solver import solve as solver
from solitaire.solver.lines import adapt_line, without_detours
from solitaire.storage import catalogue
from solitaire.survey.grading import solve_and_grade, winnable_interval
from solitaire.survey.players import casual, play_game
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    POSITIONS,
    ROOT,
    ending,
    prefix,
    with_unseen_shuffled,
    won_record,
)
from tools.players import careful

variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def test_no_verdict_contradicts_the_reference_positions():
    agreed = 0
    decided = sum(case["verdict"] != "unknown" for case in POSITIONS)
    for case in POSITIONS:
        position = parse_record(case["record"]).position()
        [solution] = solver.solutions(position, 0.2 if case["verdict"] == "unknown" else 20, 0)
        assert {solution.verdict, case["verdict"]} != {"winnable", "unwinnable"}, case["record"]
        assert apply_all(position, solution.moves).won == (solution.verdict == "winnable")
        agreed += solution.verdict == case["verdict"] != "unknown"
    assert agreed == decided


def test_the_search_tries_both_twins():
    """The first foundation must take the Two in the second pile, though the other is free too."""
    short = CORNELIUS._replace(ranks=3, piles=2)
    for piles in (("3S 3S 2S", "AS 2S"), ("AS 2S", "3S 3S 2S")):
        assert solve(ending(short, *piles), 0.2).verdict == "winnable"


def test_with_no_time_the_answer_is_unknown_and_a_won_game_needs_no_move():
    assert solve(deal(CORNELIUS, 1), 0) == (Verdict.UNKNOWN, ())
    assert solve(won_record(CORNELIUS).position(), 0) == (Verdict.WINNABLE, ())


@variants
def test_a_short_line_is_shorter_than_the_first(variant):
    first, short = solver.solutions(deal(variant, 2), 60, shortening_seconds=0.3)
    assert len(short.moves) < len(first.moves)


@variants
def test_a_casual_win_can_be_shortened(variant):
    record = won_record(variant)
    start = prefix(record, 0).position()
    *_, line = without_detours(start, list(record.moves))
    assert len(line) < len(record.moves)
    assert apply_all(start, line).won


@variants
def test_a_line_is_rejoined_after_automatic_moves(variant):
    record, rejoined = won_record(variant), 0
    for played in range(0, len(record.moves) - 20, 3):
        position, rest = prefix(record, played).position(), record.moves[played:]
        if moves := safe_moves(position):
            after = apply_all(position, moves)
            line = adapt_line(after, position, rest)
            assert len(line) < len(rest)
            assert apply_all(after, line).won
            rejoined += 1
    assert rejoined


@variants
@pytest.mark.parametrize("player", [casual, careful])
def test_a_simulated_player_cannot_see_hidden_cards(variant, player):
    """At every move of a game, the cards that are still unseen then are dealt differently."""
    for seed in range(4):
        start = position = deal(variant, seed)
        moves, won = play_game(start, player, Random(seed))
        for number, move in enumerate(moves[:70]):
            other = with_unseen_shuffled(position, Random(number))
            swaps = dict(zip(dealt(position), dealt(other), strict=True))
            tableau = tuple(tuple(swaps.get(card, card) for card in pile) for pile in start.tableau)
            stock = tuple(swaps.get(card, card) for card in start.stock)
            disguised = start._replace(tableau=tableau, stock=stock)
            assert (
                play_game(disguised, player, Random(seed))[0][: number + 1] == moves[: number + 1]
            )
            position = apply(position, move)
        assert apply_all(start, moves).won == won


def dealt(position):
    """The cards of the stock and the piles, in a fixed order of their places."""
    return [*position.stock, *(card for pile in position.tableau for card in pile)]


@variants
def test_a_sample_of_the_catalogue_is_proven_and_graded_again(variant):
    grades = catalogue.grades(variant)
    assert len(grades) >= 5000
    assert set(grades.values()) == {"easy", "medium", "hard"}
    for seed in Random(1).sample(sorted(grades), 25):
        finding = solve_and_grade(variant, 60, seed)
        assert (finding.verdict, finding.grade) == ("winnable", grades[seed])


@pytest.mark.parametrize(
    ("variant", "digest", "seed"),
    [(MCCLELLAN, "4ae8f66d9419", 5863), (CORNELIUS, "6d2432fc3f76", 527)],
)
def test_the_deals_of_the_day_are_winnable_and_never_change(variant, digest, seed):
    rotation = (ROOT / "seeds" / f"{variant.key}-daily.csv").read_text().split()
    assert hashlib.sha256(" ".join(rotation).encode()).hexdigest()[:12] == digest
    assert set(map(int, rotation[1:])) <= set(catalogue.grades(variant))
    assert catalogue.daily_seed(variant, datetime.date(2027, 1, 1).toordinal()) == seed


def test_the_interval_is_wilsons_and_unknown_deals_widen_it():
    assert winnable_interval(50, 0, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert winnable_interval(50, 50, 100) == pytest.approx((0.4038, 1), abs=1e-4)
