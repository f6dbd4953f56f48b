"""What a review must be true of: its books, its blame and its words."""

import json
from functools import cache
from itertools import accumulate, pairwise

import pytest

from solitaire import apply, deal, parse_record, review
from solitaire.coach.answers import MISTAKE_COST, Judgement, costliest
from solitaire.coach.fairness import follow_hints
from solitaire.coach.review.judge import judge_move, judge_moves
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW
from solitaire.engine.record import Record
from solitaire.words.comments import chances
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    ROOT,
    casual_record,
    first_mistake,
    named_cases,
    prefix,
)

GAMES = [(MCCLELLAN, seed) for seed in range(100, 110)] + [(CORNELIUS, 100), (CORNELIUS, 101)]
games = pytest.mark.parametrize(("variant", "seed"), GAMES, ids=lambda v: getattr(v, "key", v))


def nothing():
    pass


@cache
def reviewed(variant, seed):
    record = casual_record(variant, seed)
    positions = list(accumulate(record.moves, apply, initial=deal(variant, seed)))
    return positions, review(record)


def judged(text):
    record = parse_record(text)
    return list(judge_moves(deal(record.variant, record.seed), record.moves))


@games
def test_the_books_balance(variant, seed):
    positions, found = reviewed(variant, seed)
    for this, following in pairwise(found.moves):
        assert this.odds - this.cost + this.luck == pytest.approx(following.odds, abs=1e-5)
    assert all(0 <= each.cost <= each.odds <= 1 for each in found.moves)
    last = found.moves[-1]
    assert last.odds - last.cost + last.luck == pytest.approx(int(positions[-1].won), abs=0.03)


@games
def test_only_a_card_that_was_not_known_brings_luck(variant, seed):
    positions, found = reviewed(variant, seed)
    for position, each in zip(positions, found.moves, strict=False):
        view = view_of(position)
        assert not each.luck or (view.shows_a_card(each.move) and len(set(view.unseen())) > 1)
        assert bool(each.better) == (each.label != "good")


@games
def test_no_move_after_the_loss_is_praised(variant, seed):
    after_loss = {each.text for each in reviewed(variant, seed)[1].moves if not each.odds}
    assert after_loss <= {"The game could no longer be won.", "The odds were next to nothing."}


@pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)
def test_the_coach_finds_nothing_wrong_in_its_own_games(variant):
    for seed in range(1, 1 + 4 // variant.decks**2):
        record = Record(variant, seed, tuple(follow_hints(deal(variant, seed))[0]))
        assert {move.label for move in review(record).moves} == {"good"}


def test_one_oversight_is_one_mistake(monkeypatch):
    """Each draw passes over the same move on the table."""
    monkeypatch.setattr("solitaire.coach.review.judge.cost_of", lambda *plans: 0.12)
    found = judged("mcclellan 9" + " d" * 6)
    repeats = [each for each in found if each.repeats is not None]
    assert repeats
    for each in repeats:
        first = found[each.repeats]
        assert (first.is_mistake, each.is_mistake, each.oversight) == (True, False, first.oversight)
    assert all(found[number].repeats is None for number in costliest(dict(enumerate(found))))


def test_the_costliest_decisions_put_mistakes_first_and_name_an_oversight_once():
    costs = [(0.03, "a"), (0.3, "b"), (0.0, None), (0.05, "a"), (0.12, None), (0.04, None)]
    found = {
        number: Judgement(DRAW, 0.9, cost, better=(DRAW,) * bool(cost), oversight=oversight)
        for number, (cost, oversight) in enumerate(costs)
    }
    assert costliest(found) == [1, 4, 3, 5]


def test_the_tutor_gives_the_reviews_verdict():
    record = first_mistake()
    alone = judge_move(prefix(record, -1).position(), record.moves[-1], nothing)
    in_review = judged(str(record))[-1]
    assert (alone.cost, alone.better, alone.reason) == (
        in_review.cost,
        in_review.better,
        in_review.reason,
    )


def casual_move_judged(seed, number):
    record = casual_record(CORNELIUS, seed)
    return judge_move(prefix(record, number - 1).position(), record.moves[number - 1], nothing)


@pytest.mark.parametrize(("seed", "number"), [(50_000_022, 111), (50_000_031, 79)])
def test_a_move_that_only_makes_the_ending_hard_to_solve_costs_nothing(seed, number):
    """After either move the coach wins hundreds of shuffles in a row."""
    assert casual_move_judged(seed, number).label == "good"


def test_a_move_whose_losses_are_hard_to_prove_is_still_a_blunder():
    assert casual_move_judged(50_000_022, 112).label == "blunder"


def test_undecided_endings_alone_give_no_hope():
    """After so many draws the solver wins no shuffle, and proves hardly any lost."""
    position = parse_record("cornelius 1" + " d" * 40).position()
    assert judge_move(position, DRAW, nothing).odds < 0.1


def test_the_reference_verdicts():
    path = ROOT.parent / "shared" / "data" / "verdicts.jsonl"
    if not path.exists():
        pytest.skip("needs the reference data beside the checkout")
    wrong = []
    for case in map(json.loads, path.read_text().splitlines()):
        record = parse_record(case["record"])
        cost = judge_move(prefix(record, -1).position(), record.moves[-1], nothing).cost
        if (cost >= MISTAKE_COST) != (case["truth"] == "costly"):
            wrong.append((record.seed, len(record.moves)))
    # There the reference's player lost an ending that can be won however the cards lie.
    assert set(wrong) <= {(9100112, 100)}


def test_a_slip_that_takes_hundreds_of_play_outs_to_show_is_named():
    """It costs about six points, and the two plans end differently on 30 % of shuffles."""
    record = named_cases()["could-know"]
    assert judge_move(prefix(record, 16).position(), record.moves[16], nothing).label == "slip"


@pytest.mark.parametrize(
    ("odds", "cost", "proofs", "figures"),
    [
        (0.7, 0.4, {}, ["30% to win", "70% to win"]),
        (1.0, 1.0, {}, ["Almost no chance", "99% to win"]),
        (1.0, 0.5, {"better_is_certain": True}, ["50% to win", "Certain win"]),
        (0.5, 0.5, {"loss_is_certain": True}, ["Certain loss", "50% to win"]),
        (1.0, 1.0, {"better_is_certain": True, "sure": False}, ["No win found", "Certain win"]),
    ],
)
def test_only_what_is_proven_is_called_certain(odds, cost, proofs, figures):
    judgement = Judgement(DRAW, odds, cost, better=(DRAW,), **proofs)
    assert [each.figure for each in chances(judgement, deal(MCCLELLAN, 1))] == figures


def test_the_judge_claims_certainty_with_every_card_known_and_not_before():
    known, guessed = (judged(str(named_cases()[name]))[-1] for name in ("no-link", "wrong-prize"))
    assert (known.better_is_certain, known.loss_is_certain) == (True, True)
    assert (guessed.better_is_certain, guessed.loss_is_certain) == (False, False)
