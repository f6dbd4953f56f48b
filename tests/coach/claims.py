"""Checks the statements in the coach's reasons against the engine's own cards and rules.

A *reason* is a chain of statements, each of one kind. `CLAIMS` says what each kind asserts. With
two decks, a claim holds only if it is true of the very copy of a card that the statement names.
"""

from solitaire import apply, legal_moves, solve
from solitaire.coach.statements import StatementKind
from solitaire.engine.moves import DRAW, HOME
from solitaire.engine.rules import empties_a_pile, is_safe, turns_a_card


def base_of(position, move):
    """Return the card that the move lands on. None for a foundation or an empty pile."""
    pile = position.tableau[move.target] if move.target >= 0 else ()
    return pile[-1] if pile else None


def under(position, move):
    """Return the cards that the move leaves behind in its pile."""
    return position.pile(move.source)[: -move.cards]


def buries(upper, lower):
    """Whether `lower` is a lower card of the same suit, and so must go home before `upper`."""
    return upper.suit == lower.suit and upper.rank > lower.rank


def is_out(position, card):
    """Whether the card is still in play, and not on a foundation."""
    return all(card not in pile for pile in position.foundations)


def false_statements(position, move, reason):
    """Return the statements of `reason` that do not hold. `move` is the hint or the mistake.

    The moves that the reason names are played in turn, and a gain is checked on the last of them.
    """
    before, last, false = position, move, []
    for statement in reason.statements:
        card = statement.card.copy_in(position) if statement.card else None
        other = statement.other.copy_in(position) if statement.other else None
        if statement.kind is StatementKind.BETTER:
            before, last = position, statement.move
        elif statement.kind is StatementKind.THEN:
            before, last = apply(before, last), statement.move
        if not CLAIMS[statement.kind](before, last, card, other, statement):
            false.append(statement)
    return false


def is_that_move(at, move, card, other, statement):
    """Whether the move is legal and puts `card` on `other`. A draw or a redeal names no card."""
    if move not in legal_moves(at):
        return False
    if move.uses_stock:
        return card is None
    return (at.lifted(move)[0], base_of(at, move)) == (card, other)


def is_clear(pile, card):
    """Whether the card is in the pile, with no higher card of its suit over it."""
    return card in pile and not any(buries(over, card) for over in pile[pile.index(card) + 1 :])


def is_needed(at, move, needy, base, statement):
    """Whether the move covers `base` or sends it home, while `needy` could still land on it."""
    is_taken = base in (base_of(at, move), at.lifted(move)[0] if move.target == HOME else None)
    is_another = needy not in at.lifted(move)[:1]
    return is_taken and is_another and is_out(at, needy) and at.variant.lands_on(needy, base)


def keeps_base(at, move, base, needy, statement):
    """Whether `base` is still a pile's top card after the move, and `needy` fits on it."""
    is_uncovered = any(pile[-1:] == (base,) for pile in apply(at, move).tableau)
    return is_uncovered and at.variant.lands_on(needy, base)


def sends_home(at, move, card):
    return move.target == HOME and at.lifted(move) == (card,)


# For each kind of statement, a function that says whether such a statement is true. Its arguments
# are `at`, the position before the move spoken of; that move; the statement's first and second
# card; and the statement itself.
CLAIMS = {
    StatementKind.WON: lambda at, *_: at.won,
    StatementKind.NOTHING_HELPS: lambda at, *_: solve(at).verdict == "unwinnable",
    StatementKind.NO_MOVE_SEEN: lambda at, move, *_: move is None and not at.won,
    StatementKind.PROVEN: lambda at, move, *_: solve(apply(at, move)).verdict == "winnable",
    StatementKind.DRAW: lambda at, move, *_: move.uses_stock,
    StatementKind.BETTER: is_that_move,
    StatementKind.THEN: is_that_move,
    StatementKind.SAFE: lambda at, move, card, *_: sends_home(at, move, card) and is_safe(at, card),
    StatementKind.TURNS: lambda at, move, _card, _other, said: (
        turns_a_card(at, move) and said.move == move
    ),
    StatementKind.EMPTIES: lambda at, move, _card, _other, said: (
        empties_a_pile(at, move) and said.move == move
    ),
    StatementKind.LEAVES_WASTE: lambda at, move, card, *_: (
        at.waste[-1:] == at.lifted(move) == (card,)
    ),
    StatementKind.UNBURIES: lambda at, move, card, other, _: (
        card in at.lifted(move) and buries(card, other) and is_clear(under(at, move), other)
    ),
    StatementKind.UNCOVERS: lambda at, move, card, *_: under(at, move)[-1:] == (card,),
    StatementKind.KEEPS_BASE: keeps_base,
    StatementKind.KEEPS_SPACE: lambda at, move, *_: move.uses_stock and () in at.tableau,
    StatementKind.HOME_TOO_EARLY: lambda at, move, card, *_: (
        sends_home(at, move, card) and not is_safe(at, card)
    ),
    StatementKind.COVERS: lambda at, move, card, *_: base_of(at, move) == card,
    StatementKind.KEEPS_FROM_HOME: lambda at, move, card, *_: base_of(at, move) == card,
    StatementKind.NEEDED: is_needed,
    StatementKind.FILLS_SPACE: lambda at, move, card, *_: (
        at.lifted(move)[0] == card and move.target >= 0 and not at.tableau[move.target]
    ),
    StatementKind.DRAWS_OVER: lambda at, move, card, *_: move == DRAW and at.waste[-1] == card,
    StatementKind.BURIES: lambda at, move, card, other, _: (
        card in at.lifted(move) and other in at.tableau[move.target] and buries(card, other)
    ),
    StatementKind.WINS_MORE_OFTEN: lambda at, move, card, *_: card is None,
}
