"""Tests of the judging of moves: the figures add up, and labels and comments are justified.

The *odds* are the chance that the coach's hints win. A move's *cost* is the fall in the odds that
it causes, and its *luck* is the change when the card that it reveals is seen.
"""

from functools import cache
from itertools import accumulate, pairwise
from random import Random
from statistics import mean

import pytest

from solitaire import advise, apply, deal, parse_move, parse_record, review
from solitaire.coach.answers import (
    CERTAIN_LOSS,
    CERTAIN_WIN,
    MIN_MISTAKE_COST,
    UNDECIDED_ODDS,
    Estimate,
    Judgement,
    Label,
    costliest_faults,
)
from solitaire.coach.fairness import follow_hints, hints_win
from solitaire.coach.review import judge
from solitaire.coach.review.judge import judge_move, judge_moves
from solitaire.core.view import view_of
from solitaire.engine.moves import DRAW
from solitaire.engine.record import Record
from solitaire.words.comments import compared_odds, move_comment
from tests.cases import (
    CORNELIUS,
    MCCLELLAN,
    casual_record,
    ending,
    first_mistake,
    forget_answers,
    named_cases,
    prefix,
    reference,
    with_unseen_shuffled,
)

GAMES = [(MCCLELLAN, seed) for seed in range(100, 110)] + [(CORNELIUS, 100), (CORNELIUS, 101)]
games = pytest.mark.parametrize(("variant", "seed"), GAMES, ids=lambda v: getattr(v, "key", v))


@cache
def reviewed(variant, seed):
    """Return the positions and the review of a game by the simulated casual player."""
    record = casual_record(variant, seed)
    positions = list(accumulate(record.moves, apply, initial=deal(variant, seed)))
    return positions, review(record)


def judged(text):
    """Return the judgement of each move of a game record given as text."""
    record = parse_record(text)
    return list(judge_moves(deal(record.variant, record.seed), record.moves))


@games
def test_odds_less_cost_plus_luck_are_the_next_moves_odds(variant, seed):
    positions, found = reviewed(variant, seed)
    for this, following in pairwise(found.moves):
        assert this.odds - this.cost + this.luck == pytest.approx(following.odds, abs=1e-5)
    assert all(each.cost <= each.odds <= 1 for each in found.moves)
    last = found.moves[-1]
    assert last.odds - last.cost + last.luck == pytest.approx(int(positions[-1].won), abs=0.03)


@games
def test_only_a_card_that_was_not_known_brings_luck(variant, seed):
    positions, found = reviewed(variant, seed)
    for position, each in zip(positions, found.moves, strict=False):
        view = view_of(position)
        assert not each.luck or (view.shows_a_card(each.move) and len(set(view.unseen())) > 1)
        assert bool(each.better) == (each.label != "good")


def test_no_move_after_the_loss_is_praised():
    moves = [move for game in GAMES for move in reviewed(*game)[1].moves]
    after_loss = {move.text for move in moves if not move.odds}
    assert after_loss
    assert after_loss <= {"The game could no longer be won.", "The odds were next to nothing."}


@pytest.mark.parametrize(("variant", "seeds"), [(MCCLELLAN, (1, 2, 3, 4)), (CORNELIUS, (1,))])
def test_the_coach_finds_nothing_wrong_in_its_own_games(variant, seeds):
    for seed in seeds:
        record = Record(variant, seed, tuple(follow_hints(deal(variant, seed))[0]))
        assert {move.label for move in review(record).moves} == {"good"}


def test_one_oversight_is_one_mistake(monkeypatch):
    """Each draw passes over the same move on the table."""
    monkeypatch.setattr(judge, "_label", lambda view, judgement: Label.MISTAKE)
    found = judged("mcclellan 9" + " d" * 6)
    repeats = [each for each in found if each.repeat_of is not None]
    assert repeats
    for each in repeats:
        first = found[each.repeat_of]
        assert (first.is_mistake, each.is_mistake, each.oversight) == (True, False, first.oversight)
    assert all(
        found[number].repeat_of is None for number in costliest_faults(dict(enumerate(found)))
    )


def costing(cost, odds=0.9):
    """Return the judgement of a draw with this cost, and bounds ten points to each side."""
    after = Estimate(odds - cost, odds - cost - 0.1, odds - cost + 0.1)
    return Judgement(DRAW, Estimate(odds, odds - 0.1, odds + 0.1), after, after)


@pytest.mark.parametrize(
    ("cost", "lower", "label"),
    [
        (0.04, 0.5, "good"),
        (0.06, 0.0, "good"),
        (0.06, 0.01, "slip"),
        (0.09, 0.5, "slip"),
        (0.11, 0.01, "slip"),
        (0.11, 0.03, "mistake"),
        (0.19, 0.03, "mistake"),
        (0.21, 0.03, "blunder"),
        (0.29, -0.1, "good"),
        (0.31, -0.1, "unclear"),
    ],
)
def test_a_label_needs_both_its_cost_and_a_lower_bound_that_shows_it(
    monkeypatch, cost, lower, label
):
    monkeypatch.setattr(judge, "cost_bounds", lambda *move, threshold: (lower, 1))
    assert judge._label(view_of(deal(MCCLELLAN, 8)), costing(cost)) == label


def test_a_cost_that_was_not_shown_is_not_passed_over_in_silence():
    assert (
        move_comment(costing(0.15), deal(MCCLELLAN, 8)) == "The coach cannot tell what this cost."
    )


@pytest.mark.parametrize(
    ("luck", "margin", "notable"), [(0.3, 0.1, 0.3), (0.3, 0.2, 0), (0.1, 0, 0)]
)
def test_luck_is_remarked_on_if_it_is_large_and_beyond_the_bounds(luck, margin, notable):
    after, shown = (Estimate(odds, odds - margin, odds + margin) for odds in (0.4, 0.4 + luck))
    assert Judgement(DRAW, after, after, shown).notable_luck == notable


def test_the_costliest_decisions_put_mistakes_first_and_name_an_oversight_once():
    costs = [(0.03, "a"), (0.3, "b"), (0.0, None), (0.05, "a"), (0.12, None), (0.04, None)]
    found = {
        number: costing(cost)._replace(
            label=Label.MISTAKE if cost > 0.1 else Label.SLIP,
            better=(DRAW,) if cost else (),
            oversight=oversight,
        )
        for number, (cost, oversight) in enumerate(costs)
    }
    assert costliest_faults(found) == [1, 4, 3, 5]


def test_the_tutor_gives_the_reviews_verdict():
    record = first_mistake()
    alone = judge_move(prefix(record, -1).position(), record.moves[-1])
    in_review = judged(str(record))[-1]
    assert (alone.cost, alone.better, alone.reason) == (
        in_review.cost,
        in_review.better,
        in_review.reason,
    )


def casual_move_judged(seed, number):
    """Judge move `number`, counted from 1, of the casual player's Cornelius game with this seed."""
    record = casual_record(CORNELIUS, seed)
    return judge_move(prefix(record, number - 1).position(), record.moves[number - 1])


@pytest.mark.parametrize(("seed", "number"), [(50_000_022, 111), (50_000_031, 79)])
def test_a_move_that_only_makes_the_ending_hard_to_solve_costs_nothing(seed, number):
    """After either move the coach wins hundreds of shuffles in a row."""
    assert casual_move_judged(seed, number).label == "good"


def test_a_move_whose_losses_are_hard_to_prove_is_still_a_blunder():
    assert casual_move_judged(50_000_022, 112).label == "blunder"


def gain_of_the_hint(position, move):
    """Measure the move's true cost: how much more often the hint wins, over 200 shuffles."""
    starts = [with_unseen_shuffled(position, Random(number)) for number in range(200)]
    better = advise(position).moves[0]
    return mean(hints_win(apply(each, better)) - hints_win(apply(each, move)) for each in starts)


def test_verdicts_agree_with_the_reference_or_else_with_a_fresh_measurement():
    """The reference was measured with an earlier coach, so a few of its cases may differ."""
    differing = 0
    cases = reference("verdicts.jsonl")
    assert {case["truth"] for case in cases} == {"costly", "harmless"}
    for case in cases:
        record = parse_record(case["record"])
        position, move = prefix(record, -1).position(), record.moves[-1]
        verdict = judge_move(position, move)
        if (verdict.cost >= MIN_MISTAKE_COST) != (case["truth"] == "costly"):
            differing += 1
            assert abs(gain_of_the_hint(position, move) - verdict.cost) < 0.05, case["record"]
    assert differing <= 2


def test_a_slip_that_takes_hundreds_of_play_outs_to_show_is_named():
    """The move costs about six points, and the two plans end differently on 30 % of shuffles."""
    record = named_cases()["could-know"]
    assert judge_move(prefix(record, 16).position(), record.moves[16]).label == "slip"


def test_an_endless_shuffling_of_cards_is_judged_only_so_far(monkeypatch):
    start = ending(MCCLELLAN, "KS QH", "KC", "KH")
    moves = [*map(parse_move, ("1-2", "2-1") * 2000), parse_move("1-f")]
    judged_moves = []
    real_judge = judge._judge

    def recording_judge(view, move):
        judged_moves.append(move)
        return real_judge(view, move)

    monkeypatch.setattr(judge, "_judge", recording_judge)
    assert [each.move for each in judge_moves(start, moves)] == moves
    assert 100 < len(judged_moves) < 500 and moves[-1] in judged_moves


def test_two_threads_give_the_answers_of_one(monkeypatch):
    record = str(named_cases()["got-away"])
    forget_answers()
    with_two = judged(record)
    monkeypatch.setattr(judge, "THREADS", 1)
    forget_answers()
    assert judged(record) == with_two


@pytest.mark.parametrize(
    ("before", "after", "figures"),
    [
        (Estimate(0.7, 0.6, 0.8), Estimate(0.3, 0.2, 0.4), ["30% to win", "70% to win"]),
        (Estimate(1, 0.9, 1), Estimate(0, 0, 0.1), ["Almost no chance", "99% to win"]),
        (CERTAIN_WIN, Estimate.exactly(0.5), ["50% to win", "Certain win"]),
        (Estimate.exactly(0.5), CERTAIN_LOSS, ["Certain loss", "50% to win"]),
        (CERTAIN_WIN, UNDECIDED_ODDS, ["Hard to tell", "Certain win"]),
    ],
)
def test_only_what_is_proven_is_called_certain(before, after, figures):
    judgement = Judgement(DRAW, before, after, after, better=(DRAW,))
    assert [each.figure for each in compared_odds(judgement, deal(MCCLELLAN, 1))] == figures


def test_the_judge_claims_certainty_with_every_card_known_and_not_before():
    known, guessed = (judged(str(named_cases()[name]))[-1] for name in ("no-link", "wrong-prize"))
    assert (known.before, known.after) == (CERTAIN_WIN, CERTAIN_LOSS)
    assert not (guessed.before.is_exact or guessed.after.is_exact)
