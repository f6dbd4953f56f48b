"""The coach's words. Nothing is said more firmly than it is proven."""

from collections.abc import Sequence

from solitaire.engine.moves import DRAW, HOME, REDEAL, STOCK, WASTE, Move
from solitaire.engine.position import Position
from solitaire.engine.rules import apply, empties_a_pile, turns_a_card
from solitaire.play.coach import Bounds
from solitaire.play.game import Game

SEES_ALL = "The coach sees the hidden cards."
_LOOK_AHEAD = 40


def describe(position: Position, move: Move) -> str:
    """In the imperative, without a capital or a full stop."""
    if move in (DRAW, REDEAL):
        return "draw from the stock" if move == DRAW else "turn the waste over"
    card = position.lifted(move)[0]
    if move.target == HOME:
        return f"send the {card.name} home"
    base = position.tableau[move.target]
    return f"move the {card.name} " + (f"onto the {base[-1].name}" if base else "to an empty pile")


def purpose(position: Position, line: Sequence[Move]) -> str:
    """What the first move of a line achieves, as a sentence."""
    move = line[0]
    if STOCK in move[:2]:
        for later in line:
            if later.source == WASTE and later != REDEAL:
                return f"The {position.waste[-1].name} is on its way."
            position = apply(position, later)
        return "It brings new cards into play."
    if turns_a_card(position, move):
        return "It turns up a card."
    if empties_a_pile(position, move):
        return "It empties a pile."
    card, under = position.lifted(move)[-1], position.pile(move.source)[: -move.cards][-1:]
    position = apply(position, move)
    for later in line[1:_LOOK_AHEAD]:
        if STOCK not in later[:2]:
            grabbed = position.lifted(later)[0]
            base = position.tableau[later.target][-1:] if later.target != HOME else ()
            if under and under in ((grabbed,), base):
                return f"It frees the {under[0].name}."
            if base == (card,):
                return f"It makes a place for the {grabbed.name}."
            if move.target == later.target == HOME and grabbed[:2] == (card.rank + 1, card.suit):
                return f"The {grabbed.name} can follow it."
        position = apply(position, later)
    if move.target == HOME:
        return "It is not needed on the table."
    return f"It uncovers the {under[0].name}." if under else "It keeps the card within reach."


def last_chance(game: Game, bounds: Bounds, end: int, winner: Move | None) -> tuple[str, str]:
    """A title and a text for a rewind from the cursor `end` to the last proven win."""
    position, made = game.positions[bounds.last_win], game.moves_at(bounds.last_win)
    way = f" To win, {describe(position, winner)} (green)." if winner else ""
    if bounds.first_loss == bounds.last_win + 1:
        title = f"Move {made + 1} lost the game"
        text = f"You chose to {describe(position, game.steps[bounds.last_win][0])} (red).{way}"
    elif bounds.first_loss <= end:
        title = f"Lost between moves {made + 1} and {game.moves_at(bounds.first_loss - 1) + 1}"
        text = f"The coach cannot prove which move it was. From here the game can be won.{way}"
    else:
        title = "The last position proven winnable"
        text = f"The coach could not decide the later ones, so they may not be lost.{way}"
    if hidden := sum(position.face_down):
        cards = "A card was" if hidden == 1 else f"{hidden} cards were"
        text += f" {cards} still face down, so you could not have known."
    elif position.stock and position.redeals_left == position.variant.redeals:
        text += " The coach sees the stock; you could not."
    return title, f"{text} Redo returns."


def review_comment(game: Game, bounds: Bounds) -> str:
    """On the position at the game's cursor."""
    if game.position.won:
        return "Won"
    if bounds.first_loss == 0:
        return "This deal cannot be won"
    if bounds.first_loss == bounds.last_win + 1 <= len(game.steps):
        if game.cursor == bounds.last_win:
            return "The last chance: the next move loses"
        if game.cursor == bounds.first_loss:
            return "That move lost the game"
    return VERDICT_WORDS[bounds.verdict(game.cursor)]


VERDICT_WORDS = {"winnable": "Can be won", "unwinnable": "Cannot be won", "unknown": "Not decided"}
