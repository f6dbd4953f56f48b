"""Formats positions, advice and reviews for the command line, as JSON objects and as text.

A *record* is a game's variant, seed and moves. The JSON keys are part of the public interface.
"""

from solitaire.analysis import Advice, Review
from solitaire.engine.cards import Pile
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import legal_moves
from solitaire.words.figures import percent
from solitaire.words.moves import move_instructions


def _card_codes(cards: Pile) -> list[str]:
    """Each card as its rank and suit in two characters, such as `TS` for the ten of spades."""
    return [str(card) for card in cards]


def position_as_json(record: Record) -> dict[str, object]:
    """The position after the record's moves, including the face-down cards and the stock."""
    position = record.position()
    return {
        "record": str(record),
        "tableau": [_card_codes(pile) for pile in position.tableau],
        "face_down": list(position.face_down),
        "stock": _card_codes(position.stock),
        "waste": _card_codes(position.waste),
        "cards_home": position.cards_home,
        "redeals_left": position.redeals_left,
        "legal_moves": sorted(map(str, legal_moves(position))),
        "won": position.won,
    }


def position_as_text(record: Record) -> str:
    """The position after the record's moves, as a player would see it.

    A face-down card is shown as `##`, and an empty pile, waste or foundation as `--`.
    """
    position = record.position()
    tops = (str(pile[-1]) if pile else "--" for pile in position.foundations)
    rows = [
        ("Game", f"{record.variant.title}, seed {record.seed}"),
        ("Moves", len(record.moves)),
        ("Home", " ".join(tops)),
        ("Stock", len(position.stock)),
        ("Redeals", position.redeals_left),
        ("Waste", " ".join(_card_codes(position.waste)) or "--"),
    ]
    for index, pile in enumerate(position.tableau):
        hidden = position.face_down[index]
        cards = ["##"] * hidden + _card_codes(pile[hidden:])
        rows.append((f"Pile {index + 1}", " ".join(cards) or "--"))
    moves = " ".join(sorted(map(str, legal_moves(position))))
    rows.append(("Result", "won") if position.won else ("Legal", moves or "none"))
    return "\n".join(f"{label:<8} {value}" for label, value in rows)


def advice_as_json(advice: Advice) -> dict[str, object]:
    return advice._asdict() | {"moves": [str(move) for move in advice.moves]}


def advice_as_text(position: Position, advice: Advice, is_vague: bool) -> str:
    """Each advised move with its instruction and its purpose, and then the odds of winning.

    `is_vague` means that the odds are too uncertain to be given as a number.
    """
    steps = zip(advice.moves, move_instructions(position, advice.moves), advice.steps, strict=True)
    lines = [f"{move!s:<8} {words}\n{'':<8} {purpose}" for move, words, purpose in steps]
    odds = "hard to tell" if is_vague else percent(advice.odds)
    if not lines:
        lines.append(advice.text)  # It says why there is no move.
    return "\n".join((*lines, f"Odds: {odds}"))


def review_as_json(review: Review) -> dict[str, object]:
    moves = [
        each._asdict() | {"move": str(each.move), "better": [str(move) for move in each.better]}
        for each in review.moves
    ]
    return {"moves": moves, "text": review.text, "lost_at": review.lost_at}


def review_as_text(review: Review) -> str:
    """A table with a row for each move, and then the summary of the game.

    *Cost* is how far the move lowered the odds of winning, and *luck* is how far the card that it
    revealed raised them, both in percentage points. The row of a move that is not labelled good
    also has the label, the coach's comment and the better moves.
    """
    lines = []
    if review.moves:
        lines.append("   # Move      Odds  Cost  Luck")
    for number, each in enumerate(review.moves, 1):
        # The cost is rounded towards zero, so that rounding does not lift it to the minimum cost of
        # a worse label. Rounding to three places first removes float error.
        cost = int(round(100 * each.cost, 3))
        figures = f"{percent(each.odds):>5} {cost:5} {round(100 * each.luck):+5}"
        lines.append(f"{number:4} {each.move!s:<8} {figures}")
        if each.better:
            lines[-1] += f"  {each.label}: {each.text} Better: {' '.join(map(str, each.better))}"
    return "\n".join((*lines, review.text))
