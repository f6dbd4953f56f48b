"""Tests that the coach uses no hidden card, that its hints make progress, and of fair deals.

A deal is *fair* if the coach wins it reliably. A *slide* moves cards from one card on which they
fit to another, and so gains nothing by itself.
"""

from datetime import date
from random import Random

import pytest

from solitaire import Verdict, advise, apply, deal, legal_moves, parse_move, parse_record
from solitaire.coach import fairness, planner
from solitaire.coach.answers import CERTAIN_LOSS
from solitaire.coach.budgets import ANSWER_BUDGET
from solitaire.coach.counting import solve_known_view
from solitaire.coach.fairness import follow_hints, hinted_moves, hints_win, is_fair
from solitaire.coach.review.judge import judge_move
from solitaire.core.searches import Plan, SearchResult, random_arrangement, solve
from solitaire.core.view import view_of, with_arrangement
from solitaire.engine.rules import apply_all, changes_nothing
from solitaire.resources import resource
from solitaire.storage import catalogue
from solitaire.survey.grading import GRADES
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    casual_record,
    ending,
    forget_answers,
    prefix,
    with_unseen_shuffled,
)
from tools.weak_players import PLAYERS

variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


@pytest.mark.parametrize(("variant", "seed"), [(MCCLELLAN, 2), (MCCLELLAN, 5), (CORNELIUS, 1)])
def test_shuffling_the_unseen_cards_changes_nothing_at_any_point_of_a_game(variant, seed):
    position, chance, differed = deal(variant, seed), Random(seed), 0
    for number, move in enumerate(casual_record(variant, seed).moves):
        if position.has_unseen and number % 3 == 0:
            other = with_unseen_shuffled(position, chance)
            differed += other != position
            said = advise(position), judge_move(position, move)
            forget_answers()
            assert (advise(other), judge_move(other, move)) == said
        position = apply(position, move)
    assert differed > 6


@variants
def test_a_plan_is_legal_and_ends_with_the_first_move_that_shows_a_card(variant):
    record = casual_record(variant, 3)
    for length in range(0, len(record.moves), 4):
        position = prefix(record, length).position()
        plan, shows = advise(position).moves, []
        had_unseen = position.has_unseen
        for move in plan:
            assert move in legal_moves(position)
            shows.append(view_of(position).shows_a_card(move))
            position = apply(position, move)
        assert not any(shows[:-1])
        assert (
            not (had_unseen and plan)
            or shows[-1]
            or not advise(position).moves
            or position.stock_is_known
        )


def hints_without_a_circle(position):
    """Return all hinted moves. Fails on a repeated position, where `follow_hints` would hang."""
    seen, moves = {view_of(position)}, []
    for move, reached in hinted_moves(position):
        assert view_of(reached) not in seen
        seen.add(view_of(reached))
        moves.append(move)
    return moves


@pytest.mark.parametrize(("variant", "games"), [(MCCLELLAN, 12), (CORNELIUS, 2)])
def test_hints_never_go_in_a_circle_or_shuffle_cards_for_nothing(variant, games):
    for seed in range(games):
        record = casual_record(variant, seed)
        # Start at the deal for even seeds, and halfway through the game for odd ones.
        position = prefix(record, len(record.moves) // 2 if seed % 2 else 0).position()
        slid = False
        for move in hints_without_a_circle(position):
            assert not changes_nothing(position, move)
            slides = position.has_unseen and view_of(position).is_slide(move)
            assert not (slid and move.uses_stock), "a slide is used before the next draw"
            position, slid = apply(position, move), slides


def tangled_ending(shuffle):
    """Return an ending whose winning line opens with a slide that the solver's next line undoes."""
    position = parse_record("cornelius 2116" + " d" * 47).position()
    return with_arrangement(position, random_arrangement(view_of(position), shuffle))


@pytest.mark.parametrize("shuffle", [1006, 1008])
def test_the_hints_win_where_the_solvers_lines_slide_to_and_fro(shuffle):
    start = tangled_ending(shuffle)
    assert apply_all(start, hints_without_a_circle(start)).won


@pytest.mark.parametrize(("seed", "moves"), [(70_000_023, 110), (70_000_033, 95)])
def test_a_hint_does_not_walk_from_an_undecided_position_into_a_proven_loss(seed, moves):
    position = prefix(PLAYERS["hasty"](CORNELIUS, seed), moves).position()
    verdict = judge_move(position, advise(position).moves[0])
    assert verdict.before.is_vague and verdict.after != CERTAIN_LOSS


def test_a_win_that_only_the_networks_play_finds_has_a_line_that_wins():
    position = parse_record("cornelius 2" + " d" * 64).position()
    view = view_of(position)
    assert solve(view, b"", ANSWER_BUDGET).verdict is Verdict.UNKNOWN
    assert apply_all(position, solve_known_view(view).moves).won


def test_plans_that_slide_to_and_fro_give_way_to_the_nearest_irreversible_move(monkeypatch):
    start = ending(MCCLELLAN, "KS QH", "KC", "KH")
    slides = {view_of(start): parse_move("1-2"), view_of(apply(start, "1-2")): parse_move("2-1")}
    preferred = planner._preferred_plan

    def careless(view):
        return Plan((slides[view],), view) if view in slides else preferred(view)

    monkeypatch.setattr(planner, "_preferred_plan", careless)
    forget_answers()
    try:
        moves = hints_without_a_circle(start)
    finally:
        forget_answers()
    assert (len(moves), apply_all(start, moves).won) == (4, True)


@pytest.mark.parametrize(("variant", "count"), [(MCCLELLAN, 4), (CORNELIUS, 1)])
def test_the_catalogue_has_enough_fair_deals_and_a_sample_is_marked_truly(variant, count):
    fair, chance = catalogue.fair_seeds(variant), Random(2)
    assert all(len(catalogue.fair_seeds(variant, grade)) >= 2000 for grade in GRADES)
    unfair = sorted(catalogue.grades(variant).keys() - fair)
    for seed in chance.sample(sorted(fair), count) + chance.sample(unfair, count):
        assert is_fair(deal(variant, seed)) == (seed in fair)


@pytest.mark.parametrize(
    ("lost", "fair"), [((), True), ((4, 9, 21), True), ((4, 9, 20), False), ((0,), False)]
)
def test_a_fair_deal_is_won_by_the_hints_and_in_nine_noisy_games_of_ten(monkeypatch, lost, fair):
    """`lost` numbers the lost games. Game 0 is that of the hints, and 1 to 20 have noise."""

    def play_out(end, arrangement, handover, noise):
        assert handover.max_unseen == 0, "it does not peek"
        return SearchResult(Verdict.UNWINNABLE if noise.seed in lost else Verdict.WINNABLE, 0)

    monkeypatch.setattr(fairness, "play_out", play_out)
    monkeypatch.setattr(fairness, "hints_win", lambda position: 0 not in lost)
    assert is_fair(deal(MCCLELLAN, 1)) == fair


@pytest.mark.parametrize(("variant", "games", "moves"), [(MCCLELLAN, 30, 30), (CORNELIUS, 6, 120)])
def test_a_plan_that_is_proven_to_win_is_won_by_following_the_hints(variant, games, moves):
    for seed in range(games):
        position = prefix(casual_record(variant, seed), moves).position()
        assert hints_win(position) == follow_hints(position)[1]


@variants
def test_the_deals_of_the_day_take_their_second_list_from_february_2027(variant):
    first, fair = date(2027, 2, 1).toordinal(), catalogue.fair_seeds(variant)
    seeds = [catalogue.daily_seed(variant, day) for day in range(first, first + 3000)]
    assert len(set(seeds) & catalogue.grades(variant).keys()) == len(seeds)
    # The list was chosen by a laxer rule of fairness and must not change, so not all of it is fair.
    assert len(set(seeds) & fair) > 0.75 * len(seeds)
    earlier = resource("seeds", f"{variant.key}-daily.csv").read_text().split()[1:]
    assert catalogue.daily_seed(variant, first - 1) == int(earlier[(first - 1) % len(earlier)])
