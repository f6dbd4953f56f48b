"""What the lessons and the puzzles say besides rules, habits and reasons."""

from solitaire.storage.saved_game import PuzzleOutcome
from solitaire.words.language import _, plural
from solitaire.words.manual import Topic


def follow_the_arrow() -> str:
    return _("That is allowed in a game. In this lesson, follow the arrow")


def how_to(topic: Topic) -> str:
    """How the move is made, where the rule does not say it."""
    if topic is Topic.BUILD:
        return _("Drag the card, or click it and then its place.")
    if topic is Topic.HOME:
        return _("Double-click a card to send it home, or else to its best place.")
    return ""


def comes_back(days: int | None) -> str:
    if days is None:
        return _("You have mastered it, so it will not come back.")
    return plural(
        "This puzzle comes back in {count} day.", "This puzzle comes back in {count} days.", days
    )


def outcome_text(outcome: PuzzleOutcome) -> str:
    names = {PuzzleOutcome.SOLVED: _("Solved"), PuzzleOutcome.HELPED: _("With a hint")}
    return names.get(outcome, _("Missed"))


def change_text(points: int) -> str:
    return f"+{points}" if points > 0 else f"−{-points}" if points else "±0"


def rating_text(rating: int) -> str:
    return _("Rating {rating}", rating=rating)


def solved_text(solved: int, total: int) -> str:
    return _("Puzzles solved: {solved} of {total}.", solved=solved, total=total)
