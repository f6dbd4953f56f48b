"""Builds the coach's *reasons*: short chains of statements, each of which becomes a sentence.

A hint's reason says what its move gains. A mistake's reason says how the effects of the played move
and of the better plan differ. A *plan* is the moves up to and including the next one that reveals a
card. A *payoff* is one gain of a plan, together with only those moves that the gain needs. A *view*
is the part of a position that the player can see. A *base* is a card that another card lands on,
and *home* means the foundations.
"""

from solitaire.coach.counting import MAX_COUNTED_CARDS, exact_odds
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
from solitaire.coach.statements import NamedCard, Reason, Statement, StatementKind
from solitaire.core.view import Moves, View
from solitaire.engine.moves import DRAW, WASTE, Move

# A payoff with more moves than this is told only for a mistake, and only if there is nothing
# shorter to say.
MAX_NAMED_MOVES = 3


def _reason(*statements: Statement | None) -> Reason:
    """Return a reason made of those statements that are not None."""
    return Reason(tuple(each for each in statements if each is not None))


def _move_statement(kind: StatementKind, move: CardMove) -> Statement:
    """Return a statement that recommends the move. `kind` is BETTER or THEN."""
    if move.is_draw:
        return statement(kind, move=DRAW)
    return statement(kind, move.card, move.base, move.move)


def _follow_up_statements(view: View, moves: list[CardMove]) -> list[Statement | None]:
    """Return a statement for each move after the first, and one for what the last move gains."""
    later = (_move_statement(StatementKind.THEN, each) for each in moves[1:])
    return [*later, gain_statement(view, moves[-1])]


def _best_payoff(found: list[Payoff]) -> Payoff | None:
    """Return the payoff that is best to tell, or None if there are none.

    Those within `MAX_NAMED_MOVES` come first, and then the most valuable gain, in the order of
    `Gain`. Of equal gains it takes the one with more moves, since telling it names more of the
    cards that get to move.
    """
    return max(
        found,
        key=lambda each: (len(each.moves) <= MAX_NAMED_MOVES, each.gain, len(each.moves)),
        default=None,
    )


def reason_for_plan(view: View, plan: Moves) -> Reason:
    """Return the reason for the plan's first move or, for an empty plan, why there is no move."""
    if not plan:
        return _reason(statement(_why_no_move(view)))
    if plan[0].uses_stock:
        return _reason(_reason_to_draw(view))
    moves = card_moves(view, plan)
    first = moves[0]
    if first.goes_home and first.card.code in view.safe:
        return _reason(statement(StatementKind.SAFE, first.card))

    # The usual reason is a short payoff that begins with this move.
    begun = [each for each in payoffs(view, moves) if each.moves[0] == first]
    payoff = _best_payoff([each for each in begun if len(each.moves) <= MAX_NAMED_MOVES])
    if payoff:
        reason = _reason(*_follow_up_statements(view, payoff.moves))
        if reason.statements:
            return reason

    # With no payoff to tell, fall back on ever weaker statements.
    if first.empties_a_pile and not first.fills_space:
        return _reason(statement(StatementKind.EMPTIES, move=first.move))
    if view.is_known and exact_odds(view).least:
        return _reason(statement(StatementKind.PROVEN))
    if first.uncovered:
        return _reason(statement(StatementKind.UNCOVERS, first.uncovered))
    return _reason(statement(StatementKind.WINS_MORE_OFTEN))


def _why_no_move(view: View) -> StatementKind:
    """Return the kind of statement that explains why the coach has no move to offer."""
    if view.won:
        return StatementKind.WON
    is_proven_lost = view.unseen_count <= MAX_COUNTED_CARDS and not exact_odds(view).most
    return StatementKind.NOTHING_HELPS if is_proven_lost else StatementKind.NO_MOVE_SEEN


def _reason_to_draw(view: View) -> Statement:
    """Return why the hint is to draw or redeal: if possible, what a move of cards would use up."""
    options = [card_moves(view, step)[0] for step in view.steps() if len(step) == 1]
    for move in options:
        lost_base = move.card if move.goes_home else move.base
        if lost_base is None or lost_base.place == WASTE:
            continue
        if needy := next(cards_needing(view, lost_base, move.card), None):
            return statement(StatementKind.KEEPS_BASE, lost_base, needy)
    if options and all(move.fills_space for move in options):
        return statement(StatementKind.KEEPS_SPACE)
    return statement(StatementKind.DRAW)


def payoff_missed(view: View, played: Moves, better: Moves) -> Payoff | None:
    """Return the best payoff of the `better` plan that the played move rules out, or None.

    `played` is the player's move, alone or followed by the coach's best moves after it.
    """
    gained = {(gain_of(view, each), each.card) for each in card_moves(view, played)}
    missed = []
    for payoff in payoffs(view, card_moves(view, better)):
        is_gained_anyway = (payoff.gain, payoff.moves[-1].card) in gained
        if not is_gained_anyway and _rules_out(view, played[0], payoff):
            missed.append(payoff)
    return _best_payoff(missed)


def _rules_out(view: View, move: Move, payoff: Payoff) -> bool:
    """Whether the payoff's moves can no longer be played after that move."""
    if move.uses_stock and not card_moves(view, (move,)):
        # A redeal, or the draw of an unseen card, only takes the waste's cards out of reach.
        return any(each.move.source == WASTE for each in payoff.moves)
    table = TrackedTable(view)
    done = table.play(move)
    if done.turns_a_card:
        # The new card is unknown, so the payoff cannot be replayed. The payoff counts as ruled out
        # if it uses the move's source or target.
        touched = {move.source, move.target}
        return any({each.move.source, each.move.target} & touched for each in payoff.moves)
    # Leave out the payoff's own version of the played move: one that carries the same cards from
    # and to the same cards. Only the piles' numbers may differ, as between two empty piles.
    rest = [each for each in payoff.moves if each._replace(move=move) != done]
    return replayed(table, rest) is None


def reason_for_mistake(view: View, played: Moves, better: Moves) -> Reason:
    """Return a reason that says what the move spoils, the better moves, and what those gain.

    `played` is the player's move, alone or followed by the coach's best moves after it. `better` is
    the coach's own plan or a solver's winning moves, and must not be empty.
    """
    # Step 1. Find what the played move spoils, and the payoff that it rules out.
    better_moves = card_moves(view, better)
    payoff = payoff_missed(view, played, better)
    harm = _harm(view, played[0], better_moves)

    # Step 2. With neither, the order of the moves may be what matters: the better plan turns up a
    # card, and the played one does not.
    if payoff is None and not harm:
        played_turns_a_card = any(each.turns_a_card for each in card_moves(view, played))
        if not played_turns_a_card:
            turning = (each for each in payoffs(view, better_moves) if each.gain is Gain.TURNS)
            payoff = next(turning, None)

    # Step 3. Tell the payoff, unless it is long and the harm is enough of a reason.
    if payoff and (len(payoff.moves) <= MAX_NAMED_MOVES or not harm):
        first = _move_statement(StatementKind.BETTER, payoff.moves[0])
        return _reason(*harm, first, *_follow_up_statements(view, payoff.moves))

    # Step 4. Otherwise name only the first better move, after the harm.
    if better[0].uses_stock:
        first = statement(StatementKind.BETTER, move=better[0])
    else:
        first = _move_statement(StatementKind.BETTER, better_moves[0])
    if harm and harm[0].kind is StatementKind.FILLS_SPACE and better[0].uses_stock:
        return _reason(*harm, first, statement(StatementKind.KEEPS_SPACE))
    if (
        harm
        and harm[-1].kind is StatementKind.NEEDED
        and _is_left_free(view, harm[-1].other, better[0])
    ):
        # The better move may do nothing but wait, so the reason has to say what it leaves alone.
        kept = Statement(StatementKind.KEEPS_BASE, harm[-1].other, harm[-1].card)
        return _reason(harm[0], first, kept)
    if harm:
        return _reason(*harm, first)

    # Step 5. With no harm either, say what the better move does by itself.
    is_another_card = not better[0].uses_stock and better[0].source != played[0].source
    effect = _effect_at_once(view, better_moves[0]) if is_another_card else None
    return _reason(first, effect or statement(StatementKind.WINS_MORE_OFTEN))


def _effect_at_once(view: View, move: CardMove) -> Statement | None:
    """Return a statement of what the move does by itself, or None if there is nothing to say."""
    if gain := gain_statement(view, move):
        return gain
    if move.empties_a_pile and not move.fills_space:
        return statement(StatementKind.EMPTIES, move=move.move)
    return statement(StatementKind.UNCOVERS, move.uncovered) if move.uncovered else None


def _is_left_free(view: View, base: NamedCard | None, move: Move) -> bool:
    """Whether `base` is the top card of a pile that the move does not touch."""
    if base is None or base.place < 0 or base.place in (move.source, move.target):
        return False
    return base.depth == len(view.piles[base.place]) - 1


def _harm(view: View, move: Move, better_moves: list[CardMove]) -> list[Statement]:
    """Return statements of what the move spoils. Unlike `harm_of`, this takes a draw or a redeal.

    A draw does harm only if it covers a waste card that the better plan plays. A redeal does none.
    """
    if not move.uses_stock:
        return harm_of(view, card_moves(view, (move,))[0], better_moves)
    top = copies_at(view, WASTE)[-1] if view.waste and move == DRAW else None
    is_wanted = any(each.card == top and not each.is_draw for each in better_moves)
    return [statement(StatementKind.DRAWS_OVER, top)] if is_wanted else []


def reason_against(view: View, move: Move) -> Reason | None:
    """Return what a move of cards spoils, without comparing it with another plan, or None."""
    harm = harm_of(view, card_moves(view, (move,))[0], [])
    return _reason(*harm) if harm else None


def reason_for_last_move(view: View, moves: Moves) -> Reason | None:
    """Return what the last of the moves gains. None if there is nothing to say.

    Earlier gains are not named, since they may have been used up to make the last move possible.
    """
    done = card_moves(view, moves)
    said = gain_statement(view, done[-1]) if len(done) == len(moves) else None
    return _reason(said) if said else None
