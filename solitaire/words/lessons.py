"""The short texts of lessons and puzzles: prompts, outcomes and the player's puzzle rating.

The texts of the rules, the habits and the coach's reasons have modules of their own.
"""

from solitaire.storage.rows import PuzzleOutcome
from solitaire.words.language import _, plural
from solitaire.words.manual import RuleTopic


def follow_the_arrow_text() -> str:
    """The reply to a legal move that is not the one that a lesson asks for."""
    return _("That is allowed in a game. In this lesson, follow the arrow")


def how_to_move_text(topic: RuleTopic) -> str:
    """How to make this kind of move with the mouse. Empty for a topic that needs no such tip."""
    if topic is RuleTopic.BUILD:
        return _("Drag the card, or click it and then its place.")
    if topic is RuleTopic.HOME:
        return _("Double-click a card to send it home, or else to its best place.")
    return ""


def next_repetition_text(days: int | None) -> str:
    """Says in how many days a puzzle will be repeated. None means never, since it is mastered."""
    if days is None:
        return _("You have mastered it, so it will not come back.")
    return plural(
        "This puzzle comes back in {count} day.", "This puzzle comes back in {count} days.", days
    )


def puzzle_outcome_text(outcome: PuzzleOutcome) -> str:
    """How a puzzle ended, in a word or two. Any but a solved or helped one reads as "Missed"."""
    names = {PuzzleOutcome.SOLVED: _("Solved"), PuzzleOutcome.HELPED: _("With a hint")}
    return names.get(outcome, _("Missed"))


def rating_change_text(points: int) -> str:
    """A change of the puzzle rating with its sign, such as "+12", "−8" or "±0"."""
    if points > 0:
        return f"+{points}"
    if points < 0:
        return f"−{-points}"
    return "±0"


def rating_text(rating: int | None) -> str:
    """Return the label of the player's puzzle rating, with a dash if the rating is not known."""
    return _("Rating {rating}", rating="–" if rating is None else rating)


def solved_text(solved: int, total: int) -> str:
    return _("Puzzles solved: {solved} of {total}.", solved=solved, total=total)
