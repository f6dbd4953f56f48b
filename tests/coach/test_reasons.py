"""A reason is a claim, and each is checked here against the position and the plan."""

import pytest

from solitaire import advise, apply, deal, parse_move, parse_record, review, solve
from solitaire.coach.fairness import follow_hints
from solitaire.coach.hindsight import explain_loss
from solitaire.coach.judge import advice_on, judge_moves
from solitaire.coach.judgement import Why
from solitaire.coach.reasons import reason_for_mistake
from solitaire.coach.view import view_of
from solitaire.engine.moves import DRAW, HOME, WASTE
from solitaire.engine.record import Record
from solitaire.engine.rules import empties_a_pile, safe_move, turns_a_card
from solitaire.words.hindsight import explanation
from solitaire.words.reasons import reason_text
from tests.cases import CORNELIUS, MCCLELLAN, ROOT, casual_record, ending, prefix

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


def claim_of_plan(position, moves, reason):
    why, card, steps = reason.why, reason.card and reason.card.face, list(walk(position, moves))
    if why.name.startswith(("DRAW", "REDEAL")):
        return moves[0].uses_stock
    first, later = moves[0], steps[1:]
    under = [each.face for each in position.pile(first.source)[: -first.cards]]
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


def claim_of_mistake(position, judgement):
    move, reason, variant = judgement.move, judgement.reason, position.variant
    card, other = (each and each.face for each in (reason.card, reason.other))
    better = list(walk(position, judgement.better))
    moved = None if move.uses_stock else position.lifted(move)[0].face
    fits = other and variant.lands_on(reason.other, reason.card)
    if reason.pile == WASTE and other not in [each.face for each in position.waste]:
        return False
    claims = {
        "WASTE": lambda: (
            move.uses_stock and any((m.source, f) == (WASTE, card) for _, m, f in better)
        ),
        "HOME": lambda: (move.target, moved) == (HOME, card) and fits,
        "TOOK": lambda: base_of(position, move) == card and fits,
        "SPENT": lambda: moved == card and not position.tableau[move.target],
        "SPACE": lambda: (
            moved == card and any(f == other and not base_of(p, m) for p, m, f in better)
        ),
        "BURIED": lambda: (
            card[1] == other[1] and other in [c.face for c in position.tableau[move.target]]
        ),
        "COVERED": lambda: (moved, base_of(position, move)) == (card, other),
        "WRONG": lambda: variant.decks > 1 and moved == card and any(f == card for *_, f in better),
        "MISSED": lambda: any(face == card for *_, face in better),
        "WEAKER": lambda: True,
    }
    return claims[reason.why.name.split("_")[0]]()


@pytest.mark.parametrize(("variant", "games"), [(MCCLELLAN, 14), (CORNELIUS, 3)])
def test_every_reason_is_true_of_its_position(variant, games):
    kinds = set()
    for seed in range(100, 100 + games):
        position, moves = deal(variant, seed), casual_record(variant, seed).moves
        for judgement in judge_moves(position, moves):
            advice = advice_on(position)
            if advice.moves:
                assert claim_of_plan(position, advice.moves, advice.reason), (seed, advice)
            if judgement.reason:
                assert claim_of_mistake(position, judgement), (seed, judgement)
            assert bool(judgement.better) == (judgement.label != "good")
            for reason in filter(None, (advice.reason, judgement.reason)):
                kinds.add(reason.why)
                named = [card.name for card in (reason.card, reason.other) if card]
                assert all(name in reason_text(reason) for name in named)
            position = apply(position, judgement.move)
    assert len(kinds) > 10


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
