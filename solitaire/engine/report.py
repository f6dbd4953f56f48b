"""A position as JSON and as text, for `solitaire show`."""

from solitaire.engine.cards import Pile
from solitaire.engine.record import Record
from solitaire.engine.rules import legal_moves


def _names(cards: Pile) -> list[str]:
    return [str(card) for card in cards]


def as_json(record: Record) -> dict[str, object]:
    position = record.position()
    return {
        "record": str(record),
        "tableau": [_names(pile) for pile in position.tableau],
        "face_down": list(position.face_down),
        "stock": _names(position.stock),
        "waste": _names(position.waste),
        "cards_home": position.cards_home,
        "redeals_left": position.redeals_left,
        "legal_moves": sorted(map(str, legal_moves(position))),
        "won": position.won,
    }


def as_text(record: Record) -> str:
    """What a player at the table would see: face-down cards stay hidden."""
    position = record.position()
    tops = (str(pile[-1]) if pile else "--" for pile in position.foundations)
    rows = [
        ("Game", f"{record.variant.title}, seed {record.seed}"),
        ("Moves", len(record.moves)),
        ("Home", " ".join(tops)),
        ("Stock", len(position.stock)),
        ("Redeals", position.redeals_left),
        ("Waste", " ".join(_names(position.waste)) or "--"),
    ]
    for index, pile in enumerate(position.tableau):
        hidden = position.face_down[index]
        rows.append(
            (f"Pile {index + 1}", " ".join(["##"] * hidden + _names(pile[hidden:])) or "--")
        )
    moves = " ".join(sorted(map(str, legal_moves(position))))
    rows.append(("Result", "won") if position.won else ("Legal", moves or "none"))
    return "\n".join(f"{label:<8} {value}" for label, value in rows)
