"""Finds reasons. A hint's is what its move gains. A mistake's is how two plans' effects differ."""

from solitaire.coach.counting import MOST_COUNTED, exact_odds
from solitaire.coach.explain.card_moves import (
    CardMove,
    TrackedTable,
    card_moves,
    cards_needing,
    copies_at,
    replayed,
    statement,
)
from solitaire.coach.explain.effects import Gain, Payoff, gain_of, gain_statement, harm_of, payoffs
from solitaire.coach.why import NamedCard, Reason, Statement, Why
from solitaire.core.view import Moves, View
from solitaire.engine.moves import DRAW, WASTE, Move

MAX_NAMED_MOVES = 3  # In moves. A payoff that takes more is told only if there is no shorter one.


def _reason(*statements: Statement | None) -> Reason:
    return Reason(tuple(filter(None, statements)))


def _move_statement(why: Why, move: CardMove) -> Statement:
    if move.is_draw:
        return statement(why, move=DRAW)
    return statement(why, move.card, move.base, move.move)


def _follow_up_statements(view: View, moves: list[CardMove]) -> list[Statement | None]:
    """Each move after the first, and then what the last one gains."""
    later = (_move_statement(Why.THEN, each) for each in moves[1:])
    return [*later, gain_statement(view, moves[-1])]


def _best_payoff(found: list[Payoff]) -> Payoff | None:
    """Of equal gains the one that takes more moves, since it says what else comes free."""
    return max(
        found,
        key=lambda each: (len(each.moves) <= MAX_NAMED_MOVES, each.gain, len(each.moves)),
        default=None,
    )


def reason_for_plan(view: View, plan: Moves) -> Reason:
    """Of its first move."""
    if not plan:
        proven = view.unseen_count <= MOST_COUNTED and not exact_odds(view).most
        why = Why.WON if view.won else Why.NOTHING_HELPS if proven else Why.NO_MOVE_SEEN
        return _reason(statement(why))
    if plan[0].uses_stock:
        return _reason(_reason_to_draw(view))
    moves = card_moves(view, plan)
    first = moves[0]
    if first.goes_home and first.card.code in view.safe:
        return _reason(statement(Why.SAFE, first.card))
    own = [each for each in payoffs(view, moves) if each.moves[0] == first]
    payoff = _best_payoff([each for each in own if len(each.moves) <= MAX_NAMED_MOVES])
    if payoff and (told := _reason(*_follow_up_statements(view, payoff.moves))).statements:
        return told
    if first.empties_a_pile and not first.fills_space:
        return _reason(statement(Why.EMPTIES, move=first.move))
    if view.is_known and exact_odds(view).least:
        return _reason(statement(Why.PROVEN))
    return _reason(
        statement(Why.UNCOVERS, first.uncovered) if first.uncovered else statement(Why.WEAKER)
    )


def _reason_to_draw(view: View) -> Statement:
    """If there is a move on the table, the player will want to know why it is left."""
    options = [card_moves(view, step)[0] for step in view.steps() if len(step) == 1]
    for move in options:
        place = move.card if move.goes_home else move.base
        if (
            place
            and place.place != WASTE
            and (needy := next(cards_needing(view, place, move.card), None))
        ):
            return statement(Why.KEEPS_PLACE, place, needy)
    only_fills = options and all(move.fills_space for move in options)
    return statement(Why.KEEPS_SPACE if only_fills else Why.DRAW)


def payoff_missed(view: View, played: Moves, better: Moves) -> Payoff | None:
    """The most valuable gain of the better plan that the played move rules out.

    `played` is that move and then the best that was left.
    """
    done, missed = card_moves(view, played), []
    gained = {(gain_of(view, each), each.card) for each in done}
    for payoff in payoffs(view, card_moves(view, better)):
        is_gained_anyway = (payoff.gain, payoff.moves[-1].card) in gained
        if not is_gained_anyway and _rules_out(view, played[0], payoff):
            missed.append(payoff)
    return _best_payoff(missed)


def _rules_out(view: View, move: Move, payoff: Payoff) -> bool:
    """Whether the payoff's moves can no longer be played after that move."""
    if move.uses_stock and not card_moves(view, (move,)):  # It covers the waste, and nothing else.
        return any(each.move.source == WASTE for each in payoff.moves)
    table = TrackedTable(view)
    done = table.play(move)
    if (
        done.turns_a_card
    ):  # The new card is not known, so the rest is tried as if it had not come up.
        touched = {move.source, move.target}
        return any({each.move.source, each.move.target} & touched for each in payoff.moves)
    rest = [each for each in payoff.moves if each[1:] != done[1:]]
    return replayed(table, rest) is None


def reason_for_mistake(view: View, played: Moves, better: Moves) -> Reason:
    """What the move spoils, then the better moves, and then what those gain."""
    wanted = card_moves(view, better)
    payoff = payoff_missed(view, played, better)
    harm = _harm(view, played[0], wanted)
    if payoff is None and not harm:  # Then the order of the moves is what matters.
        turns = (each for each in payoffs(view, wanted) if each.gain is Gain.TURNS)
        is_played_turn = any(each.turns_a_card for each in card_moves(view, played))
        payoff = None if is_played_turn else next(turns, None)
    if payoff and (len(payoff.moves) <= MAX_NAMED_MOVES or not harm):
        first = _move_statement(Why.BETTER, payoff.moves[0])
        return _reason(*harm, first, *_follow_up_statements(view, payoff.moves))
    if better[0].uses_stock:
        first = statement(Why.BETTER, move=better[0])
    else:
        first = _move_statement(Why.BETTER, wanted[0])
    if harm and harm[0].why is Why.FILLS_SPACE and better[0].uses_stock:
        return _reason(*harm, first, statement(Why.KEEPS_SPACE))
    if harm and harm[-1].why is Why.NEEDED and _is_left_free(view, harm[-1].other, better[0]):
        # The better move may do nothing but wait, so the reason has to say what it leaves alone.
        kept = Statement(Why.KEEPS_PLACE, harm[-1].other, harm[-1].card)
        return _reason(harm[0], first, kept)
    if harm:
        return _reason(*harm, first)
    is_another_card = not better[0].uses_stock and better[0].source != played[0].source
    effect = _effect_at_once(view, wanted[0]) if is_another_card else None
    return _reason(first, effect or statement(Why.WEAKER))


def _effect_at_once(view: View, move: CardMove) -> Statement | None:
    """What one move does by itself, for want of a payoff to tell."""
    if gain := gain_statement(view, move):
        return gain
    if move.empties_a_pile and not move.fills_space:
        return statement(Why.EMPTIES, move=move.move)
    return statement(Why.UNCOVERS, move.uncovered) if move.uncovered else None


def _is_left_free(view: View, place: NamedCard | None, move: Move) -> bool:
    """Whether that card is a pile's last, and the move does not touch its pile."""
    if place is None or place.place < 0 or place.place in (move.source, move.target):
        return False
    return place.depth == len(view.piles[place.place]) - 1


def _harm(view: View, move: Move, wanted: list[CardMove]) -> list[Statement]:
    if not move.uses_stock:
        return harm_of(view, card_moves(view, (move,))[0], wanted)
    top = copies_at(view, WASTE)[-1] if view.waste and move == DRAW else None
    is_wanted = any(each.card == top and not each.is_draw for each in wanted)
    return [statement(Why.DRAWS_OVER, top)] if is_wanted else []


def reason_against(view: View, move: Move) -> Reason | None:
    """What a move of cards spoils, with no other plan to compare it with."""
    harm = harm_of(view, card_moves(view, (move,))[0], [])
    return _reason(*harm) if harm else None


def reason_for_moves(view: View, moves: Moves) -> Reason | None:
    """What the last of these moves has gained. An earlier gain may have been spent on it."""
    done = card_moves(view, moves)
    said = gain_statement(view, done[-1]) if len(done) == len(moves) else None
    return _reason(said) if said else None
