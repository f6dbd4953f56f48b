"""A reason is a claim, and each is checked here against the position and the plan."""

import json
from itertools import chain

import pytest

from solitaire import advise, apply, deal, legal_moves, parse_move, parse_record, review, solve
from solitaire.coach.fairness import follow_hints
from solitaire.coach.hindsight import explain_loss
from solitaire.coach.judge import advice_on, judge_moves
from solitaire.coach.judgement import Why
from solitaire.coach.reasons import reason_for_mistake, reason_for_plan
from solitaire.coach.view import view_of
from solitaire.engine.moves import DRAW, HOME, WASTE
from solitaire.engine.record import Record
from solitaire.engine.rules import empties_a_pile, safe_move, turns_a_card
from solitaire.words.hindsight import explanation
from solitaire.words.reasons import reason_text
from tests.cases import CORNELIUS, DATA, MCCLELLAN, ROOT, casual_record, ending, prefix

variants = pytest.mark.parametrize("variant", [MCCLELLAN, CORNELIUS], ids=lambda v: v.key)


def walk(position, moves):
    """Each move with its position and the face of its grabbed card, up to a draw."""
    for move in moves:
        if move.uses_stock:
            return
        yield position, move, position.lifted(move)[0].face
        position = apply(position, move)


def base_of(position, move):
    pile = position.tableau[move.target] if move.target >= 0 else ()
    return pile[-1].face if pile else None


def faces(cards):
    return [card.face for card in cards]


def in_play(position):
    return faces(chain(*position.tableau, position.stock, position.waste))


def unseen(position):
    hidden = (pile[:n] for pile, n in zip(position.tableau, position.face_down, strict=True))
    return faces(chain(*hidden, () if position.stock_is_known else position.stock))


def claim_of_draw(position, reason):
    """Why the moves on the table are left."""
    card, other = (each and each.face for each in (reason.card, reason.other))
    left = [move for move in legal_moves(position) if not move.uses_stock]
    onto = [move for move in left if move.target != HOME]
    needs = other in in_play(position) and position.variant.lands_on(reason.other, reason.card)
    claims = {
        Why.DRAW: lambda: (
            not any(
                m.source == WASTE or m.target == HOME or turns_a_card(position, m) for m in left
            )
        ),
        Why.DRAW_KEEPING_SPACE: lambda: any(not position.tableau[m.target] for m in onto),
        Why.DRAW_KEEPING_CARD: lambda: (
            needs and any((m.target, position.lifted(m)[0].face) == (HOME, card) for m in left)
        ),
        Why.DRAW_KEEPING_PLACE: lambda: needs and any(base_of(position, m) == card for m in onto),
        Why.DRAW_NOT_BURYING: lambda: any(buries(position, m, card, other) for m in onto),
        Why.DRAW_WAITING: lambda: any(position.lifted(m)[0].face == card for m in left),
    }
    return claims[reason.why]()


def buries(position, move, card, other):
    over = card in faces(position.lifted(move)) and other in faces(position.tableau[move.target])
    return over and card[1] == other[1] and card[0] > other[0]


def claim_of_plan(position, moves, reason):
    why, card, steps = reason.why, reason.card and reason.card.face, list(walk(position, moves))
    if not moves:
        lost = why is Why.NOTHING_HELPS and solve(position, 5).verdict == "unwinnable"
        return lost or (why is Why.WON and position.won)
    if moves[0].uses_stock:
        return claim_of_draw(position, reason) if moves[0] == DRAW else why is Why.REDEAL
    first, later = moves[0], steps[1:]
    under = faces(position.pile(first.source)[: -first.cards])
    claims = {
        Why.SAFE_HOME: lambda: safe_move(position) and (first.target, steps[0][2]) == (HOME, card),
        Why.GOES_HOME: lambda: (first.target, steps[0][2]) == (HOME, card),
        Why.TURNS_CARD: lambda: turns_a_card(position, first) and first.source == reason.pile,
        Why.OPENS_PILE: lambda: empties_a_pile(position, first) and first.source == reason.pile,
        Why.LEADS_TO_TURN: lambda: any(turns_a_card(p, m) and face == card for p, m, face in later),
        Why.FREES_FOR_HOME: lambda: any((m.target, face) == (HOME, card) for _, m, face in later),
        Why.MAKES_PLACE: lambda: any(m.target >= 0 and face == card for _, m, face in later),
        Why.SAVES_WASTE: lambda: (first.source, steps[0][2]) == (WASTE, card),
        Why.REACHES_WASTE: lambda: first.source == WASTE and under[-1] == card,
        Why.UNCOVERS: lambda: under[-1] == card,
        Why.UNBURIES: lambda: reason.other.face in under and reason.other.rank < reason.card.rank,
        Why.KEEPS_WIN: lambda: not position.has_unseen,
    }
    return claims[why]()


def claim_of_mistake(position, move, better_moves, reason):
    variant, card, other = position.variant, *(c and c.face for c in (reason.card, reason.other))
    better = [(p, m) for p, m, face in walk(position, better_moves) if face == card]
    moved = None if move.uses_stock else position.lifted(move)[0].face
    needs = other in in_play(position) and variant.lands_on(reason.other, reason.card)
    if reason.pile == WASTE and other not in faces(position.waste):
        return False
    sent_home, covered = (move.target, moved) == (HOME, card), base_of(position, move) == card
    claims = {
        Why.WASTE_PASSED: lambda: move.uses_stock and any(m.source == WASTE for _, m in better),
        Why.HOME_TOO_EARLY: lambda: sent_home and needs,
        Why.HOME_BEFORE_UNSEEN: lambda: sent_home and needs and other in unseen(position),
        Why.MISSED_HOME: lambda: moved == card and any(m.target == HOME for _, m in better),
        Why.TOOK_PLACE: lambda: covered and needs,
        Why.TOOK_PLACE_OF_UNSEEN: lambda: covered and needs and other in unseen(position),
        Why.TOOK_PLACE_OF_TWIN: lambda: covered and needs and in_play(position).count(moved) == 2,
        Why.SPENT_SPACE: lambda: moved == card and not position.tableau[move.target],
        Why.SPACE_FOR_OTHER: lambda: (
            moved == card
            and any(f == other and not base_of(p, m) for p, m, f in walk(position, better_moves))
        ),
        Why.BURIED: lambda: buries(position, move, card, other),
        Why.COVERED: lambda: (moved, base_of(position, move)) == (card, other),
        Why.WRONG_TWIN: lambda: moved == card and in_play(position).count(card) == 2 and better,
        Why.MISSED_TURN: lambda: any(
            turns_a_card(p, m) and m.source == reason.pile for p, m in better
        ),
        Why.MISSED_SPACE: lambda: any(
            empties_a_pile(p, m) and m.source == reason.pile for p, m in better
        ),
        Why.MISSED_MOVE: lambda: better,
        Why.WEAKER: lambda: better_moves[0] != move,
    }
    return claims[reason.why]()


def says_its_cards(reason):
    return all(card.name in reason_text(reason) for card in (reason.card, reason.other) if card)


@pytest.mark.parametrize(("variant", "games"), [(MCCLELLAN, 14), (CORNELIUS, 3)])
def test_every_reason_in_whole_games_is_true_of_its_position(variant, games):
    for seed in range(100, 100 + games):
        position, moves = deal(variant, seed), casual_record(variant, seed).moves
        for judgement in judge_moves(position, moves):
            advice, (move, *_, better, reason) = advice_on(position), judgement
            assert claim_of_plan(position, advice.moves, advice.reason), (seed, advice)
            assert not reason or claim_of_mistake(position, move, better, reason), (seed, judgement)
            assert bool(better) == (judgement.label != "good")
            position = apply(position, move)


@pytest.mark.parametrize("why", Why)
def test_each_kind_of_reason_occurs_and_is_true(why):
    """Each case is a record, a plan there, and for a mistake what was played instead."""
    case = json.loads((DATA / "reasons.json").read_text())[why]
    position = parse_record(case["record"]).position()
    best, played = (tuple(map(parse_move, case[key].split())) for key in ("best", "played"))
    if played:
        reason = reason_for_mistake(view_of(position), played, best)
        assert claim_of_mistake(position, played[0], best, reason)
    else:
        reason = reason_for_plan(view_of(position), best)
        assert claim_of_plan(position, best, reason)
    assert reason.why is why
    assert says_its_cards(reason)


@pytest.mark.parametrize(
    ("position", "played", "better", "text"),
    [
        (
            ending(MCCLELLAN, "KS QS JS", "KH QH JH TH", "KD QD JD", waste="TD"),
            "2-1",
            "w-1",
            "The 10 of diamonds in the waste needed the Jack of spades, which that move covered.",
        ),
        (
            ending(CORNELIUS, "KS", "KS QS", "KH QS"),
            "2-f",
            "3-f",
            "The Queen of spades was in two places, and the other one was the one to move.",
        ),
        (
            ending(MCCLELLAN, "KS QS", "KH QH", waste="JH"),
            "1-f",
            "w-1",
            "The Queen of spades went home too early: the Jack of hearts in the waste needed it.",
        ),
    ],
)
def test_a_mistake_is_put_in_words(position, played, better, text):
    moves = (parse_move(played),), (parse_move(better),)
    assert reason_text(reason_for_mistake(view_of(position), *moves)) == text


def test_with_nothing_to_do_the_hint_is_to_draw_and_names_no_card():
    position = parse_record("mcclellan 1 3-2 d w-f").position()
    while advise(position).text != "Nothing on the table helps yet. Draw.":
        position = apply(position, advise(position).moves[0])
    assert advise(position).moves == (DRAW,)


@variants
def test_the_coach_finds_nothing_wrong_in_its_own_games(variant):
    for seed in range(1, 1 + 4 // variant.decks**2):
        record = Record(variant, seed, tuple(follow_hints(deal(variant, seed))[0]))
        assert {move.label for move in review(record).moves} == {"good"}


def hindsight_of(record):
    before = prefix(record, -1).position()
    return before, explain_loss(before, record.moves[-1:], solve(before, 20).moves)


def test_a_cause_that_lay_face_up_is_named():
    text = "mcclellan 4216 d d w-8 1-8 1-4 d d d d d d d w-7 8-7x3 8-f 8-f 8-5 2-8 6-2"
    said = explanation(hindsight_of(parse_record(text))[1])
    assert "The 2 of diamonds in the waste needed the 3 of clubs" in said


def test_an_unlucky_loss_is_called_that_and_the_real_difference_is_shown():
    path = ROOT.parent / "shared" / "data" / "unlucky.txt"
    if not path.exists():
        pytest.skip("needs the reference data beside the checkout")
    position, found = hindsight_of(parse_record(path.read_bytes()))
    *_, (before, move, face) = walk(position, found.rescue)
    assert (face, base_of(before, move)) == ((11, "D"), (12, "D"))
