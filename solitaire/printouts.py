"""The coach's answers as JSON and as text, for the command line."""

from solitaire.api import Advice, Review
from solitaire.engine.position import Position
from solitaire.words.figures import odds_text
from solitaire.words.moves import instructions


def advice_as_json(advice: Advice) -> dict[str, object]:
    return advice._asdict() | {"moves": [str(move) for move in advice.moves]}


def advice_as_text(position: Position, advice: Advice) -> str:
    steps = zip(advice.moves, instructions(position, advice.moves), strict=True)
    lines = [f"{move!s:<8} {words}" for move, words in steps]
    return "\n".join((*lines, advice.text, f"Odds: {odds_text(advice.odds)}"))


def review_as_json(review: Review) -> dict[str, object]:
    moves = [
        each._asdict() | {"move": str(each.move), "better": [str(move) for move in each.better]}
        for each in review.moves
    ]
    return {"moves": moves, "text": review.text}


def review_as_text(review: Review) -> str:
    lines = ["   # Move      Odds  Cost  Luck"] * bool(review.moves)
    for number, each in enumerate(review.moves, 1):
        figures = f"{each.odds:5.0%} {round(100 * each.cost):5} {round(100 * each.luck):+5}"
        lines.append(f"{number:4} {each.move!s:<8} {figures}")
        if each.better:
            lines[-1] += f"  {each.label}: {each.text} Better: {' '.join(map(str, each.better))}"
    return "\n".join((*lines, review.text))
