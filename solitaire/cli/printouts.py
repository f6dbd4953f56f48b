"""Positions and the coach's answers as JSON and as text, for the command line."""

from solitaire.analysis import Advice, Review
from solitaire.engine.cards import Pile
from solitaire.engine.position import Position
from solitaire.engine.record import Record
from solitaire.engine.rules import legal_moves
from solitaire.words.figures import percent
from solitaire.words.moves import move_instructions


def _card_codes(cards: Pile) -> list[str]:
    return [str(card) for card in cards]


def position_as_json(record: Record) -> dict[str, object]:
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
    """What a player at the table would see: face-down cards stay hidden."""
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
        rows.append(
            (f"Pile {index + 1}", " ".join(["##"] * hidden + _card_codes(pile[hidden:])) or "--")
        )
    moves = " ".join(sorted(map(str, legal_moves(position))))
    rows.append(("Result", "won") if position.won else ("Legal", moves or "none"))
    return "\n".join(f"{label:<8} {value}" for label, value in rows)


def advice_as_json(advice: Advice) -> dict[str, object]:
    return advice._asdict() | {"moves": [str(move) for move in advice.moves]}


def advice_as_text(position: Position, advice: Advice, is_vague: bool) -> str:
    steps = zip(advice.moves, move_instructions(position, advice.moves), advice.steps, strict=True)
    lines = [f"{move!s:<8} {words}\n{'':<8} {purpose}" for move, words, purpose in steps]
    odds = "hard to tell" if is_vague else percent(advice.odds)
    return "\n".join((*(lines or [advice.text]), f"Odds: {odds}"))


def review_as_json(review: Review) -> dict[str, object]:
    moves = [
        each._asdict() | {"move": str(each.move), "better": [str(move) for move in each.better]}
        for each in review.moves
    ]
    return {"moves": moves, "text": review.text, "lost_at": review.lost_at}


def review_as_text(review: Review) -> str:
    lines = ["   # Move      Odds  Cost  Luck"] * bool(review.moves)
    for number, each in enumerate(review.moves, 1):
        cost = int(round(100 * each.cost, 3))  # Rounded down, so that it agrees with the label.
        figures = f"{percent(each.odds):>5} {cost:5} {round(100 * each.luck):+5}"
        lines.append(f"{number:4} {each.move!s:<8} {figures}")
        if each.better:
            lines[-1] += f"  {each.label}: {each.text} Better: {' '.join(map(str, each.better))}"
    return "\n".join((*lines, review.text))
